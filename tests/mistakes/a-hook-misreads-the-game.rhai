fn gust(game) {
    game.wnid + 1 // <-
}
