// An arsenal: Tab chooses a weapon. The strong ones are few, and must
// last the match. "this" is the mod's own memory. It is saved with the
// game.

const WEAPONS = [
    #{ name: ["Bomb", "Bomba"], blast: 18, count: 1, color: BLACK },
    #{ name: ["Big one", "Koca bomba"], blast: 44, count: 1, color: RED },
    #{ name: ["Triple", "Üçlü"], blast: 14, count: 3, color: BLUE },
];

fn settings(s) {
    // For each player: the weapon in hand, and how many of each are left.
    // -1 is endless
    this.chosen = this.chosen ?? [0, 0];
    this.stock = this.stock ?? [[-1, 2, 3], [-1, 2, 3]];
    s
}

// Called when the thrower presses a key that the game itself does not
// use.
fn key(game, name) {
    if name == "tab" {
        // Go on to the next weapon that is not used up
        do {
            this.chosen[game.turn] =
                (this.chosen[game.turn] + 1) % WEAPONS.len();
        } until this.stock[game.turn][this.chosen[game.turn]] != 0;
    }
}

fn launch(game, bomb) {
    let choice = this.chosen[game.turn];
    let weapon = WEAPONS[choice];
    if this.stock[game.turn][choice] > 0 {
        this.stock[game.turn][choice] -= 1;
    }
    if this.stock[game.turn][choice] == 0 {
        this.chosen[game.turn] = 0;
    }
    let bombs = [];
    for index in 0..weapon.count {
        let copy = bomb + #{ blast: weapon.blast, color: weapon.color };
        copy.vx += (index - weapon.count / 2) * 12;
        bombs.push(copy);
    }
    bombs
}

fn impact(game, bomb, hit) {
    #{ blast: bomb.blast }
}

// Called for each frame. Any routine of the Graph unit can be used.
fn draw(game) {
    let choice = this.chosen[game.turn];
    let weapon = WEAPONS[choice];
    let left = this.stock[game.turn][choice];
    let text = "Tab: " + by_lang(weapon.name[0], weapon.name[1])
        + if left > 0 { ` ×${left}` } else { "" };
    set_text_style(NARROW_FONT, HORIZ_DIR, 1);
    let half = text_width(text) / 2 + 3;
    set_fill_style(SOLID_FILL, weapon.color);
    bar(160 - half, 21, 160 + half, 33);
    rectangle(160 - half, 21, 160 + half, 33);
    out_text_xy(164 - half, 23, text);
}
