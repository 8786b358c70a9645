// Auntie Pakize, who is used to dropping things from a top balcony. She
// lobs high, starts short, and creeps closer with each throw.

import "tactics/throws" as throws;

const TREMOR = 5;   // percent of the speed
const WIND = 0.9;   // the share of the wind that is allowed for
const ARCS = [76, 72, 68, 64, 60]; // degrees

fn aim(view) {
    let me = view.players[view.me];
    let enemy = view.players[view.enemy];
    // "this" is her memory. Is it a new round, or has the enemy moved?
    if view.last == () || enemy.x != this.enemy_x {
        this.share = 0.7; // of the way there
    } else {
        this.share = min(this.share + 0.1, 1.0);
    }
    this.enemy_x = enemy.x;

    let x = me.x + 4 + (enemy.x - me.x) * this.share;
    let y = min(ground_at(x, 30), view.water);
    let shot = throws::towards(view, ARCS, x, y, view.wind * WIND);
    shot.speed *= 1 + (random() * 2 - 1) * TREMOR / 100;
    shot
}

fn about() {
    #{ rung: 2, name: "Pakize", landscape: "city",
        text: by_lang(
            "Lobs high, and creeps closer with each throw. Walk a "
                + "little, and she starts all over again.",
            "Hep aşırtma atar, her atışta biraz daha yaklaşır. Yer "
                + "değiştirirsen baştan başlar."),
        look: #{ hair: LIGHT_MAGENTA, skin: YELLOW,
            shirt: CYAN, trousers: MAGENTA },
        talk: #{
            greet: by_lang("Go and play outside your own house!",
                "Gidin kendi kapınızın önünde oynayın!"),
            hit: by_lang("The slipper is next, dear.",
                "Bu daha bir şey değil, sırada terlik var."),
            hurt: by_lang("Oh! My geraniums!",
                "Ay! Gitti sardunyalarım!"),
            win: by_lang("Now put a vest on. You'll catch cold.",
                "Terlisin evladım, sırtına havlu koy."),
            lose: by_lang("I know your mother, you know.",
                "Dur sen, ben senin anneni tanıyorum."),
        },
        face: [
            ".........000000.........",
            ".......00DDDDDD00.......",
            ".....00DDDFDDFDDD00.....",
            "....0DDFDDDDDDDDFDD0....",
            "...0DDDDDDDFFDDDDDDD0...",
            "..0DDFDD55555555DDFDD0..",
            "..0DDD557FFFFFF755DDD0..",
            ".0DDD57FFF7EE7FFF75DDD0.",
            ".0DFD5FEEEEEEEEEEF5DFD0.",
            ".0DD5E0000EEEE0000E5DD0.",
            ".0DD50FFFF0EE0FFFF05DD0.",
            ".0DD00FF0F0000F0FF00DD0.",
            ".0FD50FF0F0EE0F0FF05DF0.",
            ".0DD5E0000EEEE0000E5DD0.",
            ".0DD5CCEEEE66EEEECC5DD0.",
            ".0DD5CCEEEEEEEEEECC5DD0.",
            "..0DD5EE4EEEEEE4EE5DD0..",
            "..0DFD5EE444444EE5DFD0..",
            "...0DDD5EEEEEEEE5DDD0...",
            "....0DDD55EEEE55DDD0....",
            ".....00DDD5555DDD00.....",
            "...003330DDDDDD033300...",
            "..033333DDD55DDD333330..",
            ".033333DDD3FF3DDD333330.",
        ] }
}
