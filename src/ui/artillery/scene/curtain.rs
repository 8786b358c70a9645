//! The fade to black and back, behind which a round's landscape is painted.

use super::colors::dither;
use crate::{
    base::{SCREEN_HEIGHT, SCREEN_WIDTH},
    gfx::{Canvas, color},
};

/// The dither has this many levels.
const CLOSED: i32 = 16;

#[derive(Clone, Default)]
pub struct Curtain {
    darkness: i32,
}

impl Curtain {
    pub fn tick(&mut self, is_closing: bool) {
        let change = if is_closing { 2 } else { -2 };
        self.darkness = (self.darkness + change).clamp(0, CLOSED);
    }

    pub fn is_open(&self) -> bool {
        self.darkness == 0
    }

    pub fn is_closed(&self) -> bool {
        self.darkness == CLOSED
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.is_open() {
            return;
        }
        for y in 0..SCREEN_HEIGHT {
            let row = canvas.frame.surface.span_mut(y, 0, SCREEN_WIDTH - 1);
            for (pixel, x) in row.iter_mut().zip(0..) {
                if dither(x, y) < self.darkness {
                    *pixel = color::BLACK;
                }
            }
        }
    }
}
