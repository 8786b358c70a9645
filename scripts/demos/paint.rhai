// A paint program. Draw with the mouse, and pick a colour from the strip
// below.

const STRIP = 176; // the paper ends here

fn main() {
    let color = RED;
    let was_down = false;
    clear_paper();
    loop {
        draw_tools(color);
        let is_down = mouse_down();
        if is_down && mouse_y() >= STRIP {
            color = mouse_x() / 20;
        } else if is_down {
            // Join the points, so that a quick stroke has no gaps
            if !was_down { move_to(mouse_x(), mouse_y()); }
            set_color(color);
            set_line_style(SOLID_LN, 0, THICK_WIDTH);
            line_to(mouse_x(), mouse_y());
        }
        was_down = is_down;

        switch if key_pressed() { read_key().to_lower() } else { "" } {
            "esc" => halt(),
            "delete" => clear_paper(),
            "f" | "d" => {
                set_fill_style(SOLID_FILL, color);
                flood_fill(mouse_x(), mouse_y(), color);
            }
            "s" | "k" => {
                save_image("painting",
                    get_image(0, 0, 319, STRIP - 1));
                play("MB T255 O3 L16 C G");
            }
            "o" | "a" => {
                try {
                    put_image(0, 0, load_image("painting"));
                } catch {
                    // Nothing has been saved yet
                    play("MB T120 O1 C16");
                }
            }
        }
        wait_frame();
    }
}

fn clear_paper() {
    set_fill_style(SOLID_FILL, WHITE);
    bar(0, 0, 319, STRIP - 1);
}

fn draw_tools(chosen) {
    set_fill_style(SOLID_FILL, LIGHT_GRAY);
    bar(0, STRIP, 319, 199);
    for color in 0..16 {
        // The chosen colour stands taller
        set_fill_style(SOLID_FILL, color);
        bar(color * 20, STRIP + if color == chosen { 0 }
            else { 5 }, color * 20 + 19, 188);
    }
    set_color(BLACK);
    set_text_style(NARROW_FONT, HORIZ_DIR, 1);
    out_text_xy(3, 190,
        by_lang("F Fill  S Save  O Open  Del Clear  Esc Leave",
        "D Doldur  K Kaydet  A Aç  Del Sil  Esc Çık"));
}
