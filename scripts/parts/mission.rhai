// What the stock missions share: targets, flags, ground and stars. Your
// own mission can import it too.

fn win(stars) {
    finish(#{ winners: [0], stars: stars,
        text: by_lang("Well done!", "Aferin!") });
}

fn fail(why) {
    finish(#{ text: why });
}

// Three stars for a count up to the first limit, and two up to the
// second.
fn stars(count, for_three, for_two) {
    if count <= for_three { 3 } else if count <= for_two { 2 } else { 1 }
}

// Both stand on the first ground from y down.
fn add_target(x, y) {
    add_thing(#{ x: x, y: ground_at(x, y) - 1, falls: true,
        fragile: true, is_target: true });
}

fn add_flag(x, y) {
    add_thing(#{ x: x, y: ground_at(x, y) - 1, falls: true });
}

fn tick_target(thing) {
    if "blasted_by" !in thing { return; }
    play("MB T240 L32 O3 C E G > C");
    []
}

fn is_reached(flag) {
    0 in players_near(flag.x, flag.y - 6, 4)
}

// The outcome of a throw at targets. Three times the par is the most.
fn judge_targets(game, par) {
    let me = game.players[0];
    if !game.things.some(|thing| "is_target" in thing) {
        win(stars(me.throws, par, 2 * par));
    } else if me.throws >= 3 * par {
        fail(by_lang("Out of throws", "Atış hakkın bitti"));
    }
}

// The outcome of a throw in a fight. The health that is left gives the
// stars.
fn judge_fight(game) {
    let me = game.players[0];
    if me.health == 0 {
        fail(by_lang("You are out", "Elendin"));
    } else if game.players.all(|p| p.team == me.team || p.health == 0) {
        win(stars(100 - me.health, 30, 60));
    }
}

fn draw_throws(game, par) {
    let count = `${game.players[0].throws}/${3 * par}`;
    draw_line(by_lang("Throws ", "Atış ") + count);
}

fn draw_line(words) {
    set_color(WHITE);
    set_text_justify(RIGHT_TEXT, TOP_TEXT);
    out_text_xy(318, 18, words);
}

fn draw_target(thing) {
    set_color(BROWN);
    line(thing.x, thing.y, thing.x, thing.y - 3);
    for (color, ring) in [LIGHT_RED, WHITE, LIGHT_RED] {
        set_ink(color);
        let radius = 5 - 2 * ring;
        fill_ellipse(thing.x, thing.y - 5, radius, radius * 5 / 6);
    }
}

fn draw_flag(game, thing) {
    let wave = game.clock / 12 % 2;
    set_color(WHITE);
    line(thing.x, thing.y, thing.x, thing.y - 18);
    set_ink(YELLOW);
    fill_poly([[thing.x + 1, thing.y - 18],
        [thing.x + 10, thing.y - 15 + wave],
        [thing.x + 1, thing.y - 11]]);
}

// Ground with grass on top, through corners from the left to the right.
fn ground(corners) {
    let soil = mix_color(132, 88, 52);
    let grass = mix_color(68, 156, 56);
    let loam = mix_color(96, 60, 44);
    for layer in [[0, grass, grass], [4, soil, soil], [18, soil, loam],
            [30, loam, loam]] {
        let lowered = corners.map(|at| [at[0], at[1] + layer[0]]);
        set_color(layer[1]);
        set_fill_mix(layer[1], layer[2], 2);
        let foot = [[corners[-1][0], 260], [corners[0][0], 260]];
        fill_poly(lowered + foot);
    }
}

fn rock(left, top, right, bottom) {
    set_fill_mix(mix_color(120, 96, 120), mix_color(84, 64, 92), 2);
    bar(left, top, right, bottom);
    set_color(mix_color(172, 148, 156));
    rectangle(left, top, right, bottom);
}
