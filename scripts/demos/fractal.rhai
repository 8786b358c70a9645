// A fractal tree: each branch is a smaller tree. It sways in the wind.

const DEPTH = 8;
const SHRINK = 0.74;

fn main() {
    let spread = 24;
    let frame = 0;
    while !key_down("esc") {
        if key_down("up") { spread += 1; }
        if key_down("down") { spread -= 1; }

        // Draw on the hidden page, then show it, so that nothing flickers
        set_active_page(frame % 2);
        set_bk_color(rgb(0, 0, 64));
        clear_device();
        branch(160, 188, 90, 48, DEPTH, spread,
            sin(frame / 40.0) * 3);
        set_color(WHITE);
        set_text_style(NARROW_FONT, HORIZ_DIR, 1);
        out_text_xy(4, 190,
            by_lang("↑↓ Spread   Esc Leave", "↑↓ Açıklık   Esc Çık"));
        set_visual_page(frame % 2);
        frame += 1;
        wait_frame();
    }
    halt();
}

fn branch(x, y, degrees, length, depth, spread, sway) {
    let tip_x = x + cos(to_radians(degrees)) * length;
    let tip_y = y - sin(to_radians(degrees)) * length;
    set_color(if depth > 3 { BROWN } else if depth > 0 { GREEN }
        else { LIGHT_GREEN });
    set_line_style(SOLID_LN, 0,
        if depth > 5 { THICK_WIDTH } else { NORM_WIDTH });
    line(x, y, tip_x, tip_y);
    // The function calls itself twice, until the twigs are reached
    if depth > 0 {
        for turn in [spread, -spread] {
            branch(tip_x, tip_y, degrees + turn + sway,
                length * SHRINK, depth - 1, spread, sway);
        }
    }
}
