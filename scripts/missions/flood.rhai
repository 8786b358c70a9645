// A fight against the water too.

import "parts/mission" as mission;

fn about() {
    #{ rung: 10, name: by_lang("High tide", "Sular yükseliyor"),
        text: by_lang(
            "The sea rises at each turn, and your island is the "
                + "lower. Win before it reaches you. A blast can throw "
                + "someone in.",
            "Deniz her tur yükseliyor, senin adan da daha alçak. "
                + "Su sana varmadan kazan. Patlama rakibi suya "
                + "savurabilir."),
        players: ["human", "normal"],
        kit: #{ spring: 2, heavy: 1 } }
}

fn landscape(game) {
    mission::ground([[5, 180], [25, 150], [65, 150], [90, 180]]);
    mission::ground([[235, 180], [255, 120], [295, 120], [315, 180]]);
    #{ water: 180 }
}

fn start_turn(game) {
    set_water(game.water - 3);
}

fn outcome(game, hit) { mission::judge_fight(game) }
