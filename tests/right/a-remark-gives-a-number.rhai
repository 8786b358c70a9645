fn twice(n) {
    n * 2 // 2 times n
}
fn corners(a, b) {
    #{
        first: a, // 1
        second: b // 2
    }
}
let side = 4;
if side > 0 {
    print(twice(side)) // 8
}
print(corners(1, 2)) // 2
