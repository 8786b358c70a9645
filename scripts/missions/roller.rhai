// Targets under roofs, at the foot of slopes.

import "parts/mission" as mission;

const PAR = 3; // throws for three stars

fn about() {
    #{ rung: 5, name: by_lang("Downhill", "Yokuş aşağı"),
        text: by_lang(
            "A roof shields each target. Land a roller on the "
                + "slope above it, and let it roll in.",
            "Hedeflerin üstü kapalı. Karpuzu yukarıdaki yamaca "
                + "düşür; gerisini kendisi yuvarlanır."),
        players: ["human"], kit: #{ roller: 9 } }
}

fn wind(game) { 0 }

fn landscape(game) {
    mission::ground([[0, 120], [70, 120], [95, 110], [150, 160],
        [185, 160], [186, 110], [215, 105], [275, 160], [319, 160]]);
    mission::rock(138, 112, 186, 132);
    mission::rock(268, 112, 319, 132);
    mission::rock(305, 132, 319, 160);
}

fn start_round(game) {
    mission::add_target(176, 140);
    mission::add_target(296, 140);
}

fn tick(game, thing) { mission::tick_target(thing) }

fn outcome(game, hit) { mission::judge_targets(game, PAR) }

fn draw_thing(game, thing) { mission::draw_target(thing); }

fn draw_over(game) { mission::draw_throws(game, PAR); }
