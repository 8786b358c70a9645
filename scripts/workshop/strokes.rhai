// Turns the mouse, the arrows and Space into strokes of the pen.
// Each function takes the editor (see desk.rhai) and changes it.

import "workshop/history" as history;
import "workshop/look" as look;
import "workshop/marks" as marks;
import "workshop/pen" as pen;
import "workshop/store" as store;
import "workshop/view" as view;

const DRAFT_MILLIS = 500;

// The hand is "mouse" or "keys".
fn begin(editor, hand) {
    let brush = if editor.tool == "e" { store::blank(editor.work.kind) }
        else if editor.tool == "j" { editor.copied }
        else { editor.brush };
    editor.stroke = pen::start(editor.work.paper, editor.tool, brush,
        editor.cursor) + #{ hand: hand, is_drafted: false };
    editor.saved_at = millis();
    editor.note = "";
    if hand == "keys" && pen::is_shape(editor.tool) {
        editor.note = by_lang(
            "Stretch it with the arrows. Space ends it; Esc drops it.",
            "Oklarla uzatın. Boşluk bitirir, Esc vazgeçer.");
    }
}

fn finish(editor) {
    if editor.stroke == () { return; }
    if editor.tool == "m" { editor.marked = marks::of(editor); }
    editor.stroke = ();
    editor.note = "";
    history::commit(editor.work);
    editor.saved_at = millis();
    // A draft may be in the file though the stroke came to nothing
    if editor.work.problem == "" {
        history::save(editor.work);
    }
    editor.work.version += 1;
}

fn cancel(editor) {
    editor.work.paper.paste(0, 0, editor.stroke.before);
    finish(editor)
}

fn go_to(editor, cell) {
    editor.cursor = pen::inside(editor.work.paper, cell);
    if editor.stroke != () && editor.stroke.last != cell {
        pen::extend(editor.work.paper, editor.stroke, cell);
    }
}

fn walk(editor, dx, dy) {
    let paper = editor.work.paper;
    let cell = #{ x: editor.cursor.x + dx, y: editor.cursor.y + dy };
    let_go(editor);
    go_to(editor, pen::inside(paper, cell));
    view::reveal(editor.view, paper, editor.cursor);
}

// Space starts a stroke, and a second press ends a shape.
fn press_space(editor) {
    let is_repeat = editor.was_space_down && !key_hit("space");
    if is_repeat { return; }
    if editor.stroke != () && pen::is_shape(editor.tool) {
        return finish(editor);
    }
    finish(editor);
    view::reveal(editor.view, editor.work.paper,
        editor.cursor);
    begin(editor, "keys")
}

// Ends a stroke whose button is up again.
fn let_go(editor) {
    if editor.stroke == () { return; }
    let is_held = if editor.stroke.hand == "mouse" { mouse_down() }
        else { key_down("space") || pen::is_shape(editor.tool) };
    if !is_held { finish(editor); }
}

fn pick_up(editor) {
    editor.brush = editor.work.paper.get(editor.cursor.x,
        editor.cursor.y);
    if editor.tool in ["e", "m", "j"] { editor.tool = "p"; }
}

// Once in each frame.
fn update(editor) {
    let paper = editor.work.paper;
    let is_dragging = editor.stroke?.hand == "mouse";
    if is_dragging {
        view::follow_mouse(editor.view, paper);
    }
    let cell = view::mouse_cell(editor.view);
    let is_over = look::has_mouse(editor.view.box)
        && paper.is_inside(cell.x, cell.y);
    // A mouse that lies still leaves the cursor to the arrows
    let is_active = editor.mouse != [mouse_x(), mouse_y()]
        || mouse_hit() || mouse_hit("right");
    if is_dragging || is_over && is_active {
        go_to(editor, cell);
    }
    if is_over && (mouse_hit("right") || mouse_down("right")) {
        pick_up(editor);
    }
    if is_over && mouse_hit() {
        finish(editor);
        begin(editor, "mouse");
    }
    editor.mouse = [mouse_x(), mouse_y()];
    editor.was_space_down = key_down("space");
    let_go(editor);
    save_long_stroke(editor);
}

// The window may be closed in the middle of a stroke.
fn save_long_stroke(editor) {
    if editor.stroke == ()
        || millis() - editor.saved_at < DRAFT_MILLIS {
        return;
    }
    if editor.stroke.is_drafted
        || editor.work.paper != editor.stroke.before {
        history::save_draft(editor.work);
        editor.stroke.is_drafted = true;
    }
    editor.saved_at = millis();
}
