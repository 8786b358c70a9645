// A shield: a ring round the thrower that takes the next 50 damage.

fn about() {
    #{ name: by_lang("Shield", "Kalkan"),
        text: by_lang(
            "Soaks up 50 damage. No help with falls or water.",
            "50 hasara dayanır. Düşersen, boğulursan işe yaramaz."),
        price: 250, count: 1, sound: "T240 L32 ML O2 C G > C E G",
        icon: ["000000000",
               "0FFFFFFB0",
               "0F99E99B0",
               "0F9EEE9B0",
               "0F99E99B0",
               "0F99999B0",
               ".0F999B0.",
               "..0FBB0..",
               "...000..."] }
}

fn launch(game, bomb) {
    add_thing(#{ on: game.turn, strength: 50 });
    []
}

fn guard(game, thing, blow) {
    if blow.cause == "fall" || blow.cause == "water" {
        return;
    }
    let soaked = min(blow.amount, thing.strength);
    thing.strength -= soaked;
    #{ amount: blow.amount - soaked,
        things: if thing.strength > 0 { [thing] } else { [] } }
}

fn draw_thing(game, thing) {
    // A worn shield loses its inner ring
    set_color(LIGHT_CYAN);
    circle(thing.x, thing.y, 12);
    if thing.strength > 25 {
        set_color(CYAN);
        circle(thing.x, thing.y, 11);
    }
}
