fn fly(game, bomb) {
    bomb.vx += 1.0; // <-
}
