// What both editors do with a key or a click. All that an editor knows
// is in one shared map, which each function changes in place.

import "workshop/dialogs" as dialogs;
import "workshop/files" as files;
import "workshop/history" as history;
import "workshop/look" as look;
import "workshop/marks" as marks;
import "workshop/pen" as pen;
import "workshop/pieces" as pieces;
import "workshop/strokes" as strokes;
import "workshop/view" as view;

const RETRY_MILLIS = 2000;

fn open(kind, view, brush) {
    set_screen(640, 480);
    let work = files::open_first(kind);
    if work == () { halt(); }
    dialogs::let_click_pass();
    let editor = share(#{
        work: work, view: view, tool: "p", brush: brush,
        cursor: #{ x: 0, y: 0 }, stroke: (), saved_at: 0,
        marked: (), copied: (),
        mouse: [mouse_x(), mouse_y()], was_space_down: false,
        fitted: "", // the piece that the view was set up for
        note: ""    // a message for the user
    });
    fit(editor);
    editor
}

fn buttons() {
    pen::buttons() + pieces::buttons() + [
        look::button(478, 23, 76, "z", by_lang("Undo", "Geri al")),
        look::button(559, 23, 76, "y", by_lang("Redo", "Yinele"))]
}

// This frame's keys, such as "p" or "shift+left". A click on a button
// counts as its key, so that each command is written only once.
fn read_keys(buttons) {
    let keys = [];
    while key_pressed() {
        let key = read_key().to_lower();
        if key_down("ctrl") && key !in ["z", "y"] {
            key = "ctrl+" + key;
        } else if key_down("shift")
            && key in ["left", "right", "up", "down", "tab"] {
            key = "shift+" + key;
        }
        keys.push(key);
    }
    let clicked = if mouse_hit() { look::key_under_mouse(buttons) }
        else { "" };
    if clicked != "" { keys.push(clicked); }
    keys
}

fn press(editor, key) {
    if editor.work.paper != () {
        let far = if key.starts_with("ctrl+") { 8 } else { 1 };
        switch key - "ctrl+" {
            "left" => return strokes::walk(editor, -far, 0),
            "right" => return strokes::walk(editor, far, 0),
            "up" => return strokes::walk(editor, 0, -far),
            "down" => return strokes::walk(editor, 0, far),
            "space" => return strokes::press_space(editor),
            "esc" if editor.stroke != () => return strokes::cancel(editor)
        }
        strokes::finish(editor);
        press_on_paper(editor, key);
    }
    editor.note = note_for(editor.work, key);
    switch key {
        "p" | "e" | "l" | "b" | "d" | "f" | "m" => editor.tool = key,
        "j" if editor.copied != () => editor.tool = key,
        "z" => history::undo(editor.work),
        "y" => history::redo(editor.work),
        "o" | "esc" => leave_file(editor, key == "esc"),
        _ => pieces::press(editor.work, key)
    }
    fit(editor);
}

fn press_on_paper(editor, key) {
    let paper = editor.work.paper;
    switch key {
        "enter" => strokes::pick_up(editor),
        "k" | "x" => marks::copy(editor, key == "x"),
        "g" => editor.view.has_lines = !editor.view.has_lines,
        "1" | "2" => view::zoom(editor.view, paper,
            if key == "1" { -1 } else { 1 }, editor.cursor),
        "shift+left" => paper.shift(-1, 0),
        "shift+right" => paper.shift(1, 0),
        "shift+up" => paper.shift(0, -1),
        "shift+down" => paper.shift(0, 1)
    }
    if key.starts_with("shift+") {
        history::commit(editor.work);
    }
}

// Words for the keys whose effect may puzzle.
fn note_for(work, key) {
    switch key {
        "z" if work.done.is_empty() => by_lang(
            "There is nothing to undo.", "Geri alınacak bir şey yok."),
        "y" if work.undone.is_empty() => by_lang(
            "There is nothing to redo.", "Yinelenecek bir şey yok."),
        "delete" if work.name != "" => by_lang(
            `Deleted ${work.name}. Ctrl+Z brings it back.`,
            `${work.name} silindi. Ctrl+Z geri getirir.`),
        "k" | "x" | "j" => by_lang(
            "K copies and X cuts. Then J, and a click or Space, pastes.",
            "K kopyalar, X keser. J'den sonra tık ya da Boşluk koyar."),
        "ctrl+s" => by_lang("Each change is saved at once.",
            "Her değişiklik anında kaydedilir."),
        _ => ""
    }
}

fn leave_file(editor, is_last) {
    history::save(editor.work);
    if editor.work.problem != "" && !dialogs::confirm(
        by_lang("Some changes are not saved",
            "Kaydedilmemiş değişiklikler var"),
        editor.work.problem, by_lang("Leave anyway", "Yine de çık")) {
        return;
    }
    if is_last { halt(); }
    let version = editor.work.version;
    editor.work = files::choose(editor.work.kind) ?? editor.work;
    editor.work.version = version + 1;
    dialogs::let_click_pass();
}

// Sets the view up anew for another piece, or another size.
fn fit(editor) {
    let paper = editor.work.paper;
    if paper == () { return; }
    // The frames or layers of one piece share a view
    let piece = `${editor.work.file}/${editor.work.name.split("/")[0]} `
        + `${paper.width}x${paper.height}`;
    if piece != editor.fitted {
        editor.fitted = piece;
        editor.marked = ();
        view::reset(editor.view, paper);
        editor.cursor = #{ x: 0, y: 0 };
    }
}

// Tries a failed save again, and takes up what others have saved.
fn keep_in_step(editor) {
    if editor.work.problem != ""
        && millis() - editor.saved_at > RETRY_MILLIS {
        history::save(editor.work);
        editor.saved_at = millis();
    }
    history::follow(editor.work);
}

// Once in each frame, after the keys.
fn update(editor) {
    if editor.stroke == () { keep_in_step(editor); }
    fit(editor);
    let is_on_paper = look::has_mouse(editor.view.box);
    if editor.work.paper == () {
        if is_on_paper && mouse_hit() { press(editor, "n"); }
        return;
    }
    let turn = mouse_wheel().sign();
    if turn != 0 && is_on_paper {
        view::zoom(editor.view, editor.work.paper, -turn,
            view::mouse_cell(editor.view));
    }
    if (turn != 0 || mouse_hit())
        && look::has_mouse(look::box(8, 62, 120, 240)) {
        strokes::finish(editor);
        if turn == 0 { pieces::click(editor.work); }
        else { pieces::step(editor.work, turn); }
        fit(editor);
    }
    strokes::update(editor);
}

// Makes a brush the chosen one. Who chooses one wants to paint with it.
fn take_brush(editor, brush) {
    editor.brush = brush;
    if editor.tool in ["e", "m", "j"] { editor.tool = "p"; }
}
