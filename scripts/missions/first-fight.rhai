// The first fight, against the easy bot.

import "parts/mission" as mission;

fn about() {
    #{ rung: 6, name: by_lang("The first fight", "İlk çarpışma"),
        text: by_lang(
            "This one throws back. Win, and keep 70 health for "
                + "three stars. A few steps after each near miss will "
                + "spoil its aim.",
            "Bu hedef karşılık verir. Kazan; 70 canla bitirirsen "
                + "üç yıldız. Yakına düşen her atıştan sonra yürü ki "
                + "nişanı bozulsun."),
        players: ["human", "easy"], landscape: "desert", seed: 2,
        kit: #{ heavy: 2, medkit: 1 } }
}

fn outcome(game, hit) { mission::judge_fight(game) }
