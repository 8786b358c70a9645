// A parachute. Putting it on costs no turn, and it is good for one fall.

fn about() {
    #{ name: by_lang("Parachute", "Paraşüt"),
        text: by_lang(
            "Saves you from one fall. Putting it on costs no turn.",
            "Bir düşüşü hasarsız atlatırsın. Takınca sıran yanmaz."),
        price: 100, count: 2, sound: "T240 L32 O3 G E G",
        icon: ["..00000..", ".0CCFCC0.", "0CCFFFCC0",
               "0CCFFFCC0", ".F..F..F.", "..F.F.F..",
               "...FFF...", "...6E6...", "...666..."] }
}

fn launch(game, bomb) {
    add_thing(#{ on: game.turn });
    []
}

fn outcome(game, hit) {
    // The same turn goes on, with the steps that are left
    #{ again: true }
}

fn guard(game, thing, blow) {
    if blow.cause != "fall" || blow.distance <= game.settings.safe_fall {
        return;
    }
    #{ amount: 0, things: [] }
}

fn draw_thing(game, thing) {
    let x = thing.x;
    let y = thing.y;
    set_color(WHITE);
    set_fill_style(SOLID_FILL, LIGHT_RED);
    // It is a pack on the back, until the ground is far below
    if [-1, 0, 1].some(|side| ground_at(x + side, y) < y + 12) {
        bar(x - 5, y - 2, x - 3, y + 2);
    } else {
        sector(x, y - 14, 0, 180, 9, 6);
        draw_poly([[x - 9, y - 14], [x, y - 7], [x + 9, y - 14]]);
    }
}
