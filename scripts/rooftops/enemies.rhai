// Rats and hedgehogs patrol, gulls circle, crows swoop, and aunties
// throw slippers. Nothing is left to chance, so a player can learn them.

import "rooftops/tiles" as tiles;
import "rooftops/music" as music;

// What differs by letter. A soft one can be jumped on.
const KINDS = #{
    r: #{ kind: "rat", dx: -0.7, is_soft: true },
    h: #{ kind: "hedgehog", dx: -0.35 },
    g: #{ kind: "gull", is_soft: true },
    c: #{ kind: "crow", is_soft: true },
    a: #{ kind: "auntie" },
};

fn find_in(cells) {
    let enemies = [];
    for letter in KINDS.keys() {
        for cell in cells.find_all(letter) {
            let box = tiles::box_in(cell, 12, 8);
            enemies.push(box + #{ home_x: box.x, home_y: box.y,
                dx: -1.0, age: 0, swoop: 0, is_soft: false, pose: letter }
                + KINDS[letter]);
        }
    }
    enemies
}

fn prowl(cells, cat) {
    let thrown = [];
    for i in 0..this.len() {
        // Those far away wait, so a long level costs no more
        let gap = cat.x - this[i].x;
        let kind = this[i].kind;
        if gap.abs() > 230 && kind != "slipper" { continue; }
        this[i].age += 1;
        switch kind {
            "rat" => this[i].patrol(cells, "r", "rat_step"),
            "hedgehog" => this[i].patrol(cells, "h", "hedgehog_step"),
            "gull" => this[i].glide(),
            "crow" => this[i].hunt(gap, cat.y),
            "auntie" => thrown += this[i].scold(gap),
            _ => this[i].tumble(),
        }
    }
    this.retain(|one| one.kind != "slipper" || one.age < 130);
    this += thrown;
}

// Walks, and turns at a wall, at broken glass or at the roof's end.
fn patrol(cells, first, second) {
    let nose = #{ x: this.x + 6 + this.dx.sign() * 7, y: this.y,
        width: 1, height: 8 };
    let is_blocked = !tiles::under(cells, nose, tiles::SOLID + "^")
        .is_empty();
    nose.y += 8;
    let floor = tiles::under(cells, nose, tiles::SOLID + tiles::LEDGES);
    if is_blocked || floor.is_empty() { this.dx = -this.dx; }
    else { this.x += this.dx; }
    this.pose = if this.age % 16 < 8 { first } else { second };
}

// Flies a figure of eight around its mark.
fn glide() {
    let turn = this.age / 45.0;
    this.x = this.home_x + 40 * sin(turn);
    this.y = this.home_y + 12 * sin(turn * 2);
    this.dx = cos(turn);
    this.pose = if this.age % 24 < 12 { "g" } else { "gull_flap" };
}

// Waits for the cat, caws, and flies a loop through where she was.
fn hunt(gap, cat_y) {
    if this.swoop == 0 {
        this.pose = "c";
        this.dx = gap;
        let drop = cat_y - this.home_y;
        if gap.abs() > 80 || drop.abs() > 50 || this.age < 70 { return; }
        this += #{ reach: gap, drop: drop };
        music::effect("caw");
    }
    this.swoop += 1;
    this.pose = if this.age % 10 < 5 { "crow_up" } else { "crow_down" };
    // It flaps on the spot at first, as a fair warning
    let turn = max(this.swoop - 25, 0) * PI() / 55;
    let part = (1 - cos(turn)) / 2;
    this.x = this.home_x + this.reach * part;
    this.y = this.home_y + this.drop * part - 14 * sin(turn);
    this.dx = if turn < PI() { this.reach } else { -this.reach };
    if this.swoop == 135 { this += #{ swoop: 0, age: 0 }; }
}

// Gives the slippers thrown in this frame: one or none.
fn scold(gap) {
    this.dx = gap;
    // From too near, a throw could not be dodged
    if gap.abs() < 40 || gap.abs() > 170 { this.age = 60; }
    this.pose = if this.age > 90 { "auntie_aims" } else { "a" };
    if this.age < 120 { return []; }
    this.age = 0;
    music::effect("throw");
    [#{ kind: "slipper", pose: "slipper", is_soft: false, age: 0,
        x: this.x + 2, y: this.y - 4, width: 8, height: 6,
        dx: clamp(gap / 65, -2, 2), dy: -2.2 }]
}

fn tumble() {
    this.dy += 0.09;
    this.x += this.dx;
    this.y += this.dy;
}
