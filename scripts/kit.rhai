// What the eight exercises share: their screen, and a few small helpers.
// The screen has a title, a picture from y = 12 to 139, a dialogue, and a
// line of keys.

// Sets the screen up. keys is a list of [key, meaning].
fn start(title, keys) {
    // Draw the title
    draw_box(0, 0, 319, 11, BLUE);
    draw_big(160, 6, title, YELLOW, 1);
    // Draw the line of keys
    draw_box(0, 190, 319, 199, LIGHT_GRAY);
    let x = 3;
    for pair in keys + [["Esc", by_lang("Leave", "Çık")]] {
        draw_text(x, 190, pair[0], RED);
        draw_text(x + pair[0].len() * 6 + 6, 190, pair[1], BLACK);
        // A click or a tap on the words presses the key
        let width = (pair[0].len() + pair[1].len()) * 6 + 6;
        key_spot(x, 188, x + width, 199, pair[0]);
        x += width + 12;
    }
    // Keep printed text under the picture
    text_mode(53);
    window(2, 15, 52, 19);
}

// Clears the picture.
fn draw_stage(color) {
    draw_box(0, 12, 319, 137, color);
    draw_box(0, 138, 319, 138, DARK_GRAY);
}

fn draw_box(x1, y1, x2, y2, color) {
    set_fill_style(SOLID_FILL, color);
    bar(x1, y1, x2, y2);
}

// A box with a light top edge and a shadow.
fn draw_tile(x1, y1, x2, y2, color) {
    draw_box(x1 + 1, y1 + 1, x2 + 1, y2 + 1, BLACK);
    draw_box(x1, y1, x2, y2, color);
    draw_box(x1, y1, x2, y1, WHITE);
}

fn draw_disc(x, y, radius, color) {
    set_color(color);
    set_fill_style(SOLID_FILL, color);
    fill_ellipse(x, y, radius, radius);
}

// Small text, with its top left corner at x, y.
fn draw_text(x, y, text, color) {
    set_color(color);
    set_text_style(NARROW_FONT, HORIZ_DIR, 1);
    set_text_justify(LEFT_TEXT, TOP_TEXT);
    out_text_xy(x, y, text);
}

// Small text, with the middle of its top at x, y.
fn draw_centred(x, y, text, color) {
    draw_text(x - `${text}`.len() * 3, y, text, color);
}

// Small text in a box of so many letters and rows.
fn draw_wrapped(x, y, text, letters, rows, color) {
    let row = "";
    for word in text.split() {
        let is_full = row != "" && row.len() + word.len() > letters;
        if is_full && rows > 1 {
            draw_text(x, y, shortened(row, letters), color);
            y += 10;
            rows -= 1;
            row = "";
        }
        row += word + " ";
    }
    draw_text(x, y, shortened(row, letters), color);
}

// The text, ending in … if it has too many letters.
fn shortened(text, letters) {
    text.trim();
    if text.len() <= letters {
        return text;
    }
    text.sub_string(0, letters - 1) + "…"
}

// Bold text of any size, with its middle at x, y.
fn draw_big(x, y, text, color, size) {
    set_color(color);
    set_text_style(DEFAULT_FONT, HORIZ_DIR, size);
    set_text_justify(CENTER_TEXT, CENTER_TEXT);
    out_text_xy(x, y, text);
}

// Prints one line in a colour.
fn tell(text, color) {
    text_color(color);
    print(text);
    text_color(WHITE);
}

// Says what is wrong with an entry.
fn complain(text) {
    tell(text, LIGHT_RED);
    // A tune's tempo and octave would last into your own next tune
    sound(131);
    delay(55);
    no_sound();
}

// Asks for a line, and gives it without spaces around it.
fn ask(question) {
    tidy(read_line(question))
}

// Asks until the answer is yes or no.
fn wants_another_round() {
    loop {
        let answer = to_lower_tr(ask(
            by_lang("Another round? (Y/n) ", "Bir tur daha? (E/h) ")));
        if answer in ["", "y", "yes", "e", "evet"] {
            return true;
        }
        if answer in ["n", "no", "h", "hayır", "hayir"] {
            return false;
        }
        complain(by_lang("Please answer Y or N.",
            "Lütfen E ya da H yazınız."));
    }
}

// Whether the text is one or more digits and nothing else.
fn is_digits(text) {
    for letter in text {
        if letter < '0' || letter > '9' {
            return false;
        }
    }
    text != ""
}

// The items as one text, with a separator between them.
fn join(items, separator) {
    let text = "";
    for (item, index) in items {
        text += if index == 0 { item } else { separator + item };
    }
    text
}

// The items in a random order. Every order is equally likely.
fn shuffled(items) {
    let result = [];
    while items.len() > 0 {
        result.push(items.remove(random(items.len())));
    }
    result
}

// For tests: whether calling a function ends in an error.
fn fails(action) {
    try {
        action.call();
    } catch {
        return true;
    }
    false
}
