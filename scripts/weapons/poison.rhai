// A cloud that hangs for six turns, and hurts those in it once in each.

fn about() {
    #{ name: by_lang("Poison", "Zehirli gaz"),
        text: by_lang(
            "A cloud that takes 10 health a turn, for six turns.",
            "Altı el dağılmaz; içinde kalanın her el 10 canı gider."),
        price: 250, count: 2, sound: "T200 L32 ML O2 B B- A A- G",
        icon: ["...666...",
               "..07F70..",
               "..07B70..",
               ".0FAAAF0.",
               "0FAAAAAF0",
               "0A0AAA0A0",
               "0AAA0AAA0",
               "02A0A0A20",
               ".0222220."] }
}

fn impact(game, bomb, hit) {
    add_thing(#{ x: bomb.x, y: bomb.y - 4, turns: 6, last_turn: 0 });
    #{}
}

fn tick(game, thing) {
    // "turns" counts down by itself, so a new number means a new turn
    if thing.turns == thing.last_turn {
        return;
    }
    for player in players_near(thing.x, thing.y, 28) {
        hurt(player, 10);
    }
    [thing + #{ last_turn: thing.turns }]
}

fn draw_thing(game, thing) {
    // Bubbles that swirl, and thin out with each turn
    for bubble in 0..10 + thing.turns * 3 {
        let angle = bubble * 2.4 + game.clock / 70.0;
        let reach = 27 - bubble * 7 % 23;
        set_color(if bubble % 3 == 0 { GREEN } else { LIGHT_GREEN });
        circle(thing.x + reach * cos(angle),
            thing.y + reach * sin(angle) * 0.8, 1 + bubble % 2);
    }
}
