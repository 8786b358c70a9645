// One level's rules: food, danger, checkpoints and the goal. Nothing
// here draws or reads a key.

import "rooftops/tiles" as tiles;
import "rooftops/cat" as cat;
import "rooftops/enemies" as enemies;
import "rooftops/sparks" as sparks;
import "rooftops/music" as music;

fn start(cells, score, lives) {
    let home = tiles::start(cells);
    #{ cells: cells, score: score, lives: lives, checkpoint: home,
        cat: cat::create(home), enemies: enemies::find_in(cells),
        sparks: [], state: "play", timer: 0, time: 0, safe_until: 0,
        food: cells.count('o') + cells.count('f'), eaten: 0, bonus: 0,
        has_goal: cells.count('G') > 0, is_over: false }
}

// Moves the game on by one frame.
fn step(controls) {
    this.time += 1;
    this.timer += 1;
    this.sparks.drift();
    switch this.state {
        "play" => this.advance(controls),
        "hurt" => this.recover(),
        _ => this.celebrate(),
    }
}

fn advance(controls) {
    this.cat.obey(controls, this.cells);
    if this.cat.event != "" { this.sparks += sparks::dust(this.cat); }
    this.enemies.prowl(this.cells, this.cat);
    for cell in tiles::under(this.cells, this.cat, "ofPG^") {
        this.touch(cell);
    }
    this.meet_enemies();
    if this.cat.y > this.cells.height * tiles::SIZE { this.hurt(); }
    // A map with no bowl in it ends at its right edge
    let last = (this.cells.width - 1) * tiles::SIZE;
    if !this.has_goal && this.cat.x > last { this.win(); }
}

fn touch(cell) {
    let box = tiles::box_in(cell, 12, 6);
    switch this.cells.get(cell.x, cell.y) {
        'o' => this.eat(cell, 10, "simit", YELLOW),
        'f' => this.eat(cell, 100, "fish", LIGHT_CYAN),
        'G' => this.win(),
        // The glass fills only the foot of its cell
        '^' => if boxes_touch(box, this.cat) { this.hurt(); },
        'P' => if cell != this.checkpoint {
            this.checkpoint = cell;
            this.sparks += sparks::burst(box, YELLOW, 12);
            music::effect("lamp");
        },
    }
}

fn eat(cell, points, effect, color) {
    let box = tiles::box_in(cell, 12, 12);
    this.cells.set(cell.x, cell.y, '.');
    this.eaten += 1;
    this.reward(box, points, color);
    music::effect(effect);
}

fn reward(box, points, color) {
    this.score += points;
    this.sparks += sparks::burst(box, color, 6);
    if points > 10 { this.sparks.push(sparks::number(box, points)); }
}

fn meet_enemies() {
    for i in touching(this.enemies, this.cat) {
        let enemy = this.enemies[i];
        let feet_before = this.cat.y + this.cat.height - this.cat.dy;
        if enemy.is_soft && feet_before < enemy.y + 5 {
            this.enemies.remove(i);
            this.cat.bounce();
            this.sparks.push(sparks::knocked_out(enemy));
            this.reward(enemy, 50, WHITE);
            music::effect("stomp");
            return; // the other indexes are now out of date
        }
        if this.time > this.safe_until { this.hurt(); }
    }
}

fn hurt() {
    if this.state != "play" { return; }
    this += #{ state: "hurt", timer: 0, lives: this.lives - 1 };
    this.cat.dy = -5.0;
    this.sparks += sparks::burst(this.cat, LIGHT_RED, 12);
    music::effect("hurt");
}

// She tumbles off the screen, and comes back at the last lamp.
fn recover() {
    this.cat.dy += 0.25;
    this.cat.y += this.cat.dy;
    if this.timer < 70 { return; }
    if this.lives == 0 { this.is_over = true; return; }
    this += #{ state: "play", cat: cat::create(this.checkpoint),
        safe_until: this.time + 90 };
}

fn win() {
    if this.state != "play" { return; }
    // Ten points for each second under a minute and a half
    this.bonus = max(90 - this.time / 60, 0) * 10;
    if this.eaten >= this.food { this.bonus += 500; }
    this += #{ state: "won", timer: 0, score: this.score + this.bonus };
    music::start("fanfare");
}

fn celebrate() {
    // She hops for joy, by the same rules as ever
    this.cat.dx = 0.0;
    this.cat.obey(#{ way: 0, run: false, drop: false,
        jump: this.timer % 40 == 0, rise: false }, this.cells);
    if this.timer % 20 == 1 {
        this.sparks += sparks::burst(this.cat, 9 + this.timer % 7, 12);
    }
    this.is_over = this.timer > 180;
}
