// A target deep in the ground, for learning to choose a weapon.

import "parts/mission" as mission;

const PAR = 2; // throws for three stars

fn about() {
    #{ rung: 4, name: by_lang("Buried treasure", "Gömülü define"),
        text: by_lang(
            "The target lies in a hollow under the hill. Tab "
                + "chooses a weapon: the digger bores its way there.",
            "Hedef, tepenin altındaki bir oyukta. Tab ile silah "
                + "seçersin: köstebek oraya kadar kazar."),
        players: ["human"], kit: #{ digger: 6 } }
}

fn wind(game) { 0 }

fn landscape(game) {
    mission::ground([[0, 140], [90, 140], [150, 120], [200, 110],
        [260, 120], [319, 150]]);
    set_ink(0);
    fill_ellipse(210, 150, 22, 9);
}

fn start_round(game) {
    mission::add_target(210, 150);
}

fn tick(game, thing) { mission::tick_target(thing) }

fn outcome(game, hit) { mission::judge_targets(game, PAR) }

fn draw_thing(game, thing) { mission::draw_target(thing); }

fn draw_over(game) { mission::draw_throws(game, PAR); }
