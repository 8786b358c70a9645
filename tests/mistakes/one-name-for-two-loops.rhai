for i in 1..=2 {
    for i in 1..=2 { print(i * i); } // <-
}
