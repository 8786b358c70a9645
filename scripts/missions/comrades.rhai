// Two against two.

import "parts/mission" as mission;

fn about() {
    #{ rung: 11, name: by_lang("Side by side", "Omuz omuza"),
        text: by_lang(
            "You and a friend, marked A, stand against the two of "
                + "team B. You must be standing at the end.",
            "Sen ve dostun A takımısınız; karşınızda B takımından "
                + "iki kişi var. Sonunda ayakta kalmalısın."),
        players: ["human", "normal", "normal", "normal"],
        teams: [0, 1, 0, 1], landscape: "city", seed: 4,
        kit: #{ cluster: 2, shield: 1, homing: 1 } }
}

fn spots(game) { [45, 275, 122, 198] }

fn outcome(game, hit) { mission::judge_fight(game) }
