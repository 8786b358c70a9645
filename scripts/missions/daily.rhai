// The day's challenge. With daily: true, the date is the seed, so
// everyone gets the same field on the same day.

import "parts/mission" as mission;

const PAR = 5; // throws for three stars

fn about() {
    #{ rung: 13, name: by_lang("The day's challenge", "Günün görevi"),
        text: by_lang(
            "Hit the three targets. The field, the wind and the "
                + "weapons are new each day, and the same for everyone.",
            "Üç hedefi vur. Alan, rüzgâr ve silahlar her gün "
                + "değişir ama o gün herkes için aynıdır."),
        players: ["human"], daily: true }
}

// Two weapons of the day.
fn start_turn(game) {
    if game.turns > 0 { return; }
    let weapons = ["heavy", "cluster", "roller", "bouncer", "missile"];
    for gift in 0..2 {
        give_weapon(0, weapons[random(weapons.len())], 1);
    }
}

fn start_round(game) {
    // Only dry ground will do. On islands, that takes some tries
    let places = [];
    for attempt in 0..200 {
        let x = random(90, 305);
        let is_apart = places.all(|other| abs(other - x) > 14);
        let is_dry = ground_at(x, 50) < game.water - 4;
        if places.len() < 3 && is_apart && is_dry {
            places.push(x);
            mission::add_target(x, 50);
        }
    }
}

fn tick(game, thing) { mission::tick_target(thing) }

fn outcome(game, hit) { mission::judge_targets(game, PAR) }

fn draw_thing(game, thing) { mission::draw_target(thing); }

fn draw_over(game) { mission::draw_throws(game, PAR); }
