// Kazım the miner. Every other throw is a ball of earth, to bury you.

import "tactics/throws" as throws;

const TREMOR = 7;   // percent of the speed
const WIND = 0.7;   // the share of the wind that is allowed for
const ARCS = [35, 45, 25, 55, 15, 65]; // degrees

fn aim(view) {
    let enemy = view.players[view.enemy];
    let wind = view.wind * WIND;
    let shot = throws::towards(view, ARCS, enemy.x + 4, enemy.y + 7,
        wind);
    let end = landing_of(shot.angle, shot.speed, wind);

    // If he has run out of a weapon, he throws the plain bomb
    this.throws = (this.throws ?? 0) + 1;
    if enemy.is_buried || abs(end.x - enemy.x) > 25 {
        shot.weapon = "digger";
    } else if odd(this.throws) {
        shot.weapon = "dirt";
    }
    shot.speed *= 1 + (random() * 2 - 1) * TREMOR / 100;
    shot
}

fn shop(view) {
    ["dirt", "digger", "dirt"]
}

fn about() {
    #{ rung: 5, name: "Kazım", landscape: "cave",
        text: by_lang(
            "Buries you with every other throw, and drills when rock "
                + "is in his way. He misjudges a strong wind.",
            "İki atışta bir üstüne toprak yığar, araya kaya girerse "
                + "deler. Sert rüzgârda şaşırır."),
        look: #{ hair: YELLOW, skin: LIGHT_RED,
            shirt: LIGHT_GRAY, trousers: LIGHT_BLUE },
        kit: #{ dirt: 3, digger: 2 },
        talk: #{
            greet: by_lang("Welcome down. Mind your head.",
                "Ocağıma hoş geldin. Başını eğ de geç."),
            hit: by_lang("There. Tucked in nice and warm.",
                "Üstünü örteyim de üşüme."),
            hurt: by_lang("Who turned my lamp off?",
                "Lambamı kim söndürdü?"),
            win: by_lang("That's my shift done. Tea time.",
                "Paydos! Koyun çayları."),
            lose: by_lang("I fell in the hole that I dug.",
                "Kazdığım kuyuya kendim düştüm."),
        },
        face: [
            ".........000000.........",
            ".......0088888800.......",
            ".....00EE8FFFF8EE00.....",
            "....0EEE8FFFFFF8EEE0....",
            "...0EEFE8FFBBFF8EFEE0...",
            "...0EFEEE8BBBB8EEEFE0...",
            ".00EEEEEEE8888EEEEEEE00.",
            "0EEEEEEEEEEEEEEEEEEEEEE0",
            ".0000000000000000000000.",
            "...0C0000CCCCCC0000C0...",
            "..0CCCFF0CCCCCC0FFCCC0..",
            ".0CCCCFF0CCCCCC0FFCCCC0.",
            ".0C4CCCCCC4CC4CCC88C4C0.",
            ".0CCCCCCC4CCCC4CCC8CCC0.",
            "..0CCCCCC444444CCCCCC0..",
            "...0CC000000000000CC0...",
            "...0C00000000000000C0...",
            "...0800C0FFFFFF0C0080...",
            "...0C08CC000000CC80C0...",
            "....08C8CCCCCCCC8C80....",
            "....008C8C8CC8C8C800....",
            "..0077008C8CC8C8007700..",
            ".07799777CCCCCC77799770.",
            "077799777777777777997770",
        ] }
}
