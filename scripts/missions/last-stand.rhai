// Alone against two good bots, with the best weapons.

import "parts/mission" as mission;

fn about() {
    #{ rung: 12, name: by_lang("The last stand", "Son direniş"),
        text: by_lang(
            "Alone on the moon against two who aim well. You have "
                + "the best weapons, so make each one count.",
            "Ayda, iyi nişan alan iki rakibe karşı yalnızsın. En "
                + "iyi silahlar sende; hiçbirini boşa harcama."),
        players: ["human", "hard", "normal"], teams: [0, 1, 1],
        landscape: "moon", seed: 6,
        kit: #{ heavy: 3, airstrike: 1, missile: 2, shield: 1 } }
}

fn spots(game) { [45, 275, 160] }

fn outcome(game, hit) { mission::judge_fight(game) }
