// Dunes and striped mesas, with pyramids far away.

fn about() {
    #{ name: by_lang("Desert", "Çöl"),
        text: by_lang("Soft dunes, and walls of red rock to throw over.",
            "Kum tepeleri ve kızıl kayalar. Bombayı üstlerinden aşır.") }
}

fn landscape(game) {
    let sands = [mix_color(252, 220, 148), mix_color(232, 180, 104),
        mix_color(200, 140, 80), mix_color(160, 100, 64),
        mix_color(116, 68, 56)];
    let shift = random(1000);
    let tops = [];
    for x in shift..shift + 320 {
        tops.push(trunc(153 + 7 * sin(x / 27.0) + 2 * sin(x / 12.0)));
    }
    // The mesas come first, so that the sand covers their feet
    let count = game.players.len();
    let walls = max(count - 1, 2);
    for wall in 0..walls {
        let middle = 45 + (2 * wall + 1) * 115 / walls;
        if count == 2 { middle += [1, -1][wall] * random(5, 25); }
        mesa(middle, random(98, 126), random(24, 40) / walls - walls + 2);
    }
    // The sand grows darker with depth
    for (depth, band) in [0, 2, 5, 12, 18, 26, 33, 42] {
        let tone = band / 2;
        set_fill_mix(sands[tone], sands[tone + 1], band % 2 * 2);
        for (top, x) in tops { bar(x, top + depth, x, 250); }
    }
    for ripple in 0..40 {
        let x = random(320);
        let depth = random(9, 40);
        set_color(sands[depth / 14]);
        ellipse(x, tops[x] + depth, 40, 140, random(4, 8), 2);
    }
    let greens = [mix_color(36, 92, 60), mix_color(96, 164, 76)];
    for x in [random(8, 22), random(297, 311)] {
        cactus(x, tops[x] + 1, random(13, 18), greens);
    }
    #{ dirt: sands[1], soft: greens }
}

// A table of rock, painted row by row. It widens towards its foot.
fn mesa(middle, top, radius) {
    let rocks = [mix_color(224, 136, 84), mix_color(188, 96, 64),
        mix_color(148, 68, 56), mix_color(100, 48, 56)];
    let tone = 0;
    let ledge = 0;
    for y in top..170 {
        // Does a new stripe begin here?
        if y > top + 1 && random(3) == 0 {
            tone = random(3);
            ledge = random(3);
        }
        let half = radius + ledge + sqr(y - top) * 14 / sqr(170 - top);
        set_ink(rocks[tone]);
        line(middle - half, y, middle + half, y);
        set_fill_mix(rocks[tone], rocks[tone + 1], 2);
        bar(middle + half / 5, y, middle + half, y);
        set_ink(rocks[tone + 1]);
        line(middle + half / 2 + ledge, y, middle + half, y);
    }
    set_ink(rocks[3]);
    for crack in 0..5 {
        let x = middle + random(2 - radius, radius - 2);
        let y = top + random(4, 30);
        line(x, y, x, y + random(2, 6));
    }
}

// The same shape twice: its shadow, and then its light a pixel aside.
fn cactus(x, y, height, greens) {
    for green in greens {
        set_ink(green);
        bar(x, y - height, x + 1, y);
        draw_poly([[x - 3, y - 11], [x - 3, y - 6], [x, y - 5]]);
        draw_poly([[x + 4, y - 13], [x + 4, y - 9], [x, y - 8]]);
        x -= 1;
    }
}

fn sky(game) {
    let teal = mix_color(44, 104, 124);
    let sage = mix_color(104, 140, 132);
    let amber = mix_color(204, 168, 120);
    gradient([mix_color(8, 20, 48), mix_color(16, 44, 76),
        mix_color(24, 72, 104), teal, sage, amber], 7);
    // The sun sets on one side, and the pyramids stand on the other
    let side = random(2) * 2 - 1;
    set_ink(amber);
    let sun = 160 + side * random(60, 110);
    fill_ellipse(sun, 92, 17, 14);
    set_ink(mix_color(255, 228, 160));
    fill_ellipse(sun, 92, 14, 12);
    for (size, place) in [18, 32, 22] {
        let x = 160 - side * (66 + place * 32);
        let top = [x, 132 - size];
        set_ink(mix_color(84, 72, 96));
        fill_poly([[x - size * 1.3, 134], top, [x + size * 1.3, 134]]);
        set_ink(mix_color(148, 116, 112));
        fill_poly([[x + side * size * 1.3, 134], top,
            [x + side * 6, 134]]);
    }
    dunes(129, mix_color(104, 80, 96));
    dunes(139, mix_color(68, 52, 76));
    #{ clouds: [teal, sage, amber] }
}

// A far row of dunes, with sharp crests.
fn dunes(level, color) {
    let shift = random(1000);
    set_ink(color);
    for x in 0..320 {
        bar(x, level - 4 + 8 * abs(sin((x + shift) / 29.0)), x, 199);
    }
}
