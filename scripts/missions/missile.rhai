// A target that no plain throw can reach.

import "parts/mission" as mission;

const PAR = 3; // throws for three stars

fn about() {
    #{ rung: 7, name: by_lang("Round the corner", "Köşeyi dön"),
        text: by_lang(
            "The bunker is open only at the back. Throw a missile "
                + "over it, and steer it back in with the arrow keys.",
            "Sığınağın yalnızca arkası açık. Füzeyi üstünden aşır, "
                + "sonra ok tuşlarıyla geri döndürüp içeri sok."),
        players: ["human"], kit: #{ missile: 9 } }
}

fn wind(game) { 0 }

fn landscape(game) {
    mission::ground([[0, 150], [90, 150], [120, 170], [319, 170]]);
    mission::rock(140, 90, 190, 170);
    mission::rock(140, 80, 222, 112);
}

fn start_round(game) {
    mission::add_target(210, 130);
}

fn tick(game, thing) { mission::tick_target(thing) }

fn outcome(game, hit) { mission::judge_targets(game, PAR) }

fn draw_thing(game, thing) { mission::draw_target(thing); }

fn draw_over(game) { mission::draw_throws(game, PAR); }
