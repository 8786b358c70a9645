// A missile that the arrow keys steer, for as long as its fuel lasts.

fn about() {
    #{ name: by_lang("Steered missile", "Güdümlü füze"),
        text: by_lang(
            "Steer it with the arrow keys. Space sets it off.",
            "Ok tuşlarıyla yönlendir; Boşluk ile patlat."),
        price: 350, count: 2, sound: "T240 L64 ML O2 C E G > C E G",
        icon: ["....C....", "...CCC...", "...FF7...",
               "...F97...", "...FF7...", "..CFF7C..",
               ".CC777CC.", "...EEE...", "....E...."] }
}

const FUEL = 50;   // ticks
const THRUST = 4;  // pixels a second, at each tick

// The keys come here at each tick of the turn. fly reads them later.
fn control(game, keys) {
    this.missile_keys = keys;
}

fn fly(game, bomb) {
    let keys = this.missile_keys;
    if keys.fire {
        blast(bomb.x, bomb.y, 26);
        return [];
    }
    let fuel = bomb.fuel ?? FUEL;
    let across = if keys.right { 1 } else if keys.left { -1 } else { 0 };
    let down = if keys.down { 1 } else if keys.up { -1 } else { 0 };
    if fuel == 0 || (across == 0 && down == 0) {
        return;
    }
    [bomb + #{ vx: bomb.vx + across * THRUST,
        vy: bomb.vy + down * THRUST, fuel: fuel - 1 }]
}

fn impact(game, bomb, hit) {
    #{ blast: 26 }
}
