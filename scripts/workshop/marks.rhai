// Marking a part of the paper, and copying, cutting and pasting it. A
// mark is #{ left, top, right, bottom }.

import "workshop/history" as history;
import "workshop/look" as look;
import "workshop/store" as store;

fn buttons(y) {
    [look::button(512, y, 57, "m", by_lang("Mark", "Seç")),
        look::button(573, y, 57, "k", by_lang("Copy", "Kopya")),
        look::button(512, y + 20, 57, "x", by_lang("Cut", "Kes")),
        look::button(573, y + 20, 57, "j", by_lang("Paste", "Koy"))]
}

// The mark that is being stretched, or else the last one.
fn of(editor) {
    if editor.stroke?.tool != "m" { return editor.marked; }
    let a = editor.stroke.first;
    let b = editor.cursor;
    #{ left: min(a.x, b.x), top: min(a.y, b.y),
        right: max(a.x, b.x), bottom: max(a.y, b.y) }
}

// With nothing marked, it takes the whole piece.
fn copy(editor, cuts) {
    let paper = editor.work.paper;
    let mark = editor.marked ?? #{ left: 0, top: 0,
        right: paper.width - 1, bottom: paper.height - 1 };
    editor.copied = paper.copy(mark.left, mark.top, mark.right,
        mark.bottom);
    if cuts {
        paper.fill(store::blank(editor.work.kind), mark.left, mark.top,
            mark.right, mark.bottom);
        history::commit(editor.work);
    }
    editor.marked = ();
}

// The view must be clipped.
fn draw(editor) {
    let view = editor.view;
    let mark = of(editor);
    if editor.tool == "j" {
        let at = editor.cursor;
        mark = #{ left: at.x, right: at.x + editor.copied.width - 1,
            top: at.y, bottom: at.y + editor.copied.height - 1 };
    }
    if mark == () { return; }
    look::highlight(mark.left * view.zoom - view.x,
        mark.top * view.zoom - view.y,
        (mark.right - mark.left + 1) * view.zoom,
        (mark.bottom - mark.top + 1) * view.zoom);
}
