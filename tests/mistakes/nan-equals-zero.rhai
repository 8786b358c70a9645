// input: -4
let root = sqrt(read_int("? "));
if root == 0 { // <-
    print("zero");
}
