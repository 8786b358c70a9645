loop {
    switch read_int("? ") {
        1 => print("add"),
        0 => { break; }
    }
}
// input: 0
