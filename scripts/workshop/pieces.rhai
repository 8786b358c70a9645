// The list of a file's pieces, and the commands under it.

import "kit" as kit;
import "workshop/dialogs" as dialogs;
import "workshop/history" as history;
import "workshop/look" as look;
import "workshop/store" as store;

const ROWS = 12;
const MOST_CELLS = 1_048_576; // what an .art file can hold

fn buttons() {
    [look::button(10, 308, 26, "pageup", ""),
        look::button(98, 308, 26, "pagedown", ""),
        look::button(10, 330, 114, "n", by_lang("New", "Yeni")),
        look::button(10, 350, 114, "c", by_lang("Copy", "Kopyala")),
        look::button(10, 370, 114, "r", by_lang("Rename", "Ad değiştir")),
        look::button(10, 390, 114, "s", by_lang("Size", "Boyut")),
        look::button(10, 410, 114, "delete", by_lang("Delete", "Sil"))]
}

fn press(work, key) {
    if key == "n" { return create(work); }
    if work.paper == () { return; }
    switch key {
        "tab" => step(work, 1),
        "shift+tab" => step(work, -1),
        "pagedown" => step(work, ROWS),
        "pageup" => step(work, -ROWS),
        "c" | "r" => copy_or_rename(work, key == "c"),
        "s" if work.kind != "sound" => resize(work),
        "delete" => delete(work)
    }
}

fn step(work, rows) {
    let names = work.pieces.keys();
    let index = names.index_of(work.name) + rows;
    history::choose(work, names[clamp(index, 0, names.len() - 1)])
}

fn click(work) {
    let names = work.pieces.keys();
    let top = names.index_of(work.name) / ROWS * ROWS;
    let name = names.get(top + (mouse_y() - 62) / 20);
    if name != () { history::choose(work, name); }
}

fn create(work) {
    let is_sprite = work.kind == "sprite";
    let name = ask_name(work, switch work.kind {
        "sprite" => by_lang("New sprite", "Yeni sprite"),
        "map" => by_lang("New map", "Yeni harita"),
        _ => by_lang("New sound", "Yeni ses")
    }, "");
    if name == () { return; }
    if work.kind == "sound" { return add(work, name, "T140 V70"); }
    // Pieces of one file tend to be of one size
    let size = if work.paper != () {
        [work.paper.width, work.paper.height]
    } else if is_sprite { [16, 16] } else { [40, 18] };
    add(work, name, store::pack(work.kind,
        grid(size[0], size[1], store::blank(work.kind))))
}

fn add(work, name, piece) {
    let pieces = #{};
    pieces[name] = piece;
    history::change(work, pieces, name)
}

// The names of the chosen piece's frames or layers: cat, cat/2, cat/3.
fn series(work) {
    if work.kind == "sound" { return [work.name]; }
    let first = work.name.split("/")[0];
    let names = [first];
    while `${first}/${names.len() + 1}` in work.pieces {
        names.push(`${first}/${names.len() + 1}`);
    }
    if work.name in names && first in work.pieces { names }
    else { [work.name] }
}

// Adds a frame or a layer after the last one.
fn add_to_series(work, paper) {
    let names = series(work);
    let name = `${names[0]}/${names.len() + 1}`;
    if name in work.pieces { return history::choose(work, name); }
    add(work, name, store::pack(work.kind, paper))
}

fn copy_or_rename(work, is_copy) {
    let name = ask_name(work, if is_copy { by_lang("Copy", "Kopyala") }
        else { by_lang("Rename", "Ad değiştir") }, work.name);
    if name == () { return; }
    let pieces = #{};
    // The first frame or layer takes the others along
    let olds = series(work);
    if olds[0] != work.name || "/" in name { olds = [work.name]; }
    for (old, index) in olds {
        let new_name = if index == 0 { name }
            else { `${name}/${index + 1}` };
        if new_name in work.pieces { break; }
        pieces[new_name] = work.pieces[old];
        if !is_copy { pieces[old] = (); }
    }
    history::change(work, pieces, name)
}

fn delete(work) {
    let names = work.pieces.keys();
    let index = names.index_of(work.name);
    let pieces = #{};
    // The later frames or layers move up, so that no gap is left
    let moved = series(work);
    moved = moved.extract(moved.index_of(work.name));
    for (name, place) in moved {
        pieces[name] = work.pieces.get(moved.get(place + 1) ?? "");
    }
    history::change(work, pieces, if moved.len() > 1 { work.name }
        else { names.get(index + 1) ?? names[max(0, index - 1)] })
}

// Gives a name that is free, or () after Esc.
fn ask_name(work, title, name) {
    let hint = by_lang("Its name, in one word?",
        "Adı ne olsun? Tek sözcük yazın.");
    if work.kind == "sprite" {
        hint += by_lang(" A name of one letter makes it a tile for maps.",
            " Adı tek harf olan sprite, haritalarda karo olur.");
    }
    let complaint = "";
    loop {
        name = dialogs::ask(title, hint, name, complaint);
        if name == () { return (); }
        if name == "" || name.split().len() != 1 {
            complaint = by_lang("A name is one word, with no spaces.",
                "Ad, boşluksuz tek bir sözcük olmalı.");
        } else if name in work.pieces || name !in work.unsaved
            && store::has(work.kind, work.file, name) {
            complaint = by_lang("That name is taken.",
                "Bu ad zaten kullanılıyor.");
        } else {
            return name;
        }
    }
}

fn resize(work) {
    let most = store::longest_side(work.kind);
    let text = `${work.paper.width}x${work.paper.height}`;
    let complaint = "";
    loop {
        text = dialogs::ask(by_lang("Size", "Boyut"), by_lang(
            "Width and height? The top left corner stays in place.",
            "Genişlik ve yükseklik? Sol üst köşe yerinde kalır."),
            text, complaint);
        if text == () { return; }
        let size = two_numbers(text);
        if size == () || min(size[0], size[1]) < 1
            || max(size[0], size[1]) > most {
            complaint = by_lang(
                `Give two numbers from 1 to ${most}, such as 24x16.`,
                `1 ile ${most} arasında iki sayı yazın: 24x16 gibi.`);
        } else if size[0] * size[1] > MOST_CELLS {
            complaint = by_lang("That is more than a file can hold.",
                "Bu kadarı bir dosyaya sığmaz.");
        } else {
            return resize_series(work, size[0], size[1]);
        }
    }
}

fn resize_series(work, width, height) {
    if [width, height] == [work.paper.width, work.paper.height] {
        return;
    }
    let pieces = #{};
    for name in series(work) {
        let paper = grid(width, height, store::blank(work.kind));
        paper.paste(0, 0, store::unpack(work.kind, work.pieces[name]));
        pieces[name] = store::pack(work.kind, paper);
    }
    history::change(work, pieces, work.name)
}

// Reads "24x16" or "24 16", and "8" as a square. Gives () for the rest.
fn two_numbers(text) {
    for sign in "xX×*," { text.replace(sign, ' '); }
    let words = text.split();
    try {
        if words.len() <= 2 {
            return [parse_int(words[0]), parse_int(words[-1])];
        }
    } catch { }
    ()
}

fn draw(kind, pieces, chosen) {
    look::panel(0, 46, 136, 392, store::plural(kind));
    let names = pieces.keys();
    let index = names.index_of(chosen);
    let top = index / ROWS * ROWS;
    for (name, row) in names.extract(top, ROWS) {
        let y = 62 + row * 20;
        let color = if name == chosen { BLACK } else { WHITE };
        if name == chosen { look::fill(8, y, 120, 20, CYAN); }
        if kind == "sprite" {
            look::checks(10, y + 1, 18, 18);
            look::thumbnail(11, y + 2, 16, pieces[name]);
            look::small(33, y + 5, kit::shortened(name, 15), color);
        } else {
            look::small(14, y + 5, kit::shortened(name, 18), color);
        }
    }
    let place = `${index + 1}/${names.len()}`;
    look::small(68 - place.len() * 3, 312, place, LIGHT_CYAN);
}
