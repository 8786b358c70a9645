// The map editor. What it shares with the sprite editor is in workshop/;
// here are the box of tiles and the overview.

import "workshop/desk" as desk;
import "workshop/dialogs" as dialogs;
import "workshop/frame" as frame;
import "workshop/history" as history;
import "workshop/look" as look;
import "workshop/marks" as marks;
import "workshop/pieces" as pieces;
import "workshop/store" as store;
import "workshop/tiles" as tiles;
import "workshop/view" as view;

const SHELF = #{ x: 512, y: 62, width: 120, height: 248 };
const COLUMNS = 5;
const PAGE = 40; // tiles on the shelf at once
const OVERVIEW = #{ x: 144, y: 374, width: 352, height: 56 };

fn main() {
    let editor = desk::open("map", view::create(
        look::box(144, 60, 352, 288), [4, 8, 16, 32], 16), '#');
    let buttons = desk::buttons() + marks::buttons(330) + [
        look::button(512, 370, 118, "h", by_lang("Solid", "Katı")),
        look::button(512, 390, 118, "u",
            by_lang("Next layer", "Sonraki kat")),
        look::button(512, 410, 118, "a",
            by_lang("Any letter", "Başka harf"))];
    let art = #{ state: [], made_at: 0, overview: (), solid: "" };
    loop {
        art.refresh(editor);
        draw(editor, art, buttons);
        wait_frame();
        for key in desk::read_keys(buttons) {
            desk::press(editor, key);
            editor.press(key, art.letters);
        }
        desk::update(editor);
        if look::has_mouse(SHELF) {
            editor.point_at_shelf(art.letters);
        }
        if look::has_mouse(OVERVIEW) {
            editor.point_at_overview();
        }
    }
}

// Makes the pictures anew after a change, and now and then besides,
// since a sprite editor may be at work on the same file.
fn refresh(editor) {
    let work = editor.work;
    let state = [work.version, editor.view.zoom, editor.brush];
    if state == this.state && millis() - this.made_at < 2000 { return; }
    let sprites = tiles::load(work.file);
    let letters = tiles::letters(sprites,
        work.pieces.values() + [`${editor.brush}`]);
    // The overview of a large map is too slow to make for nothing
    if work.version != this.state.get(0) && work.paper != () {
        this.overview = tiles::overview(sprites, letters, work.paper);
    }
    try { this.solid = load_solid(work.file); } catch { }
    // The open layer is the paper itself, which changes as it is drawn
    this.layers = [];
    if work.paper != () {
        for name in pieces::series(work).extract(0, 16) {
            this.layers.push(if name == work.name { work.paper }
                else { store::unpack("map", work.pieces[name]) });
        }
    }
    this += #{
        state: state, made_at: millis(), letters: letters,
        small: tiles::pictures(sprites, letters, 16),
        zoomed: tiles::pictures(sprites, letters, editor.view.zoom)
    };
}

// The keys that only this editor has. The editor is "this".
fn press(key, letters) {
    switch key {
        "q" => this.step_tile(letters, -1),
        "w" => this.step_tile(letters, 1),
        "a" => desk::take_brush(this, ask_letter() ?? this.brush),
        "h" if this.brush != '.' => this.turn_solid(),
        "u" if this.work.paper != () => this.next_layer()
    }
}

fn turn_solid() {
    try {
        let letter = `${this.brush}`;
        let ends = if letter in load_solid(this.work.file) {
            [letter, ""]
        } else { ["", letter] };
        history::change_list(this.work, "solid", ends[0], ends[1]);
    } catch (why) {
        this.note = `${why}`;
    }
}

// After the top layer comes a new one, or the first if that is empty.
fn next_layer() {
    let names = pieces::series(this.work);
    let next = names.index_of(this.work.name) + 1;
    let blank = grid(this.work.paper.width, this.work.paper.height, '.');
    if next < names.len() || this.work.paper == blank {
        history::choose(this.work, names[next % names.len()]);
    } else {
        pieces::add_to_series(this.work, blank);
    }
}

fn ask_letter() {
    let complaint = "";
    loop {
        let text = dialogs::ask(by_lang("Any letter", "Başka harf"),
            by_lang("Which letter or sign? It needs no sprite.",
            "Hangi harf ya da işaret? Sprite'ı olması gerekmez."),
            "", complaint);
        if text == () { return (); }
        if text.len() == 1 { return text[0]; }
        complaint = by_lang("Type just one.", "Yalnızca bir tane yazın.");
    }
}

fn step_tile(letters, step) {
    let index = letters.index_of(this.brush) + step + letters.len();
    desk::take_brush(this, letters[index % letters.len()]);
}

// The first tile of the page that the brush is on.
fn shelf_top(letters, brush) {
    letters.index_of(brush) / PAGE * PAGE
}

fn point_at_shelf(letters) {
    if mouse_wheel() != 0 {
        this.step_tile(letters, mouse_wheel().sign());
    }
    if mouse_hit() {
        let index = shelf_top(letters, this.brush)
            + (mouse_y() - SHELF.y) / 31 * COLUMNS
            + (mouse_x() - SHELF.x) / 24;
        desk::take_brush(this, letters.get(index) ?? this.brush);
    }
}

// Where the overview's picture lies, and its pixels for a cell.
fn overview_place(paper) {
    let box = OVERVIEW;
    let scale = min(box.width.to_float() / paper.width,
        box.height.to_float() / paper.height);
    if scale > 1.0 { scale = floor(scale); }
    #{ x: box.x + (box.width - paper.width * scale) / 2,
        y: box.y + (box.height - paper.height * scale) / 2, scale: scale }
}

fn point_at_overview() {
    let paper = this.work.paper;
    if paper == () || this.stroke != () { return; }
    if !mouse_down() && !mouse_hit() { return; }
    let place = overview_place(paper);
    let x = ((mouse_x() - place.x) / place.scale).to_int();
    let y = ((mouse_y() - place.y) / place.scale).to_int();
    // The cursor comes along, or the next arrow would scroll back
    this.cursor = #{ x: clamp(x, 0, paper.width - 1),
        y: clamp(y, 0, paper.height - 1) };
    view::scroll_to(this.view, paper,
        x * this.view.zoom - this.view.box.width / 2,
        y * this.view.zoom - this.view.box.height / 2);
}

fn draw(editor, art, buttons) {
    frame::draw(editor);
    draw_shelf(art.letters, art.small, editor.brush, art.solid);
    look::panel(136, 360, 368, 78, by_lang("Overview", "Genel görünüm"));
    look::draw_buttons(buttons, editor.tool);
    let paper = editor.work.paper;
    if paper == () { return; }

    let view = editor.view;
    draw_overview(art.overview, paper, view);
    look::clip(view.box);
    look::fill(-view.x, -view.y, paper.width * view.zoom,
        paper.height * view.zoom, tiles::PAPER);
    put_map(-view.x, -view.y, art.layers, art.zoomed, view.zoom);
    marks::draw(editor);
    view::draw_guides(view, paper, editor.cursor);
    look::unclip();
}

fn draw_shelf(letters, pictures, brush, solid) {
    look::panel(504, 46, 136, 392, by_lang("Tiles", "Karolar"));
    let shown = letters.extract(shelf_top(letters, brush), PAGE);
    for (letter, index) in shown {
        let x = SHELF.x + index % COLUMNS * 24;
        let y = SHELF.y + index / COLUMNS * 31;
        if letter == brush { look::fill(x + 1, y, 22, 31, YELLOW); }
        look::fill(x + 4, y + 3, 16, 16, tiles::PAPER);
        put_sprite(x + 4, y + 3, pictures[`${letter}`]);
        if letter in solid {
            look::outline(x + 3, y + 2, 18, 18, LIGHT_RED);
            look::outline(x + 2, y + 1, 20, 20, LIGHT_RED);
        }
        look::small(x + 9, y + 20, `${letter}`,
            if letter == brush { BLACK } else { LIGHT_CYAN });
    }
}

fn draw_overview(picture, paper, view) {
    let place = overview_place(paper);
    put_sprite(place.x, place.y, picture, #{ scale: place.scale });
    // Frame the part that the view shows
    let scale = place.scale / view.zoom;
    look::outline(place.x + max(0, view.x) * scale - 1,
        place.y + max(0, view.y) * scale - 1,
        min(view.box.width * scale, paper.width * place.scale) + 2,
        min(view.box.height * scale, paper.height * place.scale) + 2,
        YELLOW);
}
