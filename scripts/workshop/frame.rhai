// Draws what is around the paper in both editors.

import "kit" as kit;
import "workshop/look" as look;
import "workshop/pieces" as pieces;

fn draw(editor) {
    let work = editor.work;
    let is_sprite = work.kind == "sprite";
    look::backdrop(work.kind, [
        [by_lang("Space", "Boşluk"), by_lang("Paint", "Boya")],
        ["Enter", by_lang("Pick up", "Al")],
        ["Q W", if is_sprite { by_lang("Colour", "Renk") }
            else { by_lang("Tile", "Karo") }],
        ["Tab", by_lang("Next", "Sonraki")],
        ["1 2", by_lang("Zoom", "Büyüt")],
        ["G", by_lang("Grid", "Izgara")],
        ["O", by_lang("Open", "Aç")],
        ["Esc", by_lang("Leave", "Çık")]]);
    draw_file(work);
    draw_paper_panel(work.name, work.paper, editor.view, editor.cursor);
    if work.paper == () { draw_welcome(work.kind, editor.view.box); }
    draw_status(work.problem, editor.note, by_lang(
        "The right button picks up, and the wheel zooms. "
        + "Ctrl+arrows jump. Shift+arrows move the whole picture.",
        "Sağ tuş imlecin altındakini alır, tekerlek büyütür. "
        + "Ctrl+oklar atlar, Shift+oklar resmi kaydırır."));
}

fn draw_file(work) {
    let file = kit::shortened(work.file, 34) + ".art";
    look::bold(320 - file.len() * 4, 5, file, BLACK);
    pieces::draw(work.kind, work.pieces, work.name);
}

fn draw_paper_panel(name, paper, view, cursor) {
    let box = view.box;
    look::panel(136, 46, 368, box.height + 26, if paper == () { "Bomba" }
        else {
            kit::shortened(name, 28) + `  ${paper.width}×${paper.height}`
        });
    look::fill(box.x, box.y, box.width, box.height, BLACK);
    if paper == () { return; }
    let place = ` ${cursor.x}, ${cursor.y} `;
    let y = box.y + box.height + 3;
    look::fill(152, y, place.len() * 6, 9, BLUE);
    look::small(152, y, place, WHITE);
}

fn draw_welcome(kind, box) {
    let lines = [
        switch kind {
            "sprite" => by_lang("This file has no sprites yet.",
                "Bu dosyada henüz sprite yok."),
            "map" => by_lang("This file has no maps yet.",
                "Bu dosyada henüz harita yok."),
            _ => by_lang("This file has no sounds yet.",
                "Bu dosyada henüz ses yok.")
        },
        by_lang("Press N, or click here.", "N'ye basın ya da tıklayın.")];
    for (text, row) in lines {
        look::bold(320 - text.len() * 4,
            box.y + box.height / 2 - 14 + row * 20, text,
            [WHITE, YELLOW][row]);
    }
}

// A failed save stays on the screen until one succeeds.
fn draw_status(problem, note, hint) {
    let state = if problem == "" { by_lang("√ Saved", "√ Kaydedildi") }
        else { by_lang("Not saved!", "Kaydedilmedi!") };
    look::bold(632 - state.len() * 8, 5, state,
        if problem == "" { BLUE } else { RED });
    look::fill(0, 438, 640, 26, if problem == "" { BLUE } else { RED });
    if problem != "" {
        look::wrapped(8, 440, by_lang("Not saved; still trying: ",
            "Kaydedilemedi, yeniden deneniyor: ") + problem,
            104, 2, WHITE);
    } else if note != "" {
        look::bold(8, 447, kit::shortened(note, 78), YELLOW);
    } else {
        look::small(8, 446, hint, LIGHT_CYAN);
    }
}
