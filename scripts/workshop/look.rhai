// How the editors look: Turbo Vision's panels and buttons, on 640x480.
// A box is #{ x, y, width, height }. A button is a box with a label and
// the key that a click on it stands for.

import "kit" as kit;

fn box(x, y, width, height) {
    #{ x: x, y: y, width: width, height: height }
}

fn button(x, y, width, key, label) {
    box(x, y, width, 17) + #{ key: key, label: label }
}

fn has_mouse(box) {
    mouse_x() in box.x..box.x + box.width
        && mouse_y() in box.y..box.y + box.height
}

// The key of the button that the mouse is on, or "".
fn key_under_mouse(buttons) {
    for button in buttons {
        if has_mouse(button) { return button.key; }
    }
    ""
}

fn fill(x, y, width, height, color) {
    set_ink(color);
    bar(x, y, x + width - 1, y + height - 1);
}

fn outline(x, y, width, height, color) {
    set_ink(color);
    rectangle(x, y, x + width - 1, y + height - 1);
}

// Black inside white shows on any colour.
fn highlight(x, y, width, height) {
    outline(x, y, width, height, BLACK);
    outline(x - 1, y - 1, width + 2, height + 2, WHITE);
}

// Grey checks, which stand for "clear".
fn checks(x, y, width, height) {
    set_bk_color(18);
    set_fill_pattern([240, 240, 240, 240, 15, 15, 15, 15], 19);
    bar(x, y, x + width - 1, y + height - 1);
}

// Until unclip(), 0, 0 is the box's corner, and nothing spills out.
fn clip(box) {
    set_view_port(box.x, box.y, box.x + box.width - 1,
        box.y + box.height - 1, true);
}

fn unclip() {
    set_view_port(0, 0, 639, 479, true);
}

// Letters of 8x8.
fn bold(x, y, text, color) {
    set_color(color);
    set_text_style(DEFAULT_FONT, HORIZ_DIR, 1);
    out_text_xy(x, y, text);
}

// Letters of 6x10.
fn small(x, y, text, color) {
    set_color(color);
    set_text_style(NARROW_FONT, HORIZ_DIR, 1);
    out_text_xy(x, y, text);
}

// Small text in so many rows of so many letters.
fn wrapped(x, y, text, letters, rows, color) {
    let lines = wrap_text(text, letters);
    for (words, row) in lines.extract(0, rows) {
        let is_cut = row == rows - 1 && lines.len() > rows;
        small(x, y + row * 11, words + if is_cut { "…" } else { "" },
            color);
    }
}

// A picture in the middle of a square, shrunk if it would not fit.
fn thumbnail(x, y, size, picture) {
    let width = image_width(picture);
    let height = image_height(picture);
    let scale = min(1.0, size.to_float() / max(width, height));
    put_sprite(x + (size - width * scale) / 2,
        y + (size - height * scale) / 2, picture, #{ scale: scale });
}

// Blue, with a double frame and a title.
fn panel(x, y, width, height, title) {
    fill(x, y, width, height, BLUE);
    outline(x + 2, y + 4, width - 4, height - 6, LIGHT_CYAN);
    outline(x + 4, y + 6, width - 8, height - 10, LIGHT_CYAN);
    title = kit::shortened(title, width / 8 - 4);
    let left = x + width / 2 - title.len() * 4;
    fill(left - 6, y, title.len() * 8 + 12, 10, BLUE);
    bold(left, y + 2, title, WHITE);
}

// The button whose key is "chosen" stays down.
fn draw_buttons(buttons, chosen) {
    for b in buttons {
        let face = if b.key == chosen { YELLOW }
            else if has_mouse(b) { WHITE } else { LIGHT_GRAY };
        let is_down = b.key == chosen || face == WHITE && mouse_down();
        let x = b.x + if is_down { 1 } else { 0 };
        let y = b.y + x - b.x;
        fill(b.x + 2, b.y + 2, b.width, b.height, BLACK);
        fill(x, y, b.width, b.height, face);
        let cap = key_cap(b.key);
        if b.label == "" { x += b.width / 2 - 9; }
        bold(x + 5, y + 5, cap, RED);
        small(x + cap.len() * 8 + 9, y + 4, b.label, BLACK);
        if "icon" in b { put_sprite(x + b.width - 14, y + 4, b.icon); }
    }
}

// What is written on a key.
fn key_cap(key) {
    switch key {
        "delete" => "Del",
        "enter" => "Enter",
        "esc" => "Esc",
        "pageup" => "▲",
        "pagedown" => "▼",
        "space" => "►",
        "shift+left" | "ctrl+left" => "←",
        "shift+right" | "ctrl+right" => "→",
        "shift+up" | "ctrl+up" => "↑",
        "shift+down" | "ctrl+down" => "↓",
        _ => key.to_upper()
    }
}

// The desktop, the title, and the grey line of [key, meaning] pairs.
fn backdrop(kind, keys) {
    set_fill_mix(BLUE, BLACK, 2);
    bar(0, 0, 639, 479);
    fill(0, 0, 640, 18, LIGHT_GRAY);
    bold(8, 5, switch kind {
        "sprite" => by_lang("Sprite editor", "Sprite düzenleyici"),
        "map" => by_lang("Map editor", "Harita düzenleyici"),
        _ => by_lang("Sound editor", "Ses düzenleyici")
    }, RED);
    fill(0, 464, 640, 16, LIGHT_GRAY);
    let x = 8;
    for pair in keys {
        // A click or a tap on the words presses the key
        let width = pair[0].len() * 8 + 5 + pair[1].len() * 6;
        key_spot(x, 460, x + width, 479, pair[0]);
        bold(x, 468, pair[0], RED);
        x += pair[0].len() * 8 + 5;
        small(x, 467, pair[1], BLACK);
        x += pair[1].len() * 6 + 12;
    }
}
