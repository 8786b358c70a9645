fn settings(s) {
    s.gravty = 10.0; // <-
    s
}
