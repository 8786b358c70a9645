// The first mission: one target, and no wind.

import "parts/mission" as mission;

const PAR = 3; // throws for three stars

fn about() {
    #{ rung: 1, name: by_lang("The first throw", "İlk atış"),
        text: by_lang(
            "Hit the target. Left and Right turn your aim, Up and "
                + "Down set the speed, and Space throws.",
            "Hedefi vur. Sol ve sağ ok yönü, yukarı ve aşağı ok "
                + "hızı değiştirir. Boşluk ile atarsın."),
        players: ["human"], landscape: "hills", seed: 3 }
}

fn wind(game) { 0 }

fn start_round(game) {
    mission::add_target(160, 60);
}

fn tick(game, thing) { mission::tick_target(thing) }

fn outcome(game, hit) { mission::judge_targets(game, PAR) }

fn draw_thing(game, thing) { mission::draw_target(thing); }

fn draw_over(game) { mission::draw_throws(game, PAR); }
