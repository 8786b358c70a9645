// The sprite editor. What it shares with the map editor is in workshop/;
// here are the colours, the previews, and flipping and turning.

import "workshop/desk" as desk;
import "workshop/frame" as frame;
import "workshop/history" as history;
import "workshop/look" as look;
import "workshop/view" as view;

const SWATCHES = #{ x: 512, y: 62, width: 120, height: 100 };

fn main() {
    let editor = desk::open("sprite",
        view::create(look::box(144, 60, 352, 366),
            [1, 2, 3, 4, 5, 7, 11, 14, 22, 32, 44], ()), YELLOW);
    let buttons = desk::buttons() + own_buttons();
    loop {
        draw(editor, buttons);
        wait_frame();
        for key in desk::read_keys(buttons) {
            desk::press(editor, key);
            editor.press(key);
        }
        desk::update(editor);
        if look::has_mouse(SWATCHES) { editor.point_at_colors(); }
    }
}

fn own_buttons() {
    let buttons = [
        look::button(514, 350, 114, "h",
            by_lang("Flip sideways", "Yatay çevir")),
        look::button(514, 370, 114, "v",
            by_lang("Upside down", "Dikey çevir")),
        look::button(514, 390, 114, "t", by_lang("Turn", "Döndür"))];
    for (way, index) in ["left", "up", "down", "right"] {
        buttons.push(
            look::button(514 + index * 30, 410, 24, "shift+" + way, ""));
    }
    buttons
}

// The keys that only this editor has. The editor is "this".
fn press(key) {
    if key == "q" { this.step_color(-1); }
    if key == "w" { this.step_color(1); }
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

// The swatches are the 16 colours, and then clear.
fn color_at(index) {
    if index < 16 { index } else { TRANSPARENT }
}

fn step_color(step) {
    let index = (min(this.brush, 16) + step + 17) % 17;
    desk::take_brush(this, color_at(index));
}

fn point_at_colors() {
    if mouse_wheel() != 0 { this.step_color(mouse_wheel().sign()); }
    if mouse_hit() {
        let column = (mouse_x() - SWATCHES.x) / 30;
        let row = (mouse_y() - SWATCHES.y) / 20;
        desk::take_brush(this, color_at(row * 4 + column));
    }
}

fn draw(editor, buttons) {
    frame::draw(editor);
    draw_colors(editor.brush);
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
    draw_previews(sprite(paper), editor.cursor);
    look::unclip();
}

fn draw_colors(chosen) {
    look::panel(504, 46, 136, 126, by_lang("Colours", "Renkler"));
    let box = SWATCHES;
    for index in 0..17 {
        let x = box.x + index % 4 * 30 + 2;
        let y = box.y + index / 4 * 20 + 2;
        let width = if index < 16 { 26 } else { 116 };
        if index < 16 {
            look::fill(x, y, width, 16, index);
        } else {
            look::checks(x, y, width, 16);
            look::small(x + 42, y + 3, by_lang("Clear", "Saydam"), WHITE);
        }
        look::outline(x, y, width, 16, BLACK);
        if color_at(index) == chosen {
            look::outline(x - 1, y - 1, width + 2, 18, WHITE);
            look::outline(x - 2, y - 2, width + 4, 20, WHITE);
        }
    }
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
    look::clip(look::box(512, 262, 120, 82));
    look::fill(0, 0, 120, 82, BLACK);
    put_map(0, 0, grid(120 / width + 1, 82 / height + 1), [picture]);
}

// Where a side starts: in the middle, or if it is too long for the room,
// so that the part with the cursor shows.
fn place(length, room, cursor) {
    -view::limited(cursor - room / 2, length - room)
}
