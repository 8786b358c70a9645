// Two targets, and a strong wind that turns after each throw.

import "parts/mission" as mission;

const PAR = 4; // throws for three stars

fn about() {
    #{ rung: 2, name: by_lang("Into the wind", "Rüzgâra karşı"),
        text: by_lang(
            "Hit both targets. The arrow at the top shows the "
                + "wind, which turns after each throw. A low throw feels "
                + "it less.",
            "İki hedefi de vur. Üstteki ok rüzgârı gösterir; "
                + "rüzgâr her atıştan sonra döner. Alçak atış rüzgârdan "
                + "az etkilenir."),
        players: ["human"], landscape: "hills", seed: 5 }
}

fn wind(game) {
    if odd(game.turns) { 7 } else { -7 }
}

fn start_round(game) {
    mission::add_target(165, 60);
    mission::add_target(275, 60);
}

fn tick(game, thing) { mission::tick_target(thing) }

fn outcome(game, hit) { mission::judge_targets(game, PAR) }

fn draw_thing(game, thing) { mission::draw_target(thing); }

fn draw_over(game) { mission::draw_throws(game, PAR); }
