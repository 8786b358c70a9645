// A shooter: stop the aliens before they land. Its pictures and sounds
// are in an art file, which the editors open.

const ART = load_sprites("game-template");
const SOUNDS = load_sounds("game-template");

fn main() {
    loop {
        let score = play_round();
        let best = max(score, load_data("best", 0));
        save_data("best", best);
        let choice = show_menu(
            by_lang(["Play again", "Quit"], ["Yeniden oyna", "Çık"]),
            #{ title: by_lang("Best: ", "Rekor: ") + best });
        if choice != 0 { halt(); }
    }
}

// Gives the score, once an alien has landed.
fn play_round() {
    let game = #{ x: 152.0, shots: [], aliens: [], score: 0, time: 0 };
    for place in 0..5 { game.add_alien(20 + place * 60, place % 2 * 24); }
    while !game.aliens.some(|alien| alien.y > 184) {
        if key_hit("esc") { halt(); }
        game.steer_ship();
        game.move_all();
        draw_round(game);
        wait_frame();
    }
    game.score
}

fn add_alien(x, y) {
    this.aliens.push(#{ x: x, y: y, width: 16, height: 16 });
}

fn steer_ship() {
    let way = pad_axis(0, "x");
    if key_down("left") { way = -1; }
    if key_down("right") { way = 1; }
    this.x = clamp(this.x + 3 * way, 0, 304);
    if key_repeat("space") || pad_hit(0, "a") {
        this.shots.push(#{ x: this.x + 7, y: 176, width: 2, height: 6 });
        play_sound(SOUNDS.laser);
    }
}

fn move_all() {
    this.time += 1;
    if this.time % 70 == 0 { this.add_alien(random(304), -16); }
    // They come faster as the score grows
    let speed = 0.2 + this.score / 100.0;
    let shots = this.shots.map(|shot| shot + #{ y: shot.y - 4 });
    let aliens = [];
    for alien in this.aliens {
        let hit = shots.index_of(|shot| boxes_touch(shot, alien));
        if hit >= 0 {
            shots.remove(hit);
            this.score += 1;
            play_sound(SOUNDS.blast);
        } else {
            aliens.push(alien + #{ y: alien.y + speed });
        }
    }
    this.aliens = aliens;
    this.shots = shots.filter(|shot| shot.y > -6);
}

fn draw_round(game) {
    clear_device();
    for star in 0..40 {
        put_pixel(star * star * 37 % 320,
            (star * 53 + game.time / 2) % 200, LIGHT_GRAY);
    }
    let frames = frames_of(ART, "alien");
    let frame = frames[game.time / 20 % frames.len()];
    for alien in game.aliens { put_sprite(alien.x, alien.y, frame); }
    set_ink(YELLOW);
    for shot in game.shots {
        bar(shot.x, shot.y, shot.x + 1, shot.y + 5);
    }
    put_sprite(game.x, 182, ART.ship);
    out_text_xy(4, 4, by_lang("Score: ", "Puan: ") + game.score);
}
