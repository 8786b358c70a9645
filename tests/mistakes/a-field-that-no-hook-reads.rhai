fn impact(game, bomb, hit) {
    #{ blats: 50 } // <-
}
