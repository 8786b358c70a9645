for i in 0..3 {
    switch i { // <-
        1 => { print("a"); break; }
        _ => { print("b"); break; }
    }
}
