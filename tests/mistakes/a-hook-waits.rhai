fn wind(game) {
    delay(100); // <-
    0
}
