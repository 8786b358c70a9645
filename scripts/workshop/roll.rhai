// The piano roll: time runs to the right, and pitch upwards. Its corner
// is the step and the pitch at the bottom left.

import "workshop/look" as look;
import "workshop/tunes" as tunes;

export const BOX = #{ x: 174, y: 82, width: 320, height: 324 };
export const INKS = [YELLOW, LIGHT_GREEN, LIGHT_RED, LIGHT_MAGENTA];
const STEPS = 32;
const PITCHES = 36;
const WIDTH = 10;
const HEIGHT = 9;

// Scrolls by whole bars and octaves, until the place is in view.
fn corner_for(corner, place) {
    let bar = place.step / 16 * 16;
    let octave = place.pitch / 12 * 12;
    #{ step: clamp(corner.step, max(bar - 16, 0), bar),
        pitch: clamp(corner.pitch, max(octave - 24, 0), min(octave, 48)) }
}

fn place_under_mouse(corner) {
    let x = clamp(mouse_x() - BOX.x, 0, BOX.width - 1);
    let y = clamp(mouse_y() - BOX.y, 0, BOX.height - 1);
    #{ step: corner.step + x / WIDTH,
        pitch: corner.pitch + PITCHES - 1 - y / HEIGHT }
}

fn draw_lines(corner) {
    for row in 0..PITCHES {
        let name = tunes::NAMES[row % 12];
        let y = BOX.y + (PITCHES - 1 - row) * HEIGHT;
        let is_black = name.len() > 1;
        look::fill(146, y, 27, HEIGHT - 1,
            if is_black { BLACK } else { WHITE });
        look::fill(BOX.x, y, BOX.width, HEIGHT,
            if is_black { BLACK } else { 18 });
        if name == "C" {
            look::small(150, y - 1, `O${(corner.pitch + row) / 12}`, RED);
        }
    }
    for column in range(0, STEPS, 4) {
        let x = BOX.x + column * WIDTH;
        let is_bar = column % 16 == 0;
        look::fill(x, BOX.y, 1, BOX.height, if is_bar { 24 } else { 20 });
        if is_bar {
            look::small(x + 3, BOX.y + 1,
                `${(corner.step + column) / 16 + 1}`, LIGHT_GRAY);
        }
    }
}

fn box_of(corner, step, length, pitch) {
    look::box((step - corner.step) * WIDTH,
        (corner.pitch + PITCHES - 1 - pitch) * HEIGHT,
        length * WIDTH, HEIGHT)
}

// The other channels' notes are only outlines.
fn draw(editor, playing_step) {
    let corner = editor.corner;
    draw_lines(corner);
    look::clip(BOX);
    for (part, channel) in editor.parts {
        for note in part.notes {
            if note.start >= corner.step + STEPS { break; }
            if note.start + note.length <= corner.step { continue; }
            let b = box_of(corner, note.start, note.length, note.pitch);
            if channel == editor.channel {
                look::fill(b.x + 1, b.y, b.width - 1, 8, INKS[channel]);
            }
            look::outline(b.x + 1, b.y, b.width - 1, 8, INKS[channel]);
        }
    }
    let at = editor.cursor;
    let b = box_of(corner, at.step, editor.length, at.pitch);
    look::highlight(b.x, b.y, b.width, b.height);
    if playing_step != () {
        look::fill((playing_step - corner.step) * WIDTH, 0, 2, BOX.height,
            WHITE);
    }
    look::unclip();
}
