//! The indexed framebuffer and the routines of Turbo Pascal's Graph unit.

mod canvas;
pub mod color;
mod curves;
mod fills;
pub mod font;
mod images;
mod lettering;
mod lines;
pub mod palette;
pub mod spots;
mod sprites;
mod stamping;
mod surface;
pub mod terminal;
#[cfg(test)]
mod tests;
mod text_style;

pub use canvas::{Canvas, FILL_PATTERNS, LINE_PATTERNS, Pen};
pub use curves::Oval;
pub use font::{Face, Fonts};
pub use images::Blend;
pub use palette::Palette;
pub use sprites::CLEAR;
pub use stamping::{LARGEST_SCALE, Stamp, sprites_touch};
pub use surface::{Frame, Surface};
pub use text_style::{Justify, TextStyle, Typeface};
