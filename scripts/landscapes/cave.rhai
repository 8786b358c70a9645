// A crystal cave. The roof is solid too, so a high throw comes to grief.

fn about() {
    #{ name: by_lang("Cave", "Mağara"),
        text: by_lang("A low roof and hardly any wind. Throw low.",
            "Tavan alçak, rüzgâr yok denecek kadar az. Alçaktan at.") }
}

fn settings(s) {
    s.max_wind = 3;
    s
}

fn landscape(game) {
    let rocks = [mix_color(172, 148, 156), mix_color(120, 96, 120),
        mix_color(84, 64, 92), mix_color(56, 44, 72),
        mix_color(36, 28, 52)];
    // The floor has a hollow for each person, and a mound between them
    let gap = if game.players.len() == 4 { 230 / 6.0 } else { 230 / 4.0 };
    let corners = [];
    for corner in 0..11 {
        corners.push(random(150, 163) - corner % 2 * random(16, 28));
    }
    let ground = [];
    let roof = [];
    let shift = random(1000);
    for x in 0..320 {
        let along = (x - 45) / gap + 2;
        let left = corners[trunc(along)];
        let right = corners[trunc(along) + 1];
        let share = (1 - cos(fraction(along) * PI())) / 2;
        let rough = sin((x + shift) / 3.1) + sin((x + shift) / 7.3);
        ground.push(trunc(left + (right - left) * share + rough * 0.7));
        roof.push(trunc(31 + 2 * sin((x + shift) / 23.0) + rough * 0.7));
    }
    // The rock grows darker with depth. The roof is dark, for the scores
    for (depth, band) in [0, 1, 3, 6, 11, 19, 27, 37] {
        let tone = band / 2;
        set_fill_mix(rocks[tone], rocks[tone + 1], band % 2 * 2);
        for (top, x) in ground { bar(x, top + depth, x, 250); }
    }
    for (depth, band) in [0, 2, 4, 7] {
        set_fill_mix(rocks[2 + band / 2], rocks[3 + band / 2],
            band % 2 * 2);
        for (low, x) in roof { bar(x, 0, x, low - depth); }
    }
    for x in range(4, 310, 13) {
        let root = x + random(8);
        spike(root, roof[root] - 2, random(roof[root] + 4, 44), 3,
            rocks[2], rocks[1]);
    }
    let gems = [[mix_color(32, 148, 180), mix_color(148, 244, 240)],
        [mix_color(164, 64, 188), mix_color(244, 164, 244)]];
    for gem in 0..22 {
        let x = random(320);
        let y = random(min(ground[x] + 14, 198), 199);
        let colors = gems[gem % 2];
        spike(x, y, y - random(3, 5), 1, colors[0], colors[1]);
    }
    let crystals = [[mix_color(36, 152, 184), mix_color(152, 248, 244)],
        [mix_color(168, 68, 192), mix_color(248, 168, 248)]];
    // Crystals grow only on the mounds, where nobody starts
    for x in range(45 - gap, 320.0, 2 * gap) {
        let middle = trunc(x) + random(-6, 6);
        let gem = crystals[random(2)];
        for side in [-5, 5, 0] {
            let y = ground[clamp(middle + side, 0, 319)] + 2;
            crystal(middle + side / 2, y, side, 13 - abs(side), gem);
        }
    }
    #{ dirt: rocks[1], soft: crystals[0] + crystals[1] }
}

// A cone of rock that points up or down, lit from the left.
fn spike(x, root, tip, radius, color, light) {
    set_ink(color);
    fill_poly([[x - radius, root], [x, tip], [x + radius, root]]);
    set_ink(light);
    line(x - radius / 2, (root * 3 + tip) / 4, x, tip);
}

// A pointed prism, with a dark face and a bright one.
fn crystal(x, y, lean, height, colors) {
    let top = y - height - random(3);
    for (edge, face) in [2, -2] {
        set_ink(colors[face]);
        fill_poly([[x, y], [x + edge, y], [x + lean + edge, top + 3],
            [x + lean, top]]);
    }
}

fn sky(game) {
    let dark = mix_color(8, 12, 28);
    let dim = mix_color(12, 28, 48);
    let mist = mix_color(24, 64, 84);
    let glow = mix_color(40, 108, 116);
    gradient([dark, dim, mist, glow], 12);
    pillars(5, 7, mix_color(16, 40, 60), mist);
    pillars(2, 13, mix_color(12, 20, 40), mix_color(16, 40, 60));
    for worm in 0..50 {
        put_pixel(random(320), random(40, 100),
            [glow, CYAN][worm % 4 / 3]);
    }
}

// Far cones from above and below. Some have met and become pillars.
fn pillars(count, radius, color, light) {
    for place in 0..count * 3 {
        let x = place * 107 / count + random(24);
        let reach = random(25, 60) + [0, 45, 0][place % 3];
        spike(x, 20, 20 + reach, radius, color, light);
        spike(x, 199, 165 - reach, radius + 5, color, light);
    }
    set_ink(color);
    bar(0, 185, 319, 199);
}

// Water drips from the roof, as long as there is rock to drip from.
fn draw(game) {
    for x in [23, 98, 181, 247, 301] {
        let time = (game.clock + x * 7) % 260;
        let y = 46 + time * time / 60;
        if is_solid(x, 26) && y < ground_at(x, 46) {
            put_pixel(x, y, CYAN);
        }
    }
}
