// Crates drop from the sky. Walk to one for a weapon or for health. A
// blast sets it off.

fn crates(game) {
    game.things.filter(|thing| "is_crate" in thing)
}

fn start_turn(game) {
    if random(2) == 0 && crates(game).len() < 3 {
        // It drops near someone, since a turn has only a few steps
        let near = game.players[random(game.players.len())];
        let offset = [-1, 1][random(2)] * random(18, 44);
        let x = clamp(near.x + 4 + offset, 8, 311);
        add_thing(#{ x: x, y: max(near.y - 50, 0), falls: true,
            fragile: true, is_crate: true });
    }
}

fn tick(game, thing) {
    if "blasted_by" in thing {
        blast(thing.x, thing.y - 3, 24);
        return [];
    }
    let finder = players_near(thing.x, thing.y - 3, 4).get(0);
    if finder == () { return; }
    // The first weapon is the plain bomb, which everyone has
    if game.weapons.len() > 1 && random(3) > 0 {
        let weapon = game.weapons[random(1, game.weapons.len() - 1)];
        give_weapon(finder, weapon, 1);
        announce(by_lang("A new weapon!", "Yeni bir silah!"));
    } else {
        set_health(finder, game.players[finder].health + 25);
    }
    play("MB T240 L32 O3 C E G > C");
    []
}

// Bots make for the nearest crate, unless it is far away.
fn goal(game, player) {
    let x = game.players[player].x + 4;
    let near = crates(game).filter(|thing| abs(thing.x - x) < 60);
    near.sort(|one, other| sign(abs(one.x - x) - abs(other.x - x)));
    near.get(0)
}

fn draw_thing(game, thing) {
    set_fill_style(SOLID_FILL, BROWN);
    bar(thing.x - 4, thing.y - 7, thing.x + 4, thing.y);
    set_color(YELLOW);
    rectangle(thing.x - 4, thing.y - 7, thing.x + 4, thing.y);
    line(thing.x - 4, thing.y, thing.x + 4, thing.y - 7);
}
