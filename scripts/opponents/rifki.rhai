// Rıfkı the greengrocer. He lands his watermelons on the slope above
// you, and lets them roll.

import "tactics/throws" as throws;

const TREMOR = 20;  // percent of the speed
const WIND = 0.6;   // the share of the wind that is allowed for
const ARCS = [45, 55, 65, 75]; // degrees

fn aim(view) {
    let enemy = view.players[view.enemy];
    let x = enemy.x + 4;
    let y = enemy.y + 7;
    if (view.players[view.me].weapons.roller ?? 0) > 0 {
        // Is the ground higher on one side? A smaller y is higher
        for side in [x - 16, x + 16] {
            let ground = ground_at(side, y - 30);
            if ground < y {
                x = side;
                y = ground;
            }
        }
    }
    let shot = throws::towards(view, ARCS, x, y, view.wind * WIND);
    shot.weapon = "roller";
    shot.speed *= 1 + (random() * 2 - 1) * TREMOR / 100;
    shot
}

fn shop(view) {
    ["roller", "roller", "roller"]
}

fn about() {
    #{ rung: 3, name: "Rıfkı", landscape: "hills",
        text: by_lang(
            "Rolls watermelons down at you. Stay on a hilltop, or "
                + "keep a hole between you and the slope.",
            "Karpuzları yamaçtan üstüne yuvarlar. Ya tepede dur ya da"
                + " önünde bir çukur olsun."),
        look: #{ hair: DARK_GRAY, skin: YELLOW,
            shirt: WHITE, trousers: GREEN },
        kit: #{ roller: 4 },
        talk: #{
            greet: by_lang("Watermelons! Free delivery!",
                "Kesmece bunlar, kesmece!"),
            hit: by_lang("Ripe one, wasn't it?",
                "Nasıl, kan kırmızı çıktı mı?"),
            hurt: by_lang("Hey! No squeezing the goods!",
                "Yavaş! Tezgâhı devireceksin!"),
            win: by_lang("Sold out. Come again tomorrow!",
                "Mal bitti, yarın yine bekleriz!"),
            lose: by_lang("Well, that one was a dud.",
                "Bizim karpuz kelek çıktı."),
        },
        face: [
            "........................",
            ".......0000000000.......",
            ".....00888888888800.....",
            "....0888788888878880....",
            "...088888887788888880...",
            "..08878888888888887880..",
            ".0888888888888888888880.",
            "..00000000000000000000..",
            "..066EEEEEEEEEEEEEE660..",
            "..06EE666EEEEEE666EE60..",
            ".0E6EEEEEEEEEEEEEEEE6E0.",
            "0EEEEEE00EEEEEE00EEEEEE0",
            "0ECEEE0EE0EEEE0EE0EEECE0",
            "0EEECCEEEEECCEEEEECCEEE0",
            ".0EECCEEEECCCCEEEECCEE0.",
            ".0EEEE666666666666EEEE0.",
            ".0EEE66666666666666EEE0.",
            "..0EE66EE444444EE66EE0..",
            "...0EEEEEEEEEEEEEEEE0...",
            "..0AEEEEEEEEEEEEEEEEA0..",
            ".02AFCCCCCCCCCCCCCCFA20.",
            ".0F2AFC0CCC00CCC0CFA2F0.",
            "0FFF2AFFCCCCCCCCFFA2FFF0",
            "0FFFF22AAAAAAAAAA22FFFF0",
        ] }
}
