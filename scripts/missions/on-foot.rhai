// Walking and jumping. It paints a field of its own.

import "parts/mission" as mission;

fn about() {
    #{ rung: 3, name: by_lang("On foot", "Yaya"),
        text: by_lang(
            "Reach the flag. A and D walk, and W jumps the way "
                + "that you aim. Jump from the very edge! Fewer jumps "
                + "and steps give more stars.",
            "Bayrağa ulaş. A ve D yürütür, W nişan aldığın yöne "
                + "zıplatır. Tam kenardan zıpla! Az adım çok yıldız "
                + "getirir."),
        players: ["human"] }
}

fn settings(s) {
    s.steps = 320;
    s
}

fn landscape(game) {
    mission::ground([[0, 150], [70, 150], [95, 140]]);
    mission::ground([[106, 140], [160, 140]]);
    mission::ground([[161, 130], [200, 130]]);
    mission::ground([[211, 132], [260, 144], [319, 144]]);
    #{ water: 180 }
}

fn start_round(game) {
    mission::add_flag(280, 0);
}

fn tick(game, thing) {
    if mission::is_reached(thing) {
        mission::win(mission::stars(320 - game.steps + 100 * game.turns,
            240, 280));
    }
}

fn draw_thing(game, thing) { mission::draw_flag(game, thing); }
