// Captain Poyraz has been forty years at sea. He reads the wind exactly,
// and hardly ever misses someone who stands still.

import "tactics/throws" as throws;

const TREMOR = 1;   // percent of the speed
const ARCS = [35, 45, 55, 62, 69, 76, 82]; // degrees

fn aim(view) {
    let enemy = view.players[view.enemy];
    // His chart is a turn old, so he aims halfway between the enemy and
    // where the enemy stood, unless that is too far off to be believed
    let x = ((this.chart ?? enemy.x) + enemy.x) / 2;
    if view.last == () || abs(x - enemy.x) > 15 {
        x = enemy.x;
    }
    this.chart = enemy.x;

    let shot = throws::towards(view, ARCS, x + 4, enemy.y + 7, view.wind);
    // Grapeshot for a sitting target. For one who moves, a pigeon puts
    // his aim right. When he runs out, he throws the plain bomb
    shot.weapon = if x == enemy.x { "cluster" } else { "homing" };
    shot.speed *= 1 + (random() * 2 - 1) * TREMOR / 100;
    shot
}

fn shop(view) {
    ["homing", "homing"]
}

fn about() {
    #{ rung: 8, name: "Poyraz", landscape: "islands",
        text: by_lang(
            "Reads the wind exactly. But his aim trails behind "
                + "someone who moves, so walk as far as you can.",
            "Rüzgârı ezbere bilir. Ama yürüyenin hep biraz gerisine "
                + "atar; sakın yerinde durma."),
        look: #{ hair: WHITE, skin: LIGHT_RED,
            shirt: LIGHT_BLUE, trousers: WHITE },
        kit: #{ homing: 2, cluster: 2 },
        talk: #{
            greet: by_lang("The wind and I are old shipmates.",
                "Kırk yıldır bu rüzgârla aynı gemideyiz."),
            hit: by_lang("Dead on the bow!",
                "Tam isabet! Yelkenler fora!"),
            hurt: by_lang("We're taking on water!",
                "Su alıyoruz! Herkes tulumbaya!"),
            win: by_lang("Come back when you have sea legs.",
                "Daha kırk fırın ekmek yemen lazım, miço."),
            lose: by_lang("The helm is yours, Captain.",
                "Dümen senin, kaptan. Pruvan neta olsun."),
        },
        face: [
            ".......0000000000.......",
            "....000FFFFFFFFFF000....",
            "..00FFFFFFF11FFFFFFF00..",
            ".0FFFFFFF1F11F1FFFFFFF0.",
            ".0FFFFFFFF1111FFFFFFFF0.",
            "..077FFFFFFFFFFFFFF770..",
            "...0EEEEEEEEEEEEEEEE0...",
            "....0000000000000000....",
            "...000008888888800000...",
            "...07CCCCCCCCCCCCCC70...",
            "..0C7FFFFFCCCCFFFFF7C0..",
            ".0CC7CCF0CCCCCCCCCC7CC0.",
            ".0C47CCF0CCCCC000CC74C0.",
            ".0CC7CCCCC4CC4CCCCC7CC0.",
            "..0FFCCCC4CCCC4CCCCFF0..",
            "..0FFFCFFF4444FFFCFFF0..",
            "..0FFFFFFFFFFFFFFFFCE40.",
            "..0FFFF7700000667FF6660.",
            "..07FFFFFFCCCCF66FF6660.",
            "...0FF7FFFFFFFFF6666660.",
            "..0997FFF7FFFF7FFF7990..",
            ".0EEE97FFFFFFFFFF79EEE0.",
            "099999997FFFFFF799999990",
            "099999999977779999999990",
        ] }
}
