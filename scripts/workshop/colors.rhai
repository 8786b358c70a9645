// The sprite editor's colours: a page of 16 swatches, the whole palette,
// and the colours that a PNG brings.

import "workshop/desk" as desk;
import "workshop/dialogs" as dialogs;
import "workshop/history" as history;
import "workshop/look" as look;
import "workshop/pieces" as pieces;

export const SWATCHES = #{ x: 512, y: 62, width: 120, height: 100 };
const ALL = #{ x: 160, y: 80, width: 320, height: 288 };
// The editor itself is drawn with the entries below it.
const FIRST_OWN = 32;

// The swatches are the page's 16 colours, and then clear.
fn color_at(editor, index) {
    if index < 16 { editor.page * 16 + index } else { TRANSPARENT }
}

fn step(editor, by) {
    let count = if editor.page == 15 { 16 } else { 17 };
    let index = if editor.brush == TRANSPARENT { count - 1 }
        else { editor.brush % 16 };
    desk::take_brush(editor,
        color_at(editor, (index + by + count) % count));
}

fn point_at(editor) {
    if mouse_wheel() != 0 { step(editor, mouse_wheel().sign()); }
    if mouse_hit() {
        let column = (mouse_x() - SWATCHES.x) / 30;
        let row = (mouse_y() - SWATCHES.y) / 20;
        desk::take_brush(editor, color_at(editor, row * 4 + column));
    }
}

fn draw(editor) {
    if editor.brush != TRANSPARENT { editor.page = editor.brush / 16; }
    look::panel(504, 46, 136, 126, by_lang("Colours", "Renkler"));
    for index in 0..17 {
        let color = color_at(editor, index);
        let x = SWATCHES.x + index % 4 * 30 + 2;
        let y = SWATCHES.y + index / 4 * 20 + 2;
        let width = if index < 16 { 26 } else { 116 };
        swatch(x, y, width, 16, color, color == editor.brush);
        if index == 16 {
            look::small(x + 42, y + 3, by_lang("Clear", "Saydam"), WHITE);
        }
    }
}

fn swatch(x, y, width, height, color, is_chosen) {
    if color == TRANSPARENT { look::checks(x, y, width, height); }
    else { look::fill(x, y, width, height, color); }
    look::outline(x, y, width, height, BLACK);
    if is_chosen {
        look::outline(x - 1, y - 1, width + 2, height + 2, WHITE);
        look::outline(x - 2, y - 2, width + 4, height + 4, WHITE);
    }
}

// Shows all 256, until the user is done with them.
fn choose(editor) {
    let buttons = [
        look::button(180, 384, 132, "enter", by_lang("OK", "Tamam")),
        look::button(328, 384, 132, "e", by_lang("Change", "Değiştir"))];
    loop {
        look::panel(144, 60, 352, 356,
            by_lang("Colour ", "Renk ") + editor.brush);
        for color in 0..256 {
            swatch(ALL.x + color % 16 * 20 + 2,
                ALL.y + color / 16 * 18 + 2, 16, 14, color,
                color == editor.brush);
        }
        look::draw_buttons(buttons, "");
        let edit = read_edit("");
        let key = if edit.text != "" { edit.text.to_lower() }
            else { dialogs::key_of(edit, buttons) };
        let color = editor.brush;
        switch key {
            "left" => color -= 1,
            "right" => color += 1,
            "up" => color -= 16,
            "down" => color += 16,
            "e" => change(editor),
            "enter" | "esc" => return dialogs::let_click_pass(),
            "" if look::has_mouse(ALL) => color =
                (mouse_y() - ALL.y) / 18 * 16 + (mouse_x() - ALL.x) / 20
        }
        desk::take_brush(editor, (color + 256) % 256);
    }
}

// Gives the brush's entry another colour, in this file's palette.
fn change(editor) {
    let title = by_lang("Change the colour", "Rengi değiştir");
    if editor.brush !in FIRST_OWN..TRANSPARENT {
        return dialogs::tell(title, by_lang(
            "The first two rows stay as they are. Choose one below them.",
            "İlk iki sıra değişmez. Daha aşağıdan bir renk seçin."));
    }
    let entry = `${editor.brush}`;
    let complaint = "";
    loop {
        try {
            let before = load_palette(editor.work.file)
                .filter(|number, color| number == entry);
            let text = dialogs::ask(title, by_lang(
                "Red, green and blue in hexadecimal, such as FF8800.",
                "Onaltılık olarak kırmızı, yeşil, mavi: FF8800 gibi."),
                before.get(entry) ?? "", complaint);
            if text == () { return; }
            text.remove("#");
            if text.len() != 6 || text.to_lower().to_chars()
                    .some(|digit| digit !in "0123456789abcdef") {
                complaint = by_lang("Write six of 0-9 and A-F.",
                    "0-9 ve A-F arasından altı karakter yazın.");
                continue;
            }
            let after = #{};
            after[entry] = text;
            history::change_list(editor.work, "palette", before, after);
            return;
        } catch (why) {
            if complaint == `${why}` { return; }
            complaint = `${why}`;
        }
    }
}

// Makes a sprite of a PNG. Its colours go into the file's palette.
fn bring_png(work) {
    let title = by_lang("Bring in a PNG", "PNG al");
    let file = "";
    let complaint = "";
    loop {
        file = dialogs::ask(title, by_lang(
            "Its name in the pictures folder? A file has room for 223 "
            + "colours. A PNG with more gets the nearest ones.",
            "pictures klasöründeki adı nedir? Dosyaya 223 renk sığar; "
            + "fazlası varsa en yakın renkler kullanılır."),
            file, complaint);
        if file == () { return; }
        try {
            let picture = load_image(file);
            if max(image_width(picture), image_height(picture)) > 256 {
                throw by_lang("A sprite has at most 256 pixels a side.",
                    "Sprite'ın kenarı en çok 256 piksel olabilir.");
            }
            let name = pieces::ask_name(work, title, file - ".png");
            if name != () { pieces::add(work, name, picture); }
            return;
        } catch (why) {
            complaint = `${why}`;
        }
    }
}
