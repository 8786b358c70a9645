// Rooftops at night. The buildings are bars, and their windows are too.

fn about() {
    #{ name: by_lang("City", "Şehir"),
        text: by_lang("Rooftops at night. Mind the towers and the drop.",
            "Gece vakti çatılardasın. Kulelere dikkat et, aşağı düşme.") }
}

fn landscape(game) {
    // A wall's colour, then its lit edge and its shadow
    let paints = [
        [mix_color(136, 68, 60), mix_color(188, 108, 84),
            mix_color(88, 44, 52)],
        [mix_color(60, 96, 116), mix_color(104, 148, 160),
            mix_color(40, 60, 84)],
        [mix_color(140, 116, 96), mix_color(196, 168, 128),
            mix_color(92, 72, 72)]];
    // The buildings are so wide that each spot is the middle of a roof
    let count = max(game.players.len(), 2);
    let between = [0, 0, 8, 4, 3][count];
    let width = 230.0 / between / (count - 1);
    let iron = [LIGHT_RED, mix_color(148, 140, 152),
        mix_color(84, 76, 96)];
    let paint = 0;
    for number in -2..12 {
        let middle = 45 + number * width;
        let is_home = number % between == 0;
        let is_near = (number + 1) % between == 0
            || (number - 1) % between == 0;
        // No tower stands right beside a person
        let roof = if is_home { random(120, 140) }
            else if is_near { random(110, 158) } else { random(96, 130) };
        paint = (paint + random(1, 2)) % 3;
        building(trunc(middle - width / 2), trunc(middle + width / 2) - 2,
            roof, paints[paint]);
        if !is_home && random(3) > 0 {
            clutter(trunc(middle) + random(-6, 6), roof - 1, iron);
        }
    }
    #{ dirt: paints[2][2], soft: iron }
}

fn building(left, right, roof, paint) {
    set_ink(paint[0]);
    bar(left, roof, right, 199);
    // The street is darker than the roofs
    for shade in 1..4 {
        set_fill_mix(paint[0], paint[2], shade);
        bar(left, 152 + shade * 12, right, 199);
    }
    set_ink(paint[2]);
    bar(right - 1, roof, right, 199);
    line(left, roof + 2, right, roof + 2);
    set_ink(paint[1]);
    line(left, roof, left, 199);
    bar(left, roof, right, roof + 1);
    let dark = mix_color(24, 20, 44);
    let glass = [dark, dark, dark, mix_color(255, 216, 112),
        mix_color(240, 160, 72)];
    let step = random(5, 7);
    let margin = 3 + (right - left - 4) % step / 2;
    for y in range(roof + 6, 192, 7) {
        for x in range(left + margin, right - step, step) {
            set_ink(glass[random(5)]);
            bar(x, y, x + step - 4 + step % 2, y + 3);
        }
    }
}

// A water tank or an aerial.
fn clutter(x, roof, paint) {
    set_ink(paint[1]);
    if random(2) == 0 {
        rectangle(x - 2, roof - 3, x + 2, roof);
        bar(x - 3, roof - 8, x + 3, roof - 3);
        set_ink(paint[2]);
        bar(x + 2, roof - 8, x + 3, roof - 3);
        fill_poly([[x - 4, roof - 8], [x, roof - 10], [x + 4, roof - 8]]);
    } else {
        line(x, roof, x, roof - 10);
        line(x - 3, roof - 6, x + 3, roof - 6);
        line(x - 2, roof - 8, x + 2, roof - 8);
        put_pixel(x, roof - 11, paint[0]);
    }
}

fn sky(game) {
    let night = mix_color(24, 32, 84);
    let haze = mix_color(44, 60, 120);
    let glow = mix_color(80, 96, 152);
    gradient([mix_color(4, 4, 24), mix_color(12, 16, 52), night, haze,
        glow, mix_color(136, 128, 168)], 6);
    for star in 0..50 {
        let color = [DARK_GRAY, LIGHT_GRAY][star % 2];
        put_pixel(random(320), random(28, 72), color);
    }
    // A crescent: each row of a disc, less the same row moved aside
    let moon = random(30, 290);
    set_ink(mix_color(255, 216, 112));
    for y in -7..=7 {
        let half = sqrt(56 - y * y) * 1.2;
        line(moon - half, 46 + y, moon - half * 0.4, 46 + y);
    }
    let far = mix_color(36, 44, 96);
    towers(110, far, glow);
    mosque(random(60, 260), 100, far);
    towers(126, mix_color(20, 24, 60), mix_color(140, 116, 96));
    #{ clouds: [night, haze, glow] }
}

// A row of far buildings.
fn towers(level, color, light) {
    set_ink(color);
    for x in range(-4, 320, 11) {
        let roof = level + random(-10, 16);
        bar(x, roof, x + random(10, 14), 199);
        for pane in 0..8 {
            let y = roof + 3 + random(12) * 4;
            put_pixel(x + 2 + random(3) * 3, y, light);
        }
    }
}

fn mosque(x, y, color) {
    set_ink(color);
    fill_ellipse(x, y - 10, 11, 9);
    fill_ellipse(x, y, 20, 10);
    line(x, y, x, y - 23);
    bar(x - 25, y, x + 25, 199);
    for side in [x - 24, x + 24] {
        bar(side - 1, y - 26, side + 1, y);
        line(side - 2, y - 19, side + 2, y - 19);
        line(side, y - 32, side, y);
    }
}
