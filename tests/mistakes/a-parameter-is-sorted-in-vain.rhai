fn sirala(d) {
    for i in 0..d.len() {
        for j in 0..d.len() - 1 {
            if d[j] > d[j + 1] {
                let t = d[j];
                d[j] = d[j + 1]; // <-
                d[j + 1] = t;
            }
        }
    }
}
let d = [2, 1];
sirala(d);
print(d);
