// A storm: the wind is stronger, and it shifts while the bomb flies.

fn settings(s) {
    s.max_wind = 15;
    s
}

// Called at each tick of a flight. It gives the wind.
fn gust(game) {
    // Three times a second, the wind changes by up to 4
    if game.flight_ticks % 20 != 19 {
        return game.wind;
    }
    let limit = game.settings.max_wind;
    max(-limit, min(game.wind + random(9) - 4, limit))
}

// Rain, which leans with the wind.
fn draw(game) {
    set_color(rgb(102, 153, 191));
    for drop in 0..40 {
        let y = (random(200) + game.flight_ticks * 4) % 200;
        let x = (random(320) + y * game.wind / 12 + 640) % 320;
        line(x, y, x + game.wind / 3, y + 4);
    }
}
