fn outcom(game, hit) { // <-
    #{ point: 0 }
}
