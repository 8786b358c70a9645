// The rules of the duel. Change a number and save: the game follows from
// the next throw. A mod in scripts/mods/ defines only the functions that
// it wants to change. "game" is the match as it stands: game.wind,
// game.score, game.settings and so on.

// The numbers of the game.
fn settings(s) {
    s.buildings = 10;        // they share the screen's 320 pixels
    s.max_height = 150;      // pixels: three quarters of the screen
    s.gravity = 100.0;       // pixels a second, each second
    s.drag = 0.35;           // how quickly the air takes hold of a bomb
    s.max_wind = 10;
    s.wind_power = 8.0;      // pixels a second for each unit of wind
    s.max_speed = 100;
    s.throw_power = 3.5;     // pixels a second for each unit of speed
    s.crater_diameter = 18;  // pixels
    s.sets_to_win = 2;
    s.flight_seconds = 20;   // no throw lasts longer
    s.start_angle = 55;
    s.start_speed = 50;
    s
}

// The buildings' heights for a new set.
fn skyline(game) {
    let highest = game.settings.max_height;
    let lowest = highest / 5;
    let heights = [];
    for building in 0..game.settings.buildings {
        // Pick a height between the lowest and the highest
        heights.push(lowest + random(highest - lowest + 1));
    }
    heights
}

// The two buildings that the people stand on, counted from 0.
fn places(game) {
    let count = game.settings.buildings;
    let choices = max(count / 3, 1);
    // Give one in the left third and one in the right third
    [random(choices), count - 1 - random(choices)]
}

// The wind for a new turn. A positive wind blows to the right.
fn wind(game) {
    let strength = random(game.settings.max_wind + 1);
    // Heads or tails: is it heads?
    if random(2) == 0 {
        return -strength;
    }
    strength
}

// What a throw sends into the air. A bomb is #{ x, y, vx, vy }.
fn launch(game, bomb) {
    [bomb]
}

// What a bomb does when it meets something. hit.what is "player",
// "building" or "ground".
fn impact(game, bomb, hit) {
    #{ blast: game.settings.crater_diameter }
}

// What follows a throw. hit[0] and hit[1] tell whom the blasts reached.
fn outcome(game, hit) {
    let other = 1 - game.turn;
    // Was nobody hit?
    if !hit[0] && !hit[1] {
        // The turn passes
        return #{ next: other };
    }
    // Were both hit?
    if hit[0] && hit[1] {
        // The set is played again
        return #{ new_set: true, next: other };
    }
    // Whoever was hit loses the set
    let loser = if hit[0] { 0 } else { 1 };
    let scorer = 1 - loser;
    // Does that decide the match?
    if game.score[scorer] + 1 >= game.settings.sets_to_win {
        // The match is won
        return #{ point: scorer, winner: scorer };
    }
    // A new set starts, and the loser throws first
    #{ point: scorer, new_set: true, next: loser }
}
