// Where the kinds of piece differ: "sprite", "map" and "sound". A sprite
// or a map is drawn on as a grid, at 16 bytes a cell. The rest of the
// time it is packed, as an image or a text, at about one.

fn plural(kind) {
    switch kind {
        "sprite" => by_lang("Sprites", "Sprite'lar"),
        "map" => by_lang("Maps", "Haritalar"),
        _ => by_lang("Sounds", "Sesler")
    }
}

fn blank(kind) {
    if kind == "sprite" { TRANSPARENT } else { '.' }
}

fn longest_side(kind) {
    if kind == "sprite" { 256 } else { 2048 }
}

fn pack(kind, paper) {
    if kind == "sound" { paper }
    else if kind == "sprite" { sprite(paper) }
    else { join(paper.rows(), "\n") }
}

fn unpack(kind, piece) {
    if kind == "sound" { return piece; }
    grid(if kind == "sprite" { piece } else { piece.split("\n") })
}

// The packed pieces by their names. They are copies, since what is loaded
// follows the file, and undo needs pieces that stay as they were.
fn load(kind, file) {
    if kind == "sound" { return load_sounds(file); }
    let is_sprite = kind == "sprite";
    let pieces = if is_sprite { load_sprites(file) }
        else { load_maps(file) };
    for name in pieces.keys() {
        pieces[name] = pack(kind,
            if is_sprite { grid(pieces[name]) } else { pieces[name] });
    }
    pieces
}

// Writes what differs between a piece and how it was before, so that
// another editor's changes stay. () is no piece. Gives what went wrong,
// or "".
fn save(kind, file, name, piece, before) {
    try {
        if kind == "sprite" {
            save_sprite(file, name, piece, before);
        } else if kind == "sound" {
            save_sound(file, name, piece, before);
        } else {
            let grids = [piece, before].map(
                |text| if text != () { unpack("map", text) });
            save_map(file, name, grids[0], grids[1]);
        }
    } catch (why) {
        return `${why}`;
    }
    ""
}

// Whether the file has such a piece now: another editor may have it open.
fn has(kind, file, name) {
    try {
        return name in load(kind, file);
    } catch {
        // Nor can such a file be written, so nothing in it is at risk
    }
    false
}
