// The sprite editor. What it shares with the map editor is in workshop/;
// here are the frames, the previews, and flipping and turning.

import "workshop/colors" as colors;
import "workshop/desk" as desk;
import "workshop/frame" as frame;
import "workshop/history" as history;
import "workshop/look" as look;
import "workshop/marks" as marks;
import "workshop/pieces" as pieces;
import "workshop/view" as view;

fn main() {
    let editor = desk::open("sprite",
        view::create(look::box(144, 60, 352, 366),
            [1, 2, 3, 4, 5, 7, 11, 14, 22, 32, 44], ()), YELLOW);
    editor.page = 0;
    let buttons = desk::buttons() + marks::buttons(310) + own_buttons();
    loop {
        draw(editor, buttons);
        wait_frame();
        for key in desk::read_keys(buttons) {
            desk::press(editor, key);
            editor.press(key);
        }
        desk::update(editor);
        if look::has_mouse(colors::SWATCHES) { colors::point_at(editor); }
    }
}

fn own_buttons() {
    let buttons = [
        look::button(512, 350, 57, "h", by_lang("Mirror", "Yatay")),
        look::button(573, 350, 57, "v", by_lang("Flip", "Dikey")),
        look::button(512, 370, 57, "t", by_lang("Turn", "Döndür")),
        look::button(573, 370, 57, "a", by_lang("Frame", "Kare")),
        look::button(512, 390, 57, "u", by_lang("Colour", "Palet")),
        look::button(573, 390, 57, "i", "PNG")];
    for (way, index) in ["left", "up", "down", "right"] {
        buttons.push(
            look::button(514 + index * 30, 410, 24, "shift+" + way, ""));
    }
    buttons
}

// The keys that only this editor has. The editor is "this".
fn press(key) {
    if key == "q" { colors::step(this, -1); }
    if key == "w" { colors::step(this, 1); }
    if key == "u" { colors::choose(this); }
    if key in ["i", "ı"] { colors::bring_png(this.work); }
    if key == "a" && this.work.paper != () {
        pieces::add_to_series(this.work, this.work.paper);
    }
    if key in ["h", "v", "t"] && this.work.paper != () {
        this.work.paper = transformed(this.work.paper, key);
        history::commit(this.work);
        desk::fit(this);
    }
}

// Moves whole rows and columns, which is quicker than cell by cell.
fn transformed(paper, key) {
    let right = paper.width - 1;
    let bottom = paper.height - 1;
    if key == "h" {
        let result = paper.copy();
        for x in 0..=right {
            result.paste(right - x, 0, paper.copy(x, 0, x, bottom));
        }
        return result;
    }
    let rows = paper.rows();
    rows.reverse();
    if key == "v" { return grid(rows); }
    // Clockwise: the bottom row becomes the left column
    let result = grid(paper.height, paper.width);
    for (row, x) in rows {
        result.paste(x, 0, grid(row.map(|color| [color])));
    }
    result
}

fn draw(editor, buttons) {
    frame::draw(editor);
    colors::draw(editor);
    look::panel(504, 172, 136, 76, by_lang("Real size", "Gerçek boy"));
    look::panel(504, 248, 136, 190, by_lang("Tiled", "Döşeli"));
    look::draw_buttons(buttons, editor.tool);
    let paper = editor.work.paper;
    if paper == () { return; }

    let view = editor.view;
    look::clip(view.box);
    look::checks(-view.x, -view.y, paper.width * view.zoom,
        paper.height * view.zoom);
    put_grid(-view.x, -view.y, paper, #{ scale: view.zoom });
    view::draw_guides(view, paper, editor.cursor);
    marks::draw(editor);
    // A sprite with frames plays in the previews
    let names = pieces::series(editor.work);
    let shown = names[millis() * 6 / 1000 % names.len()];
    draw_previews(if shown == editor.work.name { sprite(paper) }
        else { editor.work.pieces[shown] }, editor.cursor);
    look::unclip();
}

fn draw_previews(picture, cursor) {
    let width = image_width(picture);
    let height = image_height(picture);
    look::clip(look::box(512, 186, 120, 54));
    // On dark and on light, since a game may have either behind it
    let count = if width <= 60 { 2 } else { 1 };
    let room = 120 / count;
    for index in 0..count {
        look::fill(index * room, 0, room, 54, [BLACK, LIGHT_BLUE][index]);
        put_sprite(index * room + place(width, room, cursor.x),
            place(height, 54, cursor.y), picture);
    }
    look::clip(look::box(512, 262, 120, 42));
    look::fill(0, 0, 120, 42, BLACK);
    put_map(0, 0, grid(120 / width + 1, 42 / height + 1), [picture]);
}

// Where a side starts: in the middle, or if it is too long for the room,
// so that the part with the cursor shows.
fn place(length, room, cursor) {
    -view::limited(cursor - room / 2, length - room)
}
