// Rooftops: an Istanbul street cat crosses the city to feed her kittens.
// The parts are in scripts/rooftops/, and the sprites and levels are in
// art/rooftops.art. Add a map there, and it is played too.

import "rooftops/rules" as rules;
import "rooftops/view" as view;
import "rooftops/scenery" as scenery;
import "rooftops/screens" as screens;
import "rooftops/music" as music;

fn main() {
    let art = load_sprites("rooftops");
    loop {
        screens::title(art, load_data("best", 0));
        let result = play_levels(art);
        let is_record = result.score > load_data("best", 0);
        if is_record { save_data("best", result.score); }
        screens::ending(art, result, is_record);
    }
}

// Plays until the maps or the cat's nine lives run out.
fn play_levels(art) {
    // Loaded anew for each game, since playing eats the food in them
    let maps = load_maps("rooftops");
    let names = maps.keys().filter(|name| "/" !in name);
    names.sort();
    let result = #{ score: 0, lives: 9 };
    for (name, index) in names {
        let n = index + 1;
        result = play_level(art, maps[name], n, result);
        if result.lives == 0 { break; }
        print(by_lang(`Level ${n} cleared`, `${n}. bölüm tamamlandı`));
    }
    result
}

fn play_level(art, cells, number, before) {
    let game = rules::start(cells, before.score, before.lives);
    let backdrop = scenery::prepare(art, number);
    let look = view::prepare(art, game, number);
    music::start(backdrop.tune);
    while !game.is_over {
        if key_hit("esc") { halt(); }
        if key_hit("p") || pad_hit(0, "start") {
            screens::pause();
            music::start(backdrop.tune);
        }
        game.step(read_controls());
        look.follow(game.cat, game.time);
        let height = look.lowest - look.y;
        scenery::draw(backdrop, look.x, height, game.time);
        view::draw(look, game, art);
        wait_frame();
    }
    #{ score: game.score, lives: game.lives }
}

// The rules see only this map, so other keys need a change only here.
fn read_controls() {
    let way = 0;
    if key_down("left") || pad_down(0, "left") { way -= 1; }
    if key_down("right") || pad_down(0, "right") { way += 1; }
    #{ way: way, run: key_down("shift") || pad_down(0, "x"),
        drop: key_down("down") || pad_down(0, "down"),
        jump: key_hit("space") || key_hit("up") || pad_hit(0, "a"),
        rise: key_down("space") || key_down("up") || pad_down(0, "a") }
}
