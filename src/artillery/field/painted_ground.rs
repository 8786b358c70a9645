//! Ground in which each pixel has its own colour, and what is cut loose falls.

use super::mask::{FIELD, Mask, Run, WORDS_PER_ROW};
use crate::{
    base::{SCREEN_HEIGHT, SCREEN_WIDTH, geometry::point},
    gfx::{CLEAR, Surface},
};

pub const AIR: u8 = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ground {
    pub colors: Surface,
    /// The pixels that are falling.
    pub loose: Mask,
    /// The pixels from which painted islands hang.
    pub anchors: Mask,
    /// Something may have been cut loose since the last look.
    pub is_disturbed: bool,
}

fn touches_top_or_bottom(run: &Run) -> bool {
    run.y == FIELD.top || run.y == FIELD.bottom
}

impl Ground {
    pub fn empty() -> Self {
        Self {
            colors: Surface::new(SCREEN_WIDTH, SCREEN_HEIGHT),
            loose: Mask::default(),
            anchors: Mask::default(),
            is_disturbed: false,
        }
    }

    /// All of it stays where it was painted, until it is disturbed.
    pub fn painted(mut colors: Surface) -> Self {
        for pixel in colors.pixels.iter_mut().filter(|pixel| **pixel == CLEAR) {
            *pixel = AIR;
        }
        let mut ground = Self {
            colors,
            ..Self::empty()
        };
        for mut piece in ground.solid().pieces() {
            if !piece.iter().any(touches_top_or_bottom) {
                piece.sort_by_key(|run| (run.y, run.left));
                let middle = piece[piece.len() / 2];
                ground
                    .anchors
                    .add(point(middle.left.midpoint(middle.right), middle.y));
            }
        }
        ground
    }

    pub fn solid(&self) -> Mask {
        let mut solid = Mask::default();
        let words = solid.rows.as_flattened_mut().iter_mut();
        for (bits, pixels) in words.zip(self.colors.pixels.chunks(64)) {
            for (bit, &color) in pixels.iter().enumerate() {
                *bits |= u64::from(color != AIR) << bit;
            }
        }
        solid
    }

    pub fn remove(&mut self, run: Run) {
        self.colors.span_mut(run.y, run.left, run.right).fill(AIR);
        self.loose.remove_run(run);
        self.anchors.remove_run(run);
    }

    pub fn is_moving(&self) -> bool {
        self.is_disturbed || self.loose.rows.as_flattened().iter().any(|&bits| bits != 0)
    }

    /// Lets go of every piece that nothing holds.
    pub fn loosen(&mut self, solid: &Mask) {
        if !std::mem::take(&mut self.is_disturbed) {
            return;
        }
        for piece in solid.without(&self.loose).pieces() {
            let is_held = |run: &Run| touches_top_or_bottom(run) || self.anchors.meets(*run);
            if !piece.iter().any(is_held) {
                piece.into_iter().for_each(|run| self.loose.add_run(run));
            }
        }
    }

    /// Moves each loose pixel down by one. One that cannot move has landed.
    pub fn fall(&mut self, solid: &mut Mask) {
        let width = SCREEN_WIDTH as usize;
        let bottom = FIELD.bottom as usize;
        self.loose.rows[bottom] = [0; WORDS_PER_ROW];
        // The lower rows go first, and so make room for the ones above.
        for y in (0..bottom).rev() {
            for word in 0..WORDS_PER_ROW {
                let loose = std::mem::take(&mut self.loose.rows[y][word]);
                let mut moving = loose & !solid.rows[y + 1][word];
                solid.rows[y][word] &= !moving;
                solid.rows[y + 1][word] |= moving;
                self.loose.rows[y + 1][word] |= moving;
                while moving != 0 {
                    let index = y * width + word * 64 + moving.trailing_zeros() as usize;
                    self.colors.pixels.swap(index, index + width);
                    moving &= moving - 1;
                }
            }
        }
    }
}
