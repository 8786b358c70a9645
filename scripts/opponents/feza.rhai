// Feza the astronaut does everything by the checklist: first a shield,
// then a wall, then a strike from orbit, and first aid when her health
// is low.

import "tactics/throws" as throws;

const TREMOR = 8;   // percent of the speed
const WIND = 0.9;   // the share of the wind that is allowed for
const ARCS = [55, 62, 69, 76]; // degrees

fn aim(view) {
    let me = view.players[view.me];
    let enemy = view.players[view.enemy];
    let wind = view.wind * WIND;
    // Count her turns in this round
    this.step = if view.last == () { 1 } else { (this.step ?? 0) + 1 };

    let shot = throws::towards(view, ARCS, enemy.x + 4, enemy.y + 7,
        wind);
    if this.step == 1 && has(me, "shield") {
        shot.weapon = "shield";
    } else if me.health < 40 && has(me, "medkit") {
        shot.weapon = "medkit";
    } else if this.step == 2 && has(me, "wall") {
        // Far enough off for her own throws to clear it
        let x = me.x + 4 + 45 * sign(enemy.x - me.x);
        shot = throws::towards(view, ARCS, x, ground_at(x, me.y - 30),
            wind);
        shot.weapon = "wall";
    } else if has(me, "airstrike") {
        shot.weapon = "airstrike";
    }
    shot.speed *= 1 + (random() * 2 - 1) * TREMOR / 100;
    shot
}

fn has(player, weapon) {
    (player.weapons[weapon] ?? 0) > 0
}

fn shop(view) {
    ["shield", "medkit", "wall", "medkit"]
}

fn about() {
    #{ rung: 7, name: "Feza", landscape: "moon",
        text: by_lang(
            "A shield, a wall, then air strikes. She heals below 40. "
                + "While she is busy, hit hard, from above.",
            "Kalkan açar, duvar örer, sonra bomba yağdırır. Canı "
                + "azalınca yarasını sarar; o oyalanırken tepeden vur."),
        look: #{ hair: MAGENTA, skin: YELLOW,
            shirt: WHITE, trousers: LIGHT_GRAY },
        kit: #{ shield: 2, wall: 2, medkit: 1, airstrike: 8 },
        talk: #{
            greet: by_lang("Safety first. Then you.",
                "Önce emniyet, sonra sen."),
            hit: by_lang("Touchdown, exactly as planned.",
                "İniş başarılı. Tam hesapladığım yere."),
            hurt: by_lang("Control, we have a small problem.",
                "Merkez, ufak bir sorunumuz var."),
            win: by_lang("Mission complete. One small step.",
                "Görev tamam. Benim için küçük bir adım."),
            lose: by_lang("That was not on the checklist.",
                "Evdeki hesap Ay'a uymadı."),
        },
        face: [
            "........00000000....0...",
            "......00FFFFFFFF00.0C0..",
            ".....0FFFFFFFFFFFF0070..",
            "....0FFF77777777FFF070..",
            "...0FF773333333377FF70..",
            "..0FF733B5555555337F70..",
            "..0F735B55555555553770..",
            ".0FF35555555555555537F0.",
            ".0F73555E555555555537F0.",
            "0CF735EEEEEEEEEEEE537FC0",
            "0CF735000EEEEEE000537FC0",
            "0CF735EF0EEEEEE0FE537FC0",
            "0CF735EF0EEEEEE0FE537FC0",
            "0CF735EEEEEEEEEEEE537FC0",
            ".0F735CCEEE66EEECC537F0.",
            ".0FF355EEEEEEEEEE553FF0.",
            "..0F755EE4EEEE4EE557F0..",
            "..0FF735EE4444EE537FF0..",
            "...0FF733EEEEEE337FF0...",
            "....0FF7777777777FF0....",
            "....0088888888888800....",
            "..00FFFFFFFFFFFFFFFF00..",
            ".0FFFCCFF7B77B7FFCCFFF0.",
            "0FFFFCCFF777777FFCCFFFF0",
        ] }
}
