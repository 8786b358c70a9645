// Green hills. The ground is one height for each column of the screen,
// and layers of grass and soil are painted down from there.

fn about() {
    #{ name: by_lang("Hills", "Tepeler"),
        text: by_lang("Green slopes and soft soil. Throw high, or dig.",
            "Yeşil yamaçlar, yumuşak toprak. Ya aşırt ya da kaz.") }
}

fn landscape(game) {
    // Corners are valleys and hilltops by turns, joined by smooth curves
    let gap = if game.players.len() == 4 { 230 / 6.0 } else { 230 / 4.0 };
    let corners = [];
    for corner in 0..11 {
        let rise = corner % 2 * gap * (0.35 + random() * 0.35);
        corners.push(random(138, 154) - rise);
    }
    let tops = [];
    for x in 0..320 {
        let along = (x - 45) / gap + 2;
        let left = corners[trunc(along)];
        let right = corners[trunc(along) + 1];
        let share = (1 - cos(fraction(along) * PI())) / 2;
        tops.push(trunc(left + (right - left) * share));
    }
    let leaf = mix_color(132, 204, 72);
    let grass = mix_color(68, 156, 56);
    let moss = mix_color(36, 104, 52);
    let soil = mix_color(132, 88, 52);
    let clay = mix_color(164, 116, 68);
    let loam = mix_color(96, 60, 44);
    let rock = mix_color(60, 44, 44);
    // Each layer is its depth, and the blend that paints it
    for layer in [[0, leaf, leaf, 0], [2, grass, leaf, 2],
            [3, grass, grass, 0], [7, grass, moss, 2], [9, moss, moss, 0],
            [11, loam, soil, 2], [14, soil, soil, 0], [22, soil, clay, 2],
            [25, clay, soil, 1], [30, soil, soil, 0], [38, soil, loam, 2],
            [43, loam, loam, 0], [54, loam, rock, 2],
            [64, rock, loam, 1]] {
        set_fill_mix(layer[1], layer[2], layer[3]);
        // Deep layers follow the surface less closely
        let follow = 1 - layer[0] / 110.0;
        let level = 140 * (1 - follow) + layer[0];
        for (top, x) in tops { bar(x, level + top * follow, x, 250); }
    }
    for stone in 0..45 {
        let x = random(320);
        let y = random(tops[x] + 22, 199);
        set_ink(rock);
        fill_ellipse(x, y, random(1, 3), 1);
        set_ink(clay);
        line(x - 1, y - 1, x, y - 1);
    }
    for flower in 0..36 {
        let x = random(320);
        put_pixel(x, tops[x] + random(2, 7), [WHITE, YELLOW][random(2)]);
    }
    let bark = mix_color(92, 58, 40);
    let greens = [mix_color(32, 100, 52), mix_color(64, 152, 56),
        mix_color(128, 200, 72)];
    // Trees grow only on the hilltops, where nobody starts
    for x in range(45 + gap, 275.0, 2 * gap) {
        let root = trunc(x) + random(-9, 9);
        tree(root, tops[root], bark, greens);
    }
    // Soft colours are only scenery: they stop no walk and no bomb
    #{ dirt: soil, soft: greens + [bark] }
}

// A trunk, and clumps of leaves that grow lighter towards the sun.
fn tree(x, y, bark, greens) {
    set_ink(bark);
    bar(x - 1, y - 9, x + 1, y + 2);
    set_ink(greens[0]);
    fill_ellipse(x, y - 12, 7, 5);
    for (green, light) in greens {
        set_ink(green);
        for clump in 0..7 {
            fill_ellipse(x + random(-5, 5 - 2 * light),
                y - random(10 + 2 * light, 16), 3 - light, 2 - light / 2);
        }
    }
}

fn sky(game) {
    let haze = mix_color(112, 160, 204);
    gradient([mix_color(16, 28, 84), mix_color(24, 48, 120),
        mix_color(40, 80, 156), mix_color(68, 116, 184), haze], 7);
    let sun = random(40, 280);
    set_ink(mix_color(68, 116, 184));
    fill_ellipse(sun, 50, 13, 11);
    set_ink(mix_color(255, 228, 140));
    fill_ellipse(sun, 50, 10, 8);
    ridge(98, 16, mix_color(60, 96, 152), 0);
    ridge(116, 9, mix_color(44, 84, 120), 0);
    ridge(132, 7, mix_color(28, 64, 80), 70);
    #{ clouds: [mix_color(68, 116, 184), haze, mix_color(160, 192, 224)] }
}

// A far range of hills, with fir trees along it.
fn ridge(level, height, color, firs) {
    let shift = random(1000);
    let tops = [];
    set_ink(color);
    for x in shift..shift + 320 {
        let wave = sin(x / 31.0) + sin(x / 13.0) / 3 + sin(x / 4.7) / 12;
        tops.push(level + wave * height);
        bar(x - shift, tops[-1], x - shift, 199);
    }
    for fir in 0..firs {
        let x = random(320);
        let y = tops[x] + 1;
        fill_poly([[x - 2, y], [x, y - random(4, 8)], [x + 2, y]]);
    }
}
