// A brick breaker: held keys, a frame loop, sound, and a best score that
// is kept.

const BAT = 22;    // half the bat's width
const SPEED = 2.0; // pixels a frame
const COLORS = [LIGHT_RED, BROWN, YELLOW, LIGHT_GREEN, LIGHT_BLUE];

fn main() {
    loop {
        let best = load_data("best", 0);
        let game = #{ x: 160.0, y: 90.0, dx: random() - 0.5, dy: 1.0,
            bat: 160, bricks: [], score: 0, best: best };
        while game.y < 200 {
            if key_down("esc") { halt(); }
            game.step();
            game.draw();
            wait_frame();
        }
        if game.score > best { save_data("best", game.score); }
        play("MF T160 O2 L8 G E C4");
    }
}

// One frame of the game, which is "this".
fn step() {
    // A new wall of 5 rows of 10, once the ball is out of its way
    if true !in this.bricks && this.y > 85 {
        this.bricks = [];
        this.bricks.pad(50, true);
    }
    if key_down("left") { this.bat = max(this.bat - 4, BAT); }
    if key_down("right") {
        this.bat = min(this.bat + 4, 320 - BAT);
    }

    this.x = max(0.0, min(this.x + this.dx, 319.0));
    this.y += this.dy;
    if this.x == 0.0 || this.x == 319.0 { this.dx = -this.dx; }
    if this.y < 15 { this.dy = SPEED; }
    if this.y > 185 && this.y < 190
            && (this.x - this.bat).abs() < BAT + 2 {
        // The bat's ends send the ball off at a slant
        this.dx = (this.x - this.bat) / 10;
        this.dy = -SPEED;
    }

    let brick = trunc(this.y / 10 - 3) * 10 + trunc(this.x / 32);
    if this.y >= 30 && this.y < 80 && this.bricks[brick] {
        this.bricks[brick] = false;
        this.dy = -this.dy;
        this.score += 1;
        play("MB T255 O3 E32");
    }
}

fn draw() {
    clear_device();
    for (is_there, brick) in this.bricks {
        if is_there {
            block(brick % 10 * 32, 30 + brick / 10 * 10, 31, 9,
                COLORS[brick / 10]);
        }
    }
    block(this.bat - BAT, 188, BAT * 2, 4, LIGHT_CYAN);
    block(this.x - 1, this.y - 1, 3, 3, WHITE);
    block(0, 0, 320, 12, BLUE);
    out_text_xy(4, 2,
        by_lang(`←→ Esc   Score ${this.score}   Best ${this.best}`,
        `←→ Esc   Puan ${this.score}   Rekor ${this.best}`));
}

fn block(x, y, width, height, color) {
    set_fill_style(SOLID_FILL, color);
    bar(x, y, x + width - 1, y + height - 1);
}
