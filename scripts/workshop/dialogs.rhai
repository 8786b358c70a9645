// Boxes that wait for an answer, on top of whatever is on the screen.

import "workshop/look" as look;

// Gives the text that was typed, or () after Esc. The complaint says what
// was wrong with the last answer.
fn ask(title, hint, text, complaint) {
    let buttons = two_buttons(by_lang("OK", "Tamam"));
    let cursor = text.len();
    // Typing replaces a suggestion, but adds to an answer that is mended
    let is_marked = complaint == "";
    clear_keys();
    loop {
        draw_frame(title, buttons);
        look::wrapped(152, 184, hint, 56, 2, LIGHT_CYAN);
        look::wrapped(152, 236, complaint, 56, 3, YELLOW);
        draw_field(text, cursor, is_marked);

        let edit = read_edit(text);
        let key = key_of(edit, buttons);
        if key in ["enter", "esc"] {
            let_click_pass();
            return if key == "enter" { tidy(text) } else { () };
        }
        let is_replaced = is_marked && edit.text.len() > text.len();
        text = edit.text.sub_string(
            if is_replaced { text.len() } else { 0 }, 40);
        cursor = min(edit.cursor, text.len());
        is_marked = false;
    }
}

fn draw_field(text, cursor, is_marked) {
    look::fill(152, 212, 336, 18, BLACK);
    key_spot(152, 206, 487, 235, "keyboard");
    if is_marked && text != "" {
        look::fill(155, 214, text.len() * 8 + 2, 14, CYAN);
    }
    look::bold(156, 217, text, WHITE);
    look::fill(156 + cursor * 8, 226, 8, 2, YELLOW);
}

// Whether the user chooses the action.
fn confirm(title, text, action) {
    choose(title, text, two_buttons(action)) == "enter"
}

fn tell(title, text) {
    choose(title, text,
        [look::button(260, 278, 120, "enter", by_lang("OK", "Tamam"))]);
}

fn choose(title, text, buttons) {
    draw_frame(title, buttons);
    look::wrapped(152, 190, text, 56, 7, YELLOW);
    clear_keys();
    loop {
        let key = key_of(read_edit(""), buttons);
        if key in ["enter", "esc"] {
            let_click_pass();
            return key;
        }
    }
}

// Without this, the click that closes a box would paint under it.
fn let_click_pass() {
    do { wait_frame(); } while mouse_hit() || mouse_down();
}

fn key_of(edit, buttons) {
    if edit.key != "click" { return edit.key; }
    look::key_under_mouse(buttons)
}

fn two_buttons(action) {
    [look::button(180, 278, 132, "enter", action),
        look::button(328, 278, 132, "esc", by_lang("Cancel", "Vazgeç"))]
}

fn draw_frame(title, buttons) {
    look::fill(142, 168, 372, 152, BLACK);
    look::fill(134, 160, 372, 152, BLUE);
    look::panel(136, 163, 368, 147, title);
    look::draw_buttons(buttons, "");
}
