// Haydar, master of the grill. He scatters clusters to make a pit, and
// then fills it with fire.

import "tactics/throws" as throws;

const TREMOR = 13;  // percent of the speed
const WIND = 0.7;   // the share of the wind that is allowed for
const ARCS = [45, 55, 65, 75]; // degrees

fn aim(view) {
    let me = view.players[view.me];
    let enemy = view.players[view.enemy];
    let shot = throws::towards(view, ARCS, enemy.x + 4, enemy.y + 7,
        view.wind * WIND);
    this.throws = (this.throws ?? 0) + 1;
    shot.weapon = if odd(this.throws) { "cluster" } else { "fire" };

    // Has he been hurt since his last throw? Then he throws too hard
    if me.health < (this.health ?? 0) {
        shot.speed *= 1.04;
    }
    this.health = me.health;
    shot.speed *= 1 + (random() * 2 - 1) * TREMOR / 100;
    shot
}

fn shop(view) {
    ["fire", "cluster", "fire", "cluster"]
}

fn about() {
    #{ rung: 4, name: "Haydar", landscape: "desert",
        text: by_lang(
            "Clusters, then fire, turn about: get out of the hole. "
                + "When hurt, he loses his temper and his aim.",
            "Bir salkım atar, bir ateş; çukurda bekleme. Canı yanınca"
                + " tepesi atar, eli şaşar."),
        look: #{ hair: WHITE, skin: YELLOW,
            shirt: WHITE, trousers: RED },
        kit: #{ cluster: 2, fire: 3 },
        talk: #{
            greet: by_lang("Hot, or extra hot?",
                "Acılı mı olsun, bol acılı mı?"),
            hit: by_lang("Done on that side. Turn over!",
                "Bu tarafın pişti, çevir!"),
            hurt: by_lang("You've made me burn the kebabs!",
                "Senin yüzünden şişler yandı!"),
            win: by_lang("Well done! The tea is on the house.",
                "Afiyet olsun! Çaylar müesseseden."),
            lose: by_lang("My coals have gone out.",
                "Ocağımı söndürdün be!"),
        },
        face: [
            "....000.00000000.000....",
            "...0FFF0FFFFFFFF0FFF0...",
            "..0FFFFFFFFFFFFFFFFFF0..",
            "..0FFFF7FFFFFFFF7FFFF0..",
            "..07FFF7FFF77FFF7FFF70..",
            "...07FF7FFF77FFF7FF70...",
            "....0FFFFFFFFFFFFFF0....",
            "....0777777777777770....",
            "....0EEEEEEEEEEEEEE0....",
            "....000EEEEEEEEEE000....",
            "...00E0000EEEE0000E00...",
            "..0EEEFF000EE000FFEEE0..",
            "..0EEEFF0EEEEEE0FFEEE0..",
            ".00ECCEEEEE66EEEEECCE00.",
            "0.0ECCEEEE6666EEEECCE0.0",
            "00.0EE000000000000EE0.00",
            ".0000000000000000000000.",
            "..000000E0FFFF0E000000..",
            "....0EEEE044440EEEE0....",
            ".....0EEEE0000EEEE0.....",
            "....000EEEEEEEEEE000....",
            "..00FFFCCCCCCCCCCFFF00..",
            ".0FFFFFFCCCCCCCCFFFFFF0.",
            "0FFFFFFFF7C44C7FFFFFFFF0",
        ] }
}
