// Draws a level: the camera, the map, everyone in it, and the score.

import "rooftops/tiles" as tiles;
import "rooftops/cat" as cat;
import "rooftops/sparks" as sparks;
import "rooftops/places" as places;
import "rooftops/lettering" as lettering;

// Gives the camera, with what else stays the same for a whole level.
fn prepare(art, game, number) {
    let lowest = game.cells.height * tiles::SIZE - 200;
    #{ x: 0.0, y: min(game.cat.y - 110, lowest * 1.0), lowest: lowest,
        last_x: max(game.cells.width * tiles::SIZE - 320, 0),
        cells: game.cells, sides: tiles::sides(game.cells),
        // Indexed by tiles::sides: 5 is a right end, and 6 a left one
        shadows: [(), (), (), (), (), art.shade, art.edge, ()],
        name: `${number}. ${places::of_level(number).name}` }
}

// Eases towards a point ahead of the cat, to show what is coming.
fn follow(cat, time) {
    let ahead = cat.x - 150 + cat.dx * 24;
    this.x = clamp(this.x + (ahead - this.x) / 12, 0, this.last_x);
    // Within this band, a jump does not move the picture
    let top = if cat.is_standing { cat.y - 110 } else { cat.y - 45 };
    let wanted = clamp(this.y, cat.y - 125, top);
    this.y = min(this.y + (wanted - this.y) / 8, this.lowest * 1.0);
    // The map may be changing in the editor
    if time % 60 == 0 { this.sides = tiles::sides(this.cells); }
}

fn draw(look, game, art) {
    let is_shaking = game.state == "hurt" && game.timer < 12;
    let shake = if is_shaking { game.timer % 4 - 2 } else { 0 };
    set_camera(floor(look.x), floor(look.y) + shake);
    art.draw_map(look, game.checkpoint, game.time);
    for enemy in game.enemies { art.draw_enemy(enemy); }
    game.draw_cat(art);
    sparks::draw(game.sparks, art);
    set_camera(0, 0);
    art.draw_score(game.lives, game.score, `${game.eaten}/${game.food}`);
    if game.state == "won" {
        draw_result(game.bonus, game.eaten >= game.food);
    } else if game.time < 150 {
        let y = min(36, min(game.time, 150 - game.time) * 3 - 20);
        lettering::large(y, look.name, YELLOW, 2);
    }
}

// Here and in the next two, "this" is the art.
fn draw_map(look, checkpoint, time) {
    let set = this;
    for mark in tiles::MARKS { set.remove(`${mark}`); }
    // Changing one tile animates every cell that shows it
    let turns = ["o", "o", "o", "simit_turn", "simit_edge", "simit_turn"];
    set.o = this[turns[time / 6 % 6]];
    if time % 40 < 20 { set.f = this.fish_flip; }
    put_map(0, 0, look.cells, set, tiles::SIZE);
    put_map(0, 0, look.sides, look.shadows, tiles::SIZE);

    if look.cells.get(checkpoint.x, checkpoint.y, '.') == 'P' {
        put_sprite(checkpoint.x * tiles::SIZE, checkpoint.y * tiles::SIZE,
            this.lamp_lit);
    }
    for goal in look.cells.find_all('G') {
        put_sprite(goal.x * tiles::SIZE + 3,
            goal.y * tiles::SIZE - 10 + 3 * sin(time / 8.0), this.arrow);
    }
}

fn draw_enemy(enemy) {
    if enemy.kind == "slipper" {
        put_sprite(enemy.x - 2, enemy.y, this.slipper,
            #{ angle: enemy.age * 14 });
    } else {
        put_sprite(enemy.x - 2, enemy.y - 8, this[enemy.pose],
            #{ flip_x: enemy.dx < 0 });
    }
}

fn draw_score(lives, score, food) {
    for i in 0..lives { put_sprite(4 + i * 9, 5, this.life); }
    put_sprite(136, 1, this.o);
    lettering::small(170, 4, food);
    lettering::small(296, 4, pad_left(score, 6));
}

// "this" is the game, which a method call does not copy.
fn draw_cat(art) {
    let pose = cat::pose(this.cat, this.time);
    let options = #{ flip_x: this.cat.facing < 0 };
    if this.state == "hurt" {
        pose = "cat_hurt";
        options.angle = this.timer * 12;
    } else if this.time < this.safe_until && this.time % 8 < 4 {
        options.color = WHITE;
    } else if this.cat.dy < -3 && !this.cat.is_jumping {
        // An awning throws her into a somersault
        options.angle = (this.cat.dy + 3) * -78 * this.cat.facing;
    }
    put_sprite(this.cat.x - 3, this.cat.y - 4, art[pose], options);
}

fn draw_result(bonus, ate_all) {
    lettering::panel(24, 72);
    lettering::large(32, by_lang("Dinner time!", "Afiyet olsun!"),
        YELLOW, 2);
    let text = if ate_all {
        by_lang(`Not a crumb left! +${bonus}`,
            `Kırıntı bile kalmadı! +${bonus}`)
    } else {
        by_lang(`Time bonus +${bonus}`, `Süre ödülü +${bonus}`)
    };
    lettering::small(160, 55, text);
}
