// How the cat moves. Speeds are in pixels a frame.

import "rooftops/tiles" as tiles;
import "rooftops/music" as music;

const WALK = 1.6;
const RUN = 2.5;
const JUMP = 5.1;   // three tiles high
const SPRING = 7.6; // seven tiles high
const GRACE = 6;    // frames by which a jump may be early or late

fn create(cell) {
    tiles::box_in(cell, 10, 12) + #{ dx: 0.0, dy: 0.0, facing: 1,
        stride: 0.0, footing: 0, wish: 0, is_jumping: false,
        is_standing: false, event: "" }
}

// Moves the cat on by one frame. Her event tells what she just did.
fn obey(controls, cells) {
    this.event = "";
    this.steer(controls);
    this.jump(controls);
    this.move_across(cells);
    this.move_down(cells, controls.drop);
}

// Off an enemy's head: higher if the jump key is held.
fn bounce() {
    this += #{ dy: -5.6, is_jumping: true, footing: 0 };
}

fn steer(controls) {
    let top = if controls.run { RUN } else { WALK };
    let grip = if this.is_standing { 0.2 } else { 0.14 };
    this.dx += clamp(controls.way * top - this.dx, -grip, grip);
    if controls.way != 0 { this.facing = controls.way; }
    this.stride += this.dx.abs();
}

fn jump(controls) {
    // Both count down, so a press just before landing still works, and
    // so does one just after running off an edge
    this.wish = if controls.jump { GRACE } else { this.wish - 1 };
    this.footing -= 1;
    if this.is_standing { this.footing = GRACE; }
    if this.wish > 0 && this.footing > 0 {
        this += #{ dy: -JUMP, wish: 0, footing: 0,
            is_jumping: true, event: "jump" };
        music::effect("jump");
    }
    // Letting go cuts a jump short, and a fast fall feels less floaty
    let gravity = if this.dy > 0 { 0.32 }
        else if this.is_jumping && !controls.rise { 0.65 }
        else { 0.24 };
    this.dy = min(this.dy + gravity, 5.5);
}

// One direction at a time, so that she slides along walls.
fn move_across(cells) {
    let last = cells.width * tiles::SIZE - this.width;
    this.x = clamp(this.x + this.dx, 0, last);
    let walls = tiles::walls(cells, this);
    if walls.is_empty() { return; }
    let left = walls[0].x * tiles::SIZE * 1.0;
    this.x = if this.x < left { left - this.width }
        else { left + tiles::SIZE };
    this.dx = 0.0;
}

fn move_down(cells, drops) {
    let feet = this.y + this.height;
    this.y += this.dy;
    this.is_standing = false;
    let walls = tiles::walls(cells, this);
    if !walls.is_empty() {
        if this.dy > 0 { this.land(walls[0]); return; }
        this.y = (walls[0].y + 1.0) * tiles::SIZE;
        this.dy = 0.0;
    } else if this.dy > 0 && !drops {
        for cell in tiles::ledges(cells, this) {
            // A ledge holds only feet that were above it
            if feet > cell.y * tiles::SIZE { continue; }
            this.land(cell);
            if cells.get(cell.x, cell.y) == 'A' { this.spring(); }
            return;
        }
    }
}

fn land(cell) {
    if this.dy > 3 { this.event = "land"; }
    this.y = cell.y * tiles::SIZE * 1.0 - this.height;
    this.dy = 0.0;
    this.is_standing = true;
}

fn spring() {
    this += #{ dy: -SPRING, is_standing: false, footing: 0,
        is_jumping: false, event: "spring" };
    music::effect("spring");
}

// The name of the sprite that shows what she is doing.
fn pose(cat, time) {
    if !cat.is_standing {
        if cat.dy < 0 { "cat_jump" } else { "cat_fall" }
    } else if cat.dx.abs() > 0.2 {
        // By distance, so that her legs keep pace with the roof
        `cat_run${trunc(cat.stride / 8) % 4}`
    } else if time % 150 < 8 {
        "cat_blink"
    } else if time % 60 < 30 {
        "cat_wag"
    } else {
        "@"
    }
}
