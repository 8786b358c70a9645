// A spring. It has no blast, but flings those near it up and away.

fn about() {
    #{ name: by_lang("Spring", "Yay"),
        text: by_lang(
            "Flings people away: off a cliff, or into the water.",
            "Yakındakini fırlatır; ya uçuruma ya suya."),
        price: 200, count: 2, sound: "T240 L64 ML O1 C E G > C E G > C",
        icon: ["0CCCCCCC0", ".0444440.", ".0FF700..",
               "..007FF0.", ".0FF700..", "..007FF0.",
               ".0FF700..", ".0CCCCC0.", "044444440"] }
}

fn impact(game, bomb, hit) {
    for number in players_near(hit.x, hit.y, 26) {
        let player = game.players[number];
        let way = if player.x + 4 < hit.x { -1 } else { 1 };
        push_player(number, way * 30, -178);
    }
    // This one is the spring itself, which is only there to be seen
    add_thing(#{ x: bomb.x, y: bomb.y, busy: true });
    play("MB T240 L64 ML O2 C G D A E B > C");
    #{}
}

fn tick(game, thing) {
    if thing.age > 24 { [] } else { () }
}

fn draw_thing(game, thing) {
    // It shoots up, and wobbles
    let gap = 2 + 1.5 * sin(thing.age / 3.0);
    let x = thing.x;
    set_color(WHITE);
    for coil in 0..6 {
        let side = if odd(coil) { 3 } else { -3 };
        let y = thing.y - coil * gap;
        line(x - side, y, x + side, y - gap);
    }
    set_fill_style(SOLID_FILL, LIGHT_RED);
    bar(x - 4, thing.y - 6 * gap - 1, x + 4, thing.y - 6 * gap);
}
