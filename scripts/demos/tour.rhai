// A tour of the Graph unit, on one screen.

fn main() {
    set_text_style(TRIPLEX_FONT, HORIZ_DIR, 3);
    set_text_justify(CENTER_TEXT, TOP_TEXT);
    set_color(YELLOW);
    out_text_xy(160, 0, by_lang("A tour of BGI", "BGI çizim turu"));

    panel(0, by_lang("Lines", "Çizgiler"));
    for step in 0..=12 {
        set_color(9 + step % 7);
        set_line_style(step % 4, 0, NORM_WIDTH);
        line(0, step * 5, step * 8, 64);
        line(100, 64 - step * 5, 100 - step * 8, 0);
    }

    panel(1, by_lang("Curves", "Eğriler"));
    for step in 1..=6 {
        set_color(8 + step);
        ellipse(50, 32, 0, 360, step * 8, 35 - step * 5);
    }

    panel(2, by_lang("Patterns", "Desenler"));
    for pattern in 0..12 {
        set_fill_style(pattern, 9 + pattern % 7);
        bar(3 + pattern % 4 * 24, 2 + pattern / 4 * 21,
            24 + pattern % 4 * 24, 20 + pattern / 4 * 21);
    }

    panel(3, by_lang("Bars", "Çubuklar"));
    for (height, index) in [18, 34, 26, 50] {
        set_fill_style(SOLID_FILL, 1 + index);
        bar_3d(6 + index * 23, 61 - height, 20 + index * 23, 61, 5, true);
    }

    panel(4, by_lang("Slices", "Dilimler"));
    for (angles, index) in [[0, 70], [70, 200], [200, 280], [280, 360]] {
        set_fill_style(SOLID_FILL, 2 + index);
        sector(50, 32, angles[0], angles[1], 36, 29);
    }

    panel(5, by_lang("Flood fill", "Boyama"));
    draw_poly([[50, 3], [70, 60], [16, 24], [84, 24], [30, 60], [50, 3]]);
    set_fill_style(X_HATCH_FILL, LIGHT_BLUE);
    flood_fill(2, 2, WHITE);
    set_fill_style(SOLID_FILL, YELLOW);
    flood_fill(50, 34, WHITE);
}

// Draws a titled frame, and makes its inside the viewport.
fn panel(number, title) {
    let x = 2 + number % 3 * 106;
    let y = 32 + number / 3 * 84;
    graph_defaults();
    set_text_style(NARROW_FONT, HORIZ_DIR, 1);
    out_text_xy(x + 2, y, title);
    rectangle(x, y + 11, x + 102, y + 77);
    set_view_port(x + 1, y + 12, x + 101, y + 76, true);
}
