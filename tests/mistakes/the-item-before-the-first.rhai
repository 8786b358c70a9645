let d = [1, 2, 3];
for i in 0..d.len() {
    if d[i] < d[i - 1] { print("falls"); } // <-
}
