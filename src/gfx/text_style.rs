//! How text is set: its typeface, size, direction and justification.

use super::font::Face;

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
    /// How far the given point is from the start of text that is `extent` pixels long.
    pub(super) fn offset(self, extent: i32) -> i32 {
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
    /// Horizontal, then vertical.
    pub justify: (Justify, Justify),
}

impl Default for TextStyle {
    fn default() -> Self {
        Self {
            typeface: Typeface::Bitmap(Face::Wide),
            vertical: false,
            scale: (1.0, 1.0),
            justify: (Justify::Start, Justify::Start),
        }
    }
}

impl TextStyle {
    pub(super) fn face(&self) -> Face {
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
