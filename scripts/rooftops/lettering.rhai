// Centred text with a dark rim, which can be read against any sky.

fn small(x, y, text) {
    set_text_style(NARROW_FONT, HORIZ_DIR, 1);
    rimmed(x, y, text, WHITE);
}

fn large(y, text, color, size) {
    set_text_style(DEFAULT_FONT, HORIZ_DIR, size);
    set_text_justify(CENTER_TEXT, TOP_TEXT);
    set_color(BLACK);
    out_text_xy(160 + size / 2, y + size, text);
    rimmed(160, y, text, color);
}

fn rimmed(x, y, text, color) {
    set_text_justify(CENTER_TEXT, TOP_TEXT);
    set_color(BLACK);
    for side in [-1, 1] {
        out_text_xy(x + side, y, text);
        out_text_xy(x, y + side, text);
    }
    set_color(color);
    out_text_xy(x, y, text);
}

// A dark board across the middle of the screen.
fn panel(top, bottom) {
    set_ink(BLACK);
    bar(44, top, 275, bottom);
    set_color(LIGHT_RED);
    rectangle(46, top + 2, 273, bottom - 2);
}
