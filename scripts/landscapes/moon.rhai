// The Moon: little gravity, no air, and a crater for each person.

fn about() {
    #{ name: by_lang("Moon", "Ay"),
        text: by_lang(
            "Low gravity and no wind. Bombs fly slowly, and far.",
            "Yerçekimi az, rüzgâr yok. Bombalar süzülüp gider.") }
}

fn settings(s) {
    s.gravity = 40.0;
    s.drag = 0.0;
    s.max_wind = 0;
    s.throw_power = 2.0;
    s
}

fn landscape(game) {
    let greys = [mix_color(216, 216, 220), mix_color(168, 168, 180),
        mix_color(124, 124, 140), mix_color(88, 88, 108),
        mix_color(56, 56, 76)];
    // A gentle plain, into which the craters are pressed
    let shift = random(1000);
    let tops = [];
    for x in shift..shift + 320 {
        tops.push(136 + 8 * sin(x / 37.0) + sin(x / 5.0) * 0.7);
    }
    let count = game.players.len();
    let craters = max(count, 3);
    for place in 0..craters {
        let middle = 45 + place * 230 / (craters - 1);
        let radius = random(84, 110) / craters;
        let depth = random(11, 16);
        // Between two people lies a crater on a mountain
        let rim = if count == 2 && place == 1 { 32 }
            else { random(5, 10) };
        for x in 0..320 {
            let out = abs(x - middle) / to_float(radius);
            if out > 2 { continue; }
            let bowl = depth * (1 + cos(min(out * out, 1.0) * PI())) / 2;
            tops[x] += bowl - rim * sqr(min(2.1 - out, 1.0));
        }
    }
    // The dust grows darker with depth, and its layers more level
    for (depth, band) in [0, 2, 4, 7, 12, 17, 24, 31, 39, 48, 56, 64] {
        let tone = band / 3;
        set_fill_mix(greys[tone], greys[tone + 1], [0, 2, 3][band % 3]);
        let follow = 1 - depth / 70.0;
        let level = 132 * (1 - follow) + depth;
        for (top, x) in tops { bar(x, level + top * follow, x, 250); }
    }
    for pit in 0..34 {
        let x = random(320);
        let y = random(trunc(tops[x]) + 18, 199);
        let size = if pit % 4 == 0 { random(6, 10) }
            else { random(2, 4) };
        // Its lower rim catches the light; its upper wall is in shadow
        let tone = clamp(trunc(y - tops[x]) / 22, 0, 1) + 1;
        set_ink(greys[tone]);
        fill_ellipse(x, y + 1, size + 1, size / 2);
        set_ink(greys[4]);
        fill_ellipse(x, y, size, size / 2);
        set_ink(greys[3]);
        fill_ellipse(x + 1, y + 1, size - 2, size / 2 - 1);
    }
    #{ dirt: greys[1] }
}

fn sky(game) {
    let space = mix_color(4, 4, 16);
    gradient([space, space, mix_color(12, 12, 36),
        mix_color(24, 20, 56)], 12);
    // The Milky Way is a slanting band of faint stars
    let faint = mix_color(52, 52, 96);
    for star in 0..600 {
        let x = random(320);
        put_pixel(x, 92 - x / 4 + random(24) + random(24), faint);
    }
    for star in 0..90 {
        let color = [DARK_GRAY, LIGHT_GRAY, LIGHT_BLUE][star % 3];
        put_pixel(random(320), random(28, 130), color);
    }
    earth(random(50, 270), random(54, 64));
    // Far mountains, each with one lit face
    for peak in 0..16 {
        let x = peak * 7 % 16 * 21 + random(12);
        let y = random(100, 118) + peak / 2;
        set_ink(mix_color(28, 28, 48));
        fill_poly([[x - 90, 199], [x, y], [x + 90, 199]]);
        set_ink(mix_color(44, 44, 68));
        fill_poly([[x - 90, 199], [x, y], [x - 3, y + 9], [x + 1, y + 15],
            [x - 20, 199]]);
    }
}

// Waves that cross each other make the lands and the clouds.
fn earth(middle_x, middle_y) {
    let day = [mix_color(40, 96, 204), mix_color(72, 160, 84), WHITE];
    let night = [mix_color(12, 28, 80), mix_color(20, 52, 60),
        mix_color(52, 52, 96)];
    let turn = random(100);
    for y in -15..=15 {
        let half = trunc(sqrt(240 - y * y) * 1.2);
        for x in -half..=half {
            let land = sin(x / 5.0 + turn + sin(y / 2.5))
                + sin(y / 5.0 + turn);
            let cloud = sin(y / 1.7 + 2 * sin(x / 6.0 + turn))
                + sin(x / 4.0 + y / 3.0);
            let kind = if cloud > 1.2 { 2 }
                else if land > 0.5 { 1 } else { 0 };
            let is_day = x + (x + y & 1) * 3 < half / 2 + 2;
            let colors = if is_day { day } else { night };
            put_pixel(middle_x + x, middle_y + y, colors[kind]);
        }
    }
}
