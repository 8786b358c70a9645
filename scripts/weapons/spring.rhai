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
    for number in players_near(hit.x, hit.y, 22) {
        let player = game.players[number];
        let way = if player.x + 4 < hit.x { -1 } else { 1 };
        // A thing carries each one up, and then lets go
        add_thing(#{ on: number, left: player.x, top: player.y, way: way,
            busy: true });
    }
    // This one is the spring itself, which is only there to be seen
    add_thing(#{ x: bomb.x, y: bomb.y, is_spring: true, busy: true });
    play("MB T240 L64 ML O2 C G D A E B > C");
    #{}
}

fn tick(game, thing) {
    if "is_spring" in thing {
        return if thing.age > 24 { [] } else { () };
    }
    // Up, more and more slowly, unless the head meets a ceiling
    thing.top -= 2 - thing.age / 12.0;
    if thing.age > 24 || is_solid(thing.left + 4, thing.top - 4) {
        return [];
    }
    // Sideways too, unless there is ground in the way
    let edge = thing.left + 4 + thing.way * 3;
    if ground_at(edge, thing.top - 4) > thing.top + 14 {
        thing.left = clamp(thing.left + thing.way * 1.6, 0, 311);
    }
    move_player(thing.on, thing.left, thing.top);
    [thing]
}

fn draw_thing(game, thing) {
    if "is_spring" !in thing { return; }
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
