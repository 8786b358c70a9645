// A bunch of grapes: at the top of its path, it splits into five small
// bombs.

fn about() {
    #{ name: by_lang("Cluster", "Salkım"),
        text: by_lang(
            "Splits into five at the top of its path.",
            "Tam tepedeyken beşe ayrılır, tane tane yağar."),
        price: 350, count: 2, sound: "T240 L32 O3 C E C E G",
        icon: ["....6AA..",
               ".0006AA0.",
               "0FD0FD0D0",
               "0D50D5050",
               ".0FD0FD0.",
               ".0D50D50.",
               "..0FD00..",
               "..0D50...",
               "...00...."] }
}

fn fly(game, bomb) {
    // Is it still rising, or already a piece?
    if bomb.vy < 0.0 || "is_piece" in bomb {
        return;
    }
    let pieces = [];
    for place in -2..=2 {
        pieces.push(bomb + #{ vx: bomb.vx + place * 12, is_piece: true,
            color: MAGENTA });
    }
    pieces
}

fn impact(game, bomb, hit) {
    #{ blast: 13 }
}
