// Palette cycling. The tunnel is drawn once; after that only the colours
// move.

const FIRST = 212; // the standard palette has a rainbow from here to 255
const COUNT = 44;

fn main() {
    // Squares that shrink and turn, each in the next colour
    for ring in 0..110 {
        let color = FIRST + ring % COUNT;
        let radius = 280 * pow(0.96, ring);
        let corners = [];
        for corner in 0..4 {
            let angle = to_radians(corner * 90 + ring * 3);
            corners.push([160 + cos(angle) * radius * 1.2,
                100 + sin(angle) * radius]);
        }
        set_color(color);
        set_fill_style(SOLID_FILL, color);
        fill_poly(corners);
    }
    set_color(BLACK);
    out_text_xy(4, 189, by_lang("Any key leaves", "Çıkmak için bir tuş"));

    while !key_pressed() {
        rotate_palette(FIRST, FIRST + COUNT - 1);
        delay(50);
    }
    halt();
}
