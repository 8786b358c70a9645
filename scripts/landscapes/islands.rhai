// Islands at sunset: one for each person, and the sea all around.

fn about() {
    #{ name: by_lang("Islands", "Adalar"),
        text: by_lang("An island each, and nobody can swim.",
            "Herkesin bir adası var ama yüzme bilen yok.") }
}

fn landscape(game) {
    let count = game.players.len();
    let radius = [0, 62, 62, 53, 37][count];
    for place in 0..count {
        let x = 45 + place * 230 / max(count - 1, 1);
        island(x, random(134, 148), radius + random(-2, 0));
    }
    // Two people have a steep rock between them
    if count <= 2 {
        island(random(152, 168), random(112, 128), random(36, 42));
    }
    #{ water: 178, dirt: mix_color(228, 196, 128), soft: palm_colors(),
        water_colors: [mix_color(16, 60, 108), mix_color(28, 108, 148),
            mix_color(148, 212, 216)] }
}

fn island(middle, peak, radius) {
    let leaf = mix_color(132, 200, 76);
    let grass = mix_color(56, 144, 64);
    let moss = mix_color(24, 92, 60);
    let sand = mix_color(228, 196, 128);
    let stone = mix_color(176, 128, 88);
    let shade = mix_color(120, 84, 72);
    let deep = mix_color(72, 56, 64);
    // Flat in the middle, then a slope, a beach and the sea bed
    let tops = [];
    for x in middle - radius - 5..=middle + radius + 5 {
        let out = abs(x - middle) / to_float(radius);
        let share = (1 - cos(min(out * out * 1.2, 1.0) * PI())) / 2;
        let drop = (173 - peak) * share + sqr(max(out - 0.85, 0.0)) * 300;
        tops.push(trunc(peak + drop + sin(x / 3.0) * out));
    }
    let left = middle - radius - 5;
    // Each layer is its depth, and the blend that paints it
    for layer in [[0, sand, sand, 0], [9, sand, stone, 2],
            [12, stone, stone, 0], [20, stone, shade, 2],
            [25, shade, shade, 0], [31, shade, stone, 1],
            [37, shade, deep, 2], [46, deep, shade, 1]] {
        set_fill_mix(layer[1], layer[2], layer[3]);
        let depth = layer[0];
        for (top, i) in tops {
            bar(left + i, top + depth, left + i, 300);
        }
    }
    // Grass keeps away from the salt water
    for (top, i) in tops {
        let thickness = min((168 - top) / 2, 7) + random(2);
        if thickness < 1 { continue; }
        for layer in [[moss, thickness + 1], [grass, thickness - 1]] {
            set_ink(layer[0]);
            line(left + i, top, left + i, top + layer[1]);
        }
        put_pixel(left + i, top, leaf);
    }
    for crack in 0..radius / 2 {
        let i = random(12, tops.len() - 16);
        let y = tops[i] + random(16, 50);
        set_ink([deep, stone][crack % 2]);
        line(left + i, y, left + i + random(1, 3), y);
    }
    // The palm stands on the slope, and leans away from the person
    let side = if middle < 100 { -1 } else if middle > 220 { 1 }
        else { random(2) * 2 - 1 };
    let root = middle + side * (radius / 4 + 11);
    palm(root, tops[root - left] + 1, side);
}

// Two greens, and the bark.
fn palm_colors() {
    [mix_color(52, 140, 64), mix_color(128, 196, 76),
        mix_color(116, 80, 68)]
}

fn palm(x, y, lean) {
    let greens = palm_colors();
    let bark = greens.pop();
    let height = random(15, 20);
    set_ink(bark);
    for up in 0..height {
        let bend = lean * 6 * up * up / (height * height);
        line(x + bend - 1, y - up, x + bend + 1, y - up);
    }
    // Each leaf is how far it reaches, and how far its tip hangs
    for (green, lift) in greens {
        set_ink(green);
        for leaf in [[-10, 3], [-8, -3], [-5, 6], [1, -5], [6, 6],
                [8, -3], [10, 3]] {
            move_to(x + lean * 6, y - height - lift);
            line_rel(leaf[0] / 2, leaf[1] / 2 - 2);
            line_rel(leaf[0] / 2, leaf[1] / 2 + 2);
        }
    }
}

fn sky(game) {
    let rose = mix_color(156, 92, 132);
    let glow = mix_color(224, 128, 108);
    let gold = mix_color(255, 204, 120);
    let dusk = mix_color(88, 76, 136);
    gradient([mix_color(8, 20, 60), mix_color(20, 40, 92),
        mix_color(44, 60, 120), dusk, rose, glow], 7);
    // The sun sets between two islands, so that it hides nobody
    let aside = if game.players.len() == 4 { 77 } else { 52 };
    let sun = 160 + [-aside, aside][random(2)] + random(-6, 6);
    set_ink(glow);
    fill_ellipse(sun, 139, 22, 18);
    set_ink(gold);
    fill_ellipse(sun, 139, 17, 14);
    set_ink(dusk);
    for far in 0..4 {
        let x = sun + [-1, 1][far % 2] * random(55, 170);
        let y = random(132, 141);
        fill_poly([[x - 30, 146], [x - 8, y], [x, y + 3], [x + 7, y + 1],
            [x + 28, 146]]);
    }
    // The far sea, with the sun's path across it
    for band in 0..4 {
        set_fill_mix(mix_color(44, 60, 120), mix_color(16, 60, 108),
            band);
        bar(0, 146 + band * 8, 319, 199);
    }
    for y in 146..178 {
        let x = sun + random(-9, 9);
        set_ink([gold, glow, rose][y % 3]);
        line(x - random(9), y, x + random(9), y);
        set_ink(dusk);
        x = random(320);
        line(x, y, x + random(3, 12), y);
    }
    #{ clouds: [dusk, rose, glow] }
}

// Three gulls cross the sky.
fn draw(game) {
    set_color(LIGHT_GRAY);
    for gull in 0..3 {
        let x = (game.clock / 6 + gull * 13) % 500 - 40;
        let y = 62 + gull * 7 % 11;
        let wing = y - (game.clock / 14 + gull) % 3;
        draw_poly([[x - 3, wing], [x - 1, y - 1], [x, y], [x + 1, y - 1],
            [x + 3, wing]]);
    }
}
