// A platform game: take all the coins. Its pictures, its level and its
// sounds are in an art file, which the three editors open.

const TILE = 16;
const GRAVITY = 0.25;
const JUMP = 4.6;
const ART = load_sprites("game-template");
const SOUNDS = load_sounds("game-template");
const SOLID = load_solid("game-template");

fn main() {
    loop {
        let layers = layers_of(load_maps("game-template"), "first");
        play_level(layers);
        let choice = show_menu(
            by_lang(["Play again", "Quit"], ["Yeniden oyna", "Çık"]),
            #{ title: by_lang("You win!", "Kazandın!") });
        if choice != 0 { halt(); }
    }
}

fn play_level(layers) {
    let level = layers[0];
    let hero = #{ x: 16.0, y: 120.0, width: 14, height: 16, fall: 0.0,
        way: 0, faces_left: false };
    play_sound(SOUNDS.music, #{ repeat: true });
    while level.count('o') > 0 {
        if key_hit("esc") { halt(); }
        hero.step(layers);
        for cell in tiles_under(level, TILE, hero, "o") {
            level.set(cell.x, cell.y, '.');
            play_sound(SOUNDS.coin);
        }
        draw_level(layers, hero);
        wait_frame();
    }
    for channel in 0..4 { stop_sound(channel); }
}

// The hero is "this".
fn step(layers) {
    let level = layers[0];
    this.way = pad_axis(0, "x");
    if key_down("left") { this.way = -1; }
    if key_down("right") { this.way = 1; }
    if this.way != 0 { this.faces_left = this.way < 0; }
    this.try_move(layers, 2 * this.way, 0);
    this.x = clamp(this.x, 0, level.width * TILE - this.width);
    this.fall += GRAVITY;
    if !this.try_move(layers, 0, this.fall) {
        let is_pressed = key_down("space") || pad_down(0, "a");
        let jumps = this.fall > 0 && is_pressed;
        if jumps { play_sound(SOUNDS.jump); }
        this.fall = if jumps { -JUMP } else { 0.0 };
    }
    // Whoever falls off the level starts again
    if this.y > level.height * TILE {
        this += #{ x: 16.0, y: 120.0, fall: 0.0 };
    }
}

// Gives false if a solid tile is in the way.
fn try_move(layers, dx, dy) {
    let moved = this + #{ x: this.x + dx, y: this.y + dy };
    for layer in layers {
        if !tiles_under(layer, TILE, moved, SOLID).is_empty() {
            return false;
        }
    }
    this = moved;
    true
}

fn draw_level(layers, hero) {
    gradient([BLUE, LIGHT_BLUE], 30);
    let last = max(layers[0].width * TILE - 320, 0);
    set_camera(clamp(hero.x - 160, 0, last), 8);
    put_map(0, 0, layers, ART, TILE);
    let frames = frames_of(ART, "hero");
    let number = if hero.way == 0 { 0 } else { millis() / 120 };
    put_sprite(hero.x - 1, hero.y, frames[number % frames.len()],
        #{ flip_x: hero.faces_left });
    set_camera(0, 0);
    set_color(WHITE);
    out_text_xy(4, 4, by_lang("Coins left: ", "Kalan para: ")
        + layers[0].count('o'));
}
