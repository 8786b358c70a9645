//! Text on the canvas: plain labels, and BGI's sized, turned and justified text.

use super::{
    Canvas, Face, LINE_PATTERNS,
    fills::{BIT_MASKS, eight_times},
    font::Glyph,
};
use crate::base::geometry::{Point, Rect, point, rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typeface {
    Bitmap(Face),
    /// Lines that join the dots of the narrow font, so it has every letter and scales to any size.
    Stroke,
    BoldStroke,
}

/// Which part of the text lands on the given point: its left or top, its middle, or its right or
/// bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Justify {
    Start,
    Middle,
    End,
}

impl Justify {
    fn offset(self, extent: i32) -> i32 {
        match self {
            Self::Start => 0,
            Self::Middle => extent / 2,
            Self::End => extent,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    pub typeface: Typeface,
    /// Reads from bottom to top.
    pub vertical: bool,
    /// Pixels for each of the font's dots, along the text and across it. Bitmap fonts use whole
    /// numbers.
    pub scale: (f64, f64),
    pub justify: (Justify, Justify),
}

impl Default for TextStyle {
    fn default() -> Self {
        let justify = (Justify::Start, Justify::Start);
        Self {
            typeface: Typeface::Bitmap(Face::Wide),
            vertical: false,
            scale: (1.0, 1.0),
            justify,
        }
    }
}

impl TextStyle {
    fn face(&self) -> Face {
        match self.typeface {
            Typeface::Bitmap(face) => face,
            Typeface::Stroke | Typeface::BoldStroke => Face::Narrow,
        }
    }

    pub fn width_of(&self, text: &str) -> i32 {
        (f64::from(self.face().measure(text)) * self.scale.0).min(1e9) as i32
    }

    pub fn height(&self) -> i32 {
        (f64::from(self.face().height()) * self.scale.1) as i32
    }
}

fn has_dot(glyph: &Glyph, x: i32, y: i32) -> bool {
    (0..8).contains(&x)
        && glyph
            .get(y as usize)
            .is_some_and(|row| row << x & 0x80 != 0)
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
        if shown == cell {
            for row in 0..face.height() {
                let mask = BIT_MASKS[usize::from(glyph[row as usize])];
                let start = surface.index(corner.x, corner.y + row);
                if let Some(eight) = surface.pixels[start..].first_chunk_mut::<8>() {
                    *eight = (u64::from_le_bytes(*eight) & !mask | eight_times(color) & mask)
                        .to_le_bytes();
                }
            }
            return;
        }
        for at in shown
            .points()
            .filter(|at| has_dot(glyph, at.x - corner.x, at.y - corner.y))
        {
            let index = surface.index(at.x, at.y);
            surface.pixels[index] = color;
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
        let style = self.pen.text;
        let length = style.width_of(text);
        let height = style.height();
        let (wide, high) = if style.vertical {
            (height, length)
        } else {
            (length, height)
        };
        let corner = at.moved(-style.justify.0.offset(wide), -style.justify.1.offset(high));
        if let (Typeface::Bitmap(face), false, (1.0, 1.0)) =
            (style.typeface, style.vertical, style.scale)
        {
            return self.label(corner, face, text, self.pen.color);
        }
        let place = |along: i32, across: i32| match style.vertical {
            false => corner.moved(along, across),
            true => corner.moved(across, (length - 1).saturating_sub(along)),
        };
        let face = style.face();
        let advance = f64::from(face.width()) * style.scale.0;
        let pen = self.pen;
        self.pen.line_pattern = LINE_PATTERNS[0];
        self.pen.thick = false;
        self.pen.xor = false;
        for (index, letter) in text.chars().enumerate() {
            let start = index as f64 * advance;
            let cell = Rect::between(
                place(start as i32, 0),
                place((start + advance) as i32, height),
            );
            if !self.visible(cell).is_empty() {
                let glyph = self.fonts.glyph(face, letter);
                let scaled = |x: f64, y: f64| {
                    (
                        (start + x * style.scale.0) as i32,
                        (y * style.scale.1) as i32,
                    )
                };
                self.styled_glyph(&glyph, style, &scaled, &place);
            }
        }
        self.pen = pen;
    }

    /// `scaled` takes the font's dots to pixels along and across the text; `place` takes those to
    /// the canvas.
    fn styled_glyph(
        &mut self,
        glyph: &Glyph,
        style: TextStyle,
        scaled: &dyn Fn(f64, f64) -> (i32, i32),
        place: &dyn Fn(i32, i32) -> Point,
    ) {
        let middle = |x: i32, y: i32| {
            let (along, across) = scaled(f64::from(x) + 0.5, f64::from(y) + 0.5);
            place(along, across)
        };
        for Point { x, y } in rect(0, 0, 8, style.face().height())
            .points()
            .filter(|at| has_dot(glyph, at.x, at.y))
        {
            if let Typeface::Bitmap(_) = style.typeface {
                let near = scaled(x.into(), y.into());
                let far = scaled((x + 1).into(), (y + 1).into());
                self.fill(
                    Rect::between(place(near.0, near.1), place(far.0 - 1, far.1 - 1)),
                    self.pen.color,
                );
                continue;
            }
            // A diagonal is drawn only where no corner already joins the two dots.
            let joins = |&(dx, dy): &(i32, i32)| {
                let is_corner =
                    dx != 0 && dy != 0 && (has_dot(glyph, x + dx, y) || has_dot(glyph, x, y + dy));
                has_dot(glyph, x + dx, y + dy) && !is_corner
            };
            let weight = if style.typeface == Typeface::BoldStroke {
                (style.scale.0 * 0.6).clamp(2.0, 6.0)
            } else {
                1.0
            };
            for (dx, dy) in [(0, 0), (1, 0), (0, 1), (1, 1), (-1, 1)]
                .into_iter()
                .filter(joins)
            {
                for shift in rect(0, 0, weight as i32, weight as i32).points() {
                    let shift = point(shift.x - weight as i32 / 2, shift.y - weight as i32 / 2);
                    self.line(
                        middle(x, y).moved(shift.x, shift.y),
                        middle(x + dx, y + dy).moved(shift.x, shift.y),
                    );
                }
            }
        }
    }
}
