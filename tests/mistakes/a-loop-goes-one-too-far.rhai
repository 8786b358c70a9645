let d = [1, 2];
for i in 0..=d.len() {
    print(d[i]); // <-
}
