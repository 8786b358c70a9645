// Walking and jumping. It paints a field of its own.

import "parts/mission" as mission;

fn about() {
    #{ rung: 3, name: by_lang("On foot", "Yaya"),
        text: by_lang(
            "Reach the flag. A and D walk, and W jumps the way that "
                + "you aim. Each coin is one more star.",
            "Bayrağa ulaş. A ve D yürütür, W nişan aldığın yöne "
                + "zıplatır. Her altın bir yıldız daha getirir."),
        players: ["human"] }
}

// The steps never run out.
fn control(game, keys) {
    allow_steps(60);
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
    this.coins = 0;
    for x in [20, 180] {
        add_thing(#{ x: x, y: ground_at(x, 0) - 26, is_coin: true });
    }
}

fn tick(game, thing) {
    if "is_coin" !in thing {
        if mission::is_reached(thing) { mission::win(1 + this.coins); }
    } else if 0 in players_near(thing.x, thing.y, 4) {
        this.coins += 1;
        play("MB T240 L32 O4 E > C");
        return [];
    }
}

fn draw_thing(game, thing) {
    if "is_coin" !in thing { return mission::draw_flag(game, thing); }
    set_ink(YELLOW);
    fill_ellipse(thing.x, thing.y, 1 + game.clock / 10 % 3, 3);
}
