// How a map's letters look: as tiles, and as dots of the overview.

import "workshop/look" as look;

// A dark grey, on which black outlines still show.
export const PAPER = 18;

// The file's sprites whose name is one letter.
fn load(file) {
    try {
        return load_sprites(file)
            .filter(|name, tile| name.len() == 1 && name != ".");
    } catch {
        // The letters will do, and a save will say what is wrong
    }
    #{}
}

// The dot, and then each letter that has a sprite or is in a text.
fn letters(sprites, texts) {
    let found = #{};
    for text in sprites.keys() + texts {
        // One pass for each different letter, not one step for each cell
        for known in [".", "\n"] + found.keys() { text.remove(known); }
        while text != "" {
            let letter = text.sub_string(0, 1);
            found[letter] = true;
            text.remove(letter);
        }
    }
    ['.'] + found.keys().map(|name| name[0])
}

// A picture of one size for each letter, since put_map does not scale.
// They are drawn in a corner of the screen, so call it before a frame.
fn pictures(sprites, letters, size) {
    let tiles = #{};
    for letter in letters {
        let name = `${letter}`;
        look::fill(0, 0, size, size, TRANSPARENT);
        if name in sprites {
            let tile = sprites[name];
            let side = max(image_width(tile), image_height(tile));
            put_sprite(0, 0, tile, #{ scale: size.to_float() / side });
        } else if letter != '.' {
            look::fill(0, 0, size, size, color_of(sprites, letter));
            let scale = max(1, size / 16);
            set_color(WHITE);
            set_text_style(DEFAULT_FONT, HORIZ_DIR, scale);
            let corner = size / 2 - scale * 4;
            if size >= 8 { out_text_xy(corner, corner, name); }
        }
        tiles[name] = get_image(0, 0, size - 1, size - 1);
    }
    tiles
}

// A tile's commonest colour, other than the black of its outline.
fn color_of(sprites, letter) {
    if letter == '.' { return PAPER; }
    let tile = sprites.get(`${letter}`);
    if tile == () { return 1 + letter.to_int() % 6; }
    let pixels = grid(tile);
    let best = DARK_GRAY;
    let most = pixels.count(best);
    for color in 1..TRANSPARENT {
        if pixels.count(color) > most {
            best = color;
            most = pixels.count(color);
        }
    }
    best
}

// The whole map as a picture, with a pixel for each cell.
fn overview(sprites, letters, paper) {
    let colors = #{};
    for letter in letters {
        colors[`${letter}`] = color_of(sprites, letter);
    }
    let dots = paper.copy();
    dots.remap(colors);
    sprite(dots)
}
