//! A set of the field's pixels, and the pieces that it falls into.

use crate::base::{
    SCREEN_HEIGHT, SCREEN_WIDTH,
    geometry::{Point, Rect, point, rect},
};

pub const FIELD: Rect = rect(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
pub const WORDS_PER_ROW: usize = SCREEN_WIDTH as usize / 64;
const ROWS: usize = SCREEN_HEIGHT as usize;

/// Neighbouring pixels of one row, with both ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub y: i32,
    pub left: i32,
    pub right: i32,
}

impl Run {
    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.left..=self.right).map(move |x| point(x, self.y))
    }

    /// Its bits in one of a row's words.
    fn bits(self, word: usize) -> u64 {
        let below = |x: i32| match x - 64 * word as i32 {
            ..=0 => 0,
            64.. => u64::MAX,
            count => (1 << count) - 1,
        };
        below(self.right + 1) & !below(self.left)
    }
}

/// A bit for each pixel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    pub rows: Vec<[u64; WORDS_PER_ROW]>,
}

impl Default for Mask {
    fn default() -> Self {
        Self {
            rows: vec![[0; WORDS_PER_ROW]; ROWS],
        }
    }
}

impl Mask {
    #[inline]
    pub fn has(&self, at: Point) -> bool {
        FIELD.contains(at) && self.rows[at.y as usize][at.x as usize / 64] & (1 << (at.x % 64)) != 0
    }

    /// The pixel must be on the field.
    #[inline]
    pub fn add(&mut self, at: Point) {
        self.rows[at.y as usize][at.x as usize / 64] |= 1 << (at.x % 64);
    }

    pub fn add_run(&mut self, run: Run) {
        for (word, bits) in self.rows[run.y as usize].iter_mut().enumerate() {
            *bits |= run.bits(word);
        }
    }

    pub fn remove_run(&mut self, run: Run) {
        for (word, bits) in self.rows[run.y as usize].iter_mut().enumerate() {
            *bits &= !run.bits(word);
        }
    }

    pub fn meets(&self, run: Run) -> bool {
        let mut words = self.rows[run.y as usize].iter().enumerate();
        words.any(|(word, bits)| bits & run.bits(word) != 0)
    }

    pub fn count(&self) -> u32 {
        self.rows
            .as_flattened()
            .iter()
            .map(|bits| bits.count_ones())
            .sum()
    }

    pub fn without(&self, other: &Self) -> Self {
        let mut rest = self.clone();
        let words = rest.rows.as_flattened_mut().iter_mut();
        for (bits, others) in words.zip(other.rows.as_flattened()) {
            *bits &= !others;
        }
        rest
    }

    /// From the top down, and in each row from the left.
    pub fn runs(&self) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for (row, y) in self.rows.iter().zip(0..) {
            for (word, &bits) in row.iter().enumerate() {
                let mut rest = bits;
                while rest != 0 {
                    let skipped = rest.trailing_zeros();
                    let length = (rest >> skipped).trailing_ones();
                    let left = (64 * word as u32 + skipped) as i32;
                    let run = Run {
                        y,
                        left,
                        right: left + length as i32 - 1,
                    };
                    rest &= !run.bits(word);
                    match runs.last_mut() {
                        Some(last) if last.y == y && last.right + 1 == left => {
                            last.right = run.right
                        }
                        _ => runs.push(run),
                    }
                }
            }
        }
        runs
    }

    /// The parts that hang together, if only by their corners.
    pub fn pieces(&self) -> Vec<Vec<Run>> {
        let runs = self.runs();
        let mut is_taken = vec![false; runs.len()];
        let mut pieces = Vec::new();
        for first in 0..runs.len() {
            if std::mem::replace(&mut is_taken[first], true) {
                continue;
            }
            let mut piece = vec![runs[first]];
            let mut looked_at = 0;
            while let Some(&run) = piece.get(looked_at) {
                looked_at += 1;
                for y in [run.y - 1, run.y + 1] {
                    let start =
                        runs.partition_point(|other| (other.y, other.right) < (y, run.left - 1));
                    let touches =
                        |&index: &usize| runs[index].y == y && runs[index].left <= run.right + 1;
                    for index in (start..runs.len()).take_while(touches) {
                        if !std::mem::replace(&mut is_taken[index], true) {
                            piece.push(runs[index]);
                        }
                    }
                }
            }
            pieces.push(piece);
        }
        pieces
    }
}
