// The first screen: choosing an .art file, or making one.

import "kit" as kit;
import "workshop/dialogs" as dialogs;
import "workshop/history" as history;
import "workshop/look" as look;
import "workshop/store" as store;

const ROWS = 12;

// Opens the file that the command line names, or else one from the list.
fn open_first(kind) {
    let work = ();
    if !args().is_empty() {
        let name = without_ending(args()[0]);
        draw(kind, [""] + art_files(), 0);
        // Ask first, so that a slip in typing leaves no file behind
        work = if is_taken(name) { open(kind, name) }
            else { create(kind, name) };
    }
    work ?? choose(kind)
}

// Gives the opened work, or () after Esc.
fn choose(kind) {
    let names = [""] + art_files(); // "" is the row for a new file
    let index = max(0, names.index_of(last_file()));
    let grip = (); // where the list is held, and the row chosen then
    loop {
        draw(kind, names, index);
        wait_frame();
        let key = if key_pressed() { read_key() } else { "" };
        let row = index - index % ROWS + (mouse_y() - 132) / 18;
        if mouse_hit() && look::has_mouse(look::box(184, 132, 272, 216)) {
            grip = #{ y: mouse_y(), index: index, has_moved: false };
        }
        // A drag scrolls, and a click opens when it ends
        if grip != () && abs(mouse_y() - grip.y) >= 9 {
            grip.has_moved = true;
            index = grip.index + (grip.y - mouse_y()) / 9;
        }
        if grip != () && !mouse_down() {
            if !grip.has_moved && row >= 0 && row < names.len() {
                index = row;
                key = "enter";
            }
            grip = ();
        }
        if key == "esc" { return (); }
        if key == "enter" {
            let work = if index == 0 { create(kind, "") }
                else { open(kind, names[index]) };
            if work != () { return work; }
        }
        index = clamp(moved(names, index, key) + mouse_wheel().sign(),
            0, names.len() - 1);
    }
}

fn moved(names, index, key) {
    // A letter jumps to the next name that starts with it
    if key.len() == 1 {
        for step in 1..=names.len() {
            let next = (index + step) % names.len();
            if names[next].to_lower().starts_with(key) { return next; }
        }
    }
    switch key {
        "up" => index - 1,
        "down" => index + 1,
        "pageup" => index - ROWS,
        "pagedown" => index + ROWS,
        "home" => 0,
        "end" => names.len() - 1,
        _ => index
    }
}

fn open(kind, name) {
    let work = ();
    try {
        work = history::open(kind, name);
    } catch (why) {
        dialogs::tell(by_lang("The file cannot be read",
            "Dosya okunamıyor"), `${why}`);
        return ();
    }
    try {
        if last_file() != name { save_data("file", name); }
    } catch {
        // Forgetting the name is no reason to keep anyone from drawing
    }
    work
}

fn last_file() {
    try { return `${load_data("file", "")}`; } catch { }
    ""
}

fn create(kind, name) {
    let complaint = "";
    loop {
        name = dialogs::ask(by_lang("New file", "Yeni dosya"),
            by_lang("Its name? One file holds a game's art and sounds.",
            "Adı ne olsun? Oyunun çizimleri ve sesleri burada durur."),
            name, complaint);
        if name == () { return (); }
        name = without_ending(name);
        if is_taken(name) {
            complaint = by_lang("There is already a file of that name.",
                "Bu adda bir dosya zaten var.");
            continue;
        }
        try {
            // Taking out a sprite that is not there makes an empty file
            save_sprite(name, "none", ());
            return open(kind, name);
        } catch (why) {
            complaint = `${why}`;
        }
    }
}

// Some systems take "Cat" and "cat" for the same file.
fn is_taken(name) {
    for file in art_files() {
        if file.to_lower() == name.to_lower() { return true; }
    }
    false
}

fn without_ending(name) {
    while name.to_lower().ends_with(".art") { name.pop(4); }
    name
}

fn draw(kind, names, index) {
    look::backdrop(kind, [["↑↓", by_lang("Choose", "Seç")],
        ["Enter", by_lang("Open", "Aç")],
        ["Esc", by_lang("Leave", "Çık")]]);
    let title = store::plural(kind);
    set_text_style(DEFAULT_FONT, HORIZ_DIR, 4);
    for layer in [[4, BLACK], [2, RED], [0, YELLOW]] {
        set_color(layer[1]);
        out_text_xy(320 - title.len() * 16 + layer[0], 52 + layer[0],
            title);
    }
    look::fill(180, 118, 296, 260, BLACK);
    look::panel(172, 110, 296, 260, by_lang("Files", "Dosyalar"));
    let top = index - index % ROWS;
    for (name, row) in names.extract(top, ROWS) {
        let y = 132 + row * 18;
        let color = if name == "" { YELLOW } else { WHITE };
        if top + row == index {
            look::fill(184, y, 272, 18, CYAN);
            color = BLACK;
        }
        look::bold(192, y + 5, if name == "" {
            by_lang("New file…", "Yeni dosya…")
        } else { kit::shortened(name + ".art", 32) }, color);
    }
    if names.len() > ROWS {
        look::small(410, 351, `${index + 1}/${names.len()}`, LIGHT_CYAN);
    }
    look::wrapped(176, 392, by_lang(
        "Each change is saved at once, in the art folder.",
        "Her değişiklik anında art klasörüne kaydedilir."), 50, 1, WHITE);
}
