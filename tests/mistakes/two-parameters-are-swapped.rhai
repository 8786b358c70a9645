fn swap(a, b) {
    let t = a;
    a = b; // <-
    b = t; // <-
}
let x = 1;
let y = 2;
swap(x, y);
print(x);
