// A teleporter. The thrower appears wherever it lands.

fn about() {
    #{ name: by_lang("Teleport", "Işınlayıcı"),
        text: by_lang(
            "You appear where it lands, and may still throw.",
            "Düştüğü yere ışınlanırsın; sıran da yanmaz."),
        price: 200, count: 2, sound: "T240 L64 O2 C G > C G > C G",
        icon: ["....F....",
               "...0B0...",
               "..0BDB0..",
               ".0BDFDB0.",
               "FBDFFFDBF",
               ".0BDFDB0.",
               "..0BDB0..",
               "...0B0...",
               "....F...."] }
}

fn impact(game, bomb, hit) {
    // A person is a box of 9 by 15. Keep it out of a wall, and put it on
    // top of a floor, or below a ceiling
    let x = clamp(hit.x - 4 + hit.nx * 4, 0, 311);
    let y = if hit.ny > 0 { hit.y + 6 } else { hit.y - 15 };
    move_player(game.turn, x, max(y, 0));
    play("MB T240 L64 O4 G C < G C < G C");
    // These things are only there to be seen: one at each end
    let me = game.players[game.turn];
    add_thing(#{ x: me.x + 4, y: me.y + 7, busy: true });
    add_thing(#{ on: game.turn, busy: true });
    #{}
}

fn outcome(game, hit) {
    #{ again: true }
}

fn tick(game, thing) {
    if thing.age > 24 { [] } else { () }
}

fn draw_thing(game, thing) {
    // Rings that close in
    let radius = 15 - thing.age / 2;
    set_color(LIGHT_CYAN);
    circle(thing.x, thing.y, radius);
    set_color(LIGHT_MAGENTA);
    circle(thing.x, thing.y, radius / 2);
}
