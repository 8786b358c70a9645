// Rising water. Once everyone has thrown, it climbs at each turn.

fn settings(s) {
    s.rise = 4; // pixels in each turn
    s
}

fn start_round(game) {
    this.dry_turns = game.players.len();
    set_water(min(game.water, 190));
}

fn start_turn(game) {
    this.dry_turns = (this.dry_turns ?? 0) - 1;
    if this.dry_turns < 0 {
        set_water(game.water - game.settings.rise);
    }
}

// Bots make for the highest ground near them.
fn goal(game, player) {
    let me = game.players[player];
    let best = #{ x: me.x + 4, y: me.y + 15 };
    for x in range(max(me.x - 40, 4), min(me.x + 48, 316), 4) {
        let y = ground_at(x, me.y - 30);
        if y < best.y { best = #{ x: x, y: y }; }
    }
    best
}
