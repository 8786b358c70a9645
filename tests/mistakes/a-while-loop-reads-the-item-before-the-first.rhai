let d = [1, 2, 3];
let i = 0;
while i < d.len() {
    print(d[i] - d[i - 1]); // <-
    i += 1;
}
