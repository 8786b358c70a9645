loop {
    switch read_int("? ") { // <-
        1 => { print("add"); break; } // <-
        2 => { print("list"); break; } // <-
        0 => { halt(); }
    }
}
// input: 1
