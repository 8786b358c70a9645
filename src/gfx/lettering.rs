//! Text on the canvas: plain labels, and BGI's sized, turned and justified text.

use super::{
    canvas::{Canvas, LINE_PATTERNS},
    fills::{BIT_MASKS, eight_times},
    font::{Face, Glyph},
    surface::Surface,
    text_style::{Justify, TextStyle, Typeface},
};
use crate::base::geometry::{Point, Rect, point, rect};

/// The dots that a stroke may join a dot to: itself, and the neighbours that come after it.
const STROKE_STEPS: [(i32, i32); 5] = [(0, 0), (1, 0), (0, 1), (1, 1), (-1, 1)];
const NO_SPREAD: Rect = rect(0, 0, 1, 1);

fn has_dot(glyph: &Glyph, x: i32, y: i32) -> bool {
    if !(0..8).contains(&x) {
        return false;
    }
    match glyph.get(y as usize) {
        Some(&row) => (row << x) & 0x80 != 0,
        None => false,
    }
}

/// Whether a stroke joins the dot at `x`, `y` to its neighbour. A diagonal is left out where two
/// straight strokes already join the dots.
fn has_stroke(glyph: &Glyph, x: i32, y: i32, dx: i32, dy: i32) -> bool {
    let is_diagonal = dx != 0 && dy != 0;
    if is_diagonal && (has_dot(glyph, x + dx, y) || has_dot(glyph, x, y + dy)) {
        return false;
    }
    has_dot(glyph, x + dx, y + dy)
}

/// Where one letter of a styled text goes.
struct Placement {
    style: TextStyle,
    /// The top left corner of the whole text.
    corner: Point,
    /// The length of the whole text, in pixels.
    length: i32,
    /// How many pixels along the text this letter starts.
    start: f64,
    /// The shifts at which each block is drawn.
    spread: Rect,
}

impl Placement {
    /// Converts a position among the glyph's dots to pixels along the text (x) and across it (y).
    fn scaled(&self, x: f64, y: f64) -> Point {
        let along = self.start + x * self.style.scale.0;
        let across = y * self.style.scale.1;
        point(along as i32, across as i32)
    }

    /// Converts pixels along the text and across it to a point of the canvas.
    fn on_canvas(&self, along: i32, across: i32) -> Point {
        if self.style.vertical {
            self.corner
                .moved(across, (self.length - 1).saturating_sub(along))
        } else {
            self.corner.moved(along, across)
        }
    }

    fn dot_centre(&self, x: i32, y: i32) -> Point {
        let centre = self.scaled(f64::from(x) + 0.5, f64::from(y) + 0.5);
        self.on_canvas(centre.x, centre.y)
    }

    fn dot_area(&self, x: i32, y: i32) -> Rect {
        let this = self.scaled(f64::from(x), f64::from(y));
        let next = self.scaled(f64::from(x + 1), f64::from(y + 1));
        let first_pixel = self.on_canvas(this.x, this.y);
        let last_pixel = self.on_canvas(next.x - 1, next.y - 1);
        let block = Rect::between(first_pixel, last_pixel);
        Rect::between(
            block.top_left().moved(self.spread.left, self.spread.top),
            block
                .bottom_right()
                .moved(self.spread.right, self.spread.bottom),
        )
    }
}

impl Canvas {
    /// One line of text with its top left corner at `at`, whatever the pen's text style.
    pub fn label(&mut self, at: Point, face: Face, text: &str, color: u8) {
        let mut corner = self.on_surface(at);
        for letter in text.chars() {
            if corner.x > self.clip.right {
                break;
            }
            if corner.x + face.width() > self.clip.left {
                self.stamp(corner, face, &self.fonts.glyph(face, letter), color);
            }
            corner.x += face.width();
        }
    }

    /// A label whose middle is at `at.x`.
    pub fn centred_label(&mut self, at: Point, face: Face, text: &str, color: u8) {
        self.label(at.moved(-face.measure(text) / 2, 0), face, text, color);
    }

    /// Draws a glyph in the surface's coordinates.
    #[inline]
    fn stamp(&mut self, corner: Point, face: Face, glyph: &Glyph, color: u8) {
        let cell = rect(corner.x, corner.y, 8, face.height());
        let shown = cell.intersect(self.clip);
        let surface = &mut self.frame.surface;
        // A glyph that is wholly in view is drawn a row of eight pixels at a time.
        if shown == cell {
            for row in 0..face.height() {
                let mask = BIT_MASKS[usize::from(glyph[row as usize])];
                let start = surface.index(corner.x, corner.y + row);
                if let Some(eight) = surface.pixels[start..].first_chunk_mut::<8>() {
                    let kept = u64::from_le_bytes(*eight) & !mask;
                    let inked = eight_times(color) & mask;
                    *eight = (kept | inked).to_le_bytes();
                }
            }
            return;
        }
        for at in shown.points() {
            if has_dot(glyph, at.x - corner.x, at.y - corner.y) {
                let index = surface.index(at.x, at.y);
                surface.pixels[index] = color;
            }
        }
    }

    pub fn out_text(&mut self, text: &str) {
        let style = self.pen.text;
        self.out_text_xy(self.pen.position, text);
        if !style.vertical && style.justify.0 == Justify::Start {
            self.pen.position = self.pen.position.moved(style.width_of(text), 0);
        }
    }

    pub fn out_text_xy(&mut self, at: Point, text: &str) {
        if !self.pen.xor || matches!(self.pen.text.typeface, Typeface::Bitmap(_)) {
            return self.spread_text(at, text, NO_SPREAD);
        }
        // Strokes cross, and each pixel must change just once. So they are drawn apart first.
        let size = self.bounds();
        let blank = Surface::new(size.width(), size.height());
        let picture = std::mem::replace(&mut self.frame.surface, blank);
        self.spread_text(at, text, NO_SPREAD);
        for (pixel, beneath) in self.frame.surface.pixels.iter_mut().zip(picture.pixels) {
            *pixel ^= beneath;
        }
    }

    /// Draws a bitmap text as if at every shift in `spread`, which makes an outline for it.
    pub fn spread_text(&mut self, at: Point, text: &str, spread: Rect) {
        let style = self.pen.text;
        let face = style.face();
        let length = style.width_of(text);
        let height = style.height();
        let box_width = if style.vertical { height } else { length };
        let box_height = if style.vertical { length } else { height };
        let dx = style.justify.0.offset(box_width);
        let dy = style.justify.1.offset(box_height);
        let corner = at.moved(-dx, -dy);

        let is_bitmap = matches!(style.typeface, Typeface::Bitmap(_));
        if is_bitmap && !style.vertical && style.scale == (1.0, 1.0) && spread == NO_SPREAD {
            self.label(corner, face, text, self.pen.color);
            return;
        }

        let saved_pen = self.pen;
        self.pen.line_pattern = LINE_PATTERNS[0];
        self.pen.thick = false;
        self.pen.xor = false;
        let advance = f64::from(face.width()) * style.scale.0;
        for (index, letter) in text.chars().enumerate() {
            let start = index as f64 * advance;
            let placement = Placement {
                style,
                corner,
                length,
                start,
                spread,
            };
            let cell_start = placement.on_canvas(start as i32, 0);
            let cell_end = placement.on_canvas((start + advance) as i32, height);
            if !self.visible(Rect::between(cell_start, cell_end)).is_empty() {
                let glyph = self.fonts.glyph(face, letter);
                self.styled_glyph(&glyph, &placement);
            }
        }
        self.pen = saved_pen;
    }

    /// Draws each dot as a block, or as strokes to the dots beside it.
    fn styled_glyph(&mut self, glyph: &Glyph, placement: &Placement) {
        let style = placement.style;
        for Point { x, y } in rect(0, 0, 8, style.face().height()).points() {
            if !has_dot(glyph, x, y) {
                continue;
            }
            if let Typeface::Bitmap(_) = style.typeface {
                self.fill(placement.dot_area(x, y), self.pen.color);
                continue;
            }
            for (dx, dy) in STROKE_STEPS {
                if has_stroke(glyph, x, y, dx, dy) {
                    let from = placement.dot_centre(x, y);
                    let to = placement.dot_centre(x + dx, y + dy);
                    self.stroke(from, to, style);
                }
            }
        }
    }

    /// A bold stroke is the same line drawn once for each pixel of a square nib.
    fn stroke(&mut self, from: Point, to: Point, style: TextStyle) {
        let weight = if style.typeface == Typeface::BoldStroke {
            (style.scale.0 * 0.6).clamp(2.0, 6.0) as i32
        } else {
            1
        };
        let nib = rect(-weight / 2, -weight / 2, weight, weight);
        for shift in nib.points() {
            self.line(from.moved(shift.x, shift.y), to.moved(shift.x, shift.y));
        }
    }
}
