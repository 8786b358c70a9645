//! Areas painted with the fill pattern: bars, polygons and flood fill.

use super::{Canvas, FILL_PATTERNS};
use crate::base::geometry::{Point, Rect, point};

/// For each byte of bits, eight bytes that are all ones where a bit is set. The top bit comes first
/// in memory.
pub(super) const BIT_MASKS: [u64; 256] = {
    let mut masks = [0; 256];
    let mut bit = 0;
    while bit < 256 * 8 {
        if (bit / 8) & (0x80 >> (bit % 8)) != 0 {
            masks[bit / 8] |= 0xFF << (bit % 8 * 8);
        }
        bit += 1;
    }
    masks
};

pub(super) const fn eight_times(color: u8) -> u64 {
    u64::from_le_bytes([color; 8])
}

impl Canvas {
    /// Paints part of a row, in the surface's coordinates. The pattern is fixed to the screen.
    #[inline]
    pub(super) fn fill_span(&mut self, y: i32, left: i32, right: i32) {
        let left = left.max(self.clip.left);
        let right = right.min(self.clip.right);
        if left > right {
            return;
        }
        let bits = self.pen.fill_pattern[y as usize % 8].rotate_left(left as u32 % 8);
        let span = self.frame.surface.span_mut(y, left, right);
        let mask = BIT_MASKS[usize::from(bits)];
        let tile =
            eight_times(self.pen.fill_color) & mask | eight_times(self.pen.background) & !mask;
        let length = span.len();
        if length < 8 {
            return span.copy_from_slice(&tile.to_le_bytes()[..length]);
        }
        span.as_chunks_mut::<8>().0.fill(tile.to_le_bytes());
        span[length - 8..].copy_from_slice(&tile.rotate_right(length as u32 % 8 * 8).to_le_bytes());
    }

    pub fn bar(&mut self, area: Rect) {
        if self.pen.fill_pattern == FILL_PATTERNS[1] {
            return self.fill(area, self.pen.fill_color);
        }
        let area = self.visible(area);
        for y in area.top..=area.bottom {
            self.fill_span(y, area.left, area.right);
        }
    }

    /// Fills by the even-odd rule, then draws the outline.
    pub fn fill_poly(&mut self, corners: &[Point]) {
        let (Some(&first), Some(&last)) = (corners.first(), corners.last()) else {
            return;
        };
        let placed: Vec<Point> = corners
            .iter()
            .map(|&corner| self.on_surface(corner))
            .collect();
        let mut edges: Vec<Edge> = placed
            .iter()
            .zip(placed.iter().cycle().skip(1))
            .map(Edge::between)
            .collect();
        edges.retain(|edge| edge.top < edge.bottom);
        let top = edges
            .iter()
            .map(|edge| edge.top)
            .min()
            .unwrap_or(0)
            .max(self.clip.top);
        let bottom = edges
            .iter()
            .map(|edge| edge.bottom)
            .max()
            .unwrap_or(0)
            .min(self.clip.bottom + 1);
        let mut crossings: Vec<i32> = Vec::new();
        for y in top..bottom {
            crossings.clear();
            crossings.extend(
                edges
                    .iter()
                    .filter(|edge| edge.top <= y && y < edge.bottom)
                    .map(|edge| edge.x_at(y)),
            );
            crossings.sort_unstable();
            for &[left, right] in crossings.as_chunks::<2>().0 {
                self.fill_span(y, left, right);
            }
        }
        self.without_xor(|canvas| {
            canvas.draw_poly(corners);
            canvas.line(last, first);
        });
    }

    /// Fills outwards from `seed` as far as pixels of the border's colour.
    pub fn flood_fill(&mut self, seed: Point, border: u8) {
        let seed = self.on_surface(seed);
        let clip = self.clip;
        if !clip.contains(seed) {
            return;
        }
        // Filled pixels become border in this copy, whatever the pattern paints.
        let mut walls = self.frame.surface.clone();
        let mut seeds = vec![seed];
        while let Some(Point { x, y }) = seeds.pop() {
            let right = x + run_length(walls.span(y, x, clip.right), border) - 1;
            if right < x {
                continue;
            }
            let before = walls.span(y, clip.left, x);
            let left = memchr::memrchr(border, before)
                .map_or(clip.left, |wall| clip.left + wall as i32 + 1);
            walls.span_mut(y, left, right).fill(border);
            self.fill_span(y, left, right);
            for row in [y - 1, y + 1]
                .into_iter()
                .filter(|row| (clip.top..=clip.bottom).contains(row))
            {
                let mut next = left;
                while next <= right {
                    let Some(gap) = first_other(walls.span(row, next, right), border) else {
                        break;
                    };
                    next += gap as i32;
                    seeds.push(point(next, row));
                    next += run_length(walls.span(row, next, right), border);
                }
            }
        }
    }
}

/// How many pixels come before the first of the border's colour.
fn run_length(span: &[u8], border: u8) -> i32 {
    memchr::memchr(border, span).unwrap_or(span.len()) as i32
}

/// The first pixel that is not of the border's colour, skipping eight at a time.
fn first_other(span: &[u8], border: u8) -> Option<usize> {
    let skipped = span
        .as_chunks::<8>()
        .0
        .iter()
        .take_while(|chunk| **chunk == [border; 8])
        .count()
        * 8;
    span[skipped..]
        .iter()
        .position(|&pixel| pixel != border)
        .map(|at| at + skipped)
}

struct Edge {
    top: i32,
    bottom: i32,
    x_at_top: f64,
    slope: f64,
}

impl Edge {
    fn between((a, b): (&Point, &Point)) -> Self {
        let (upper, lower) = if a.y <= b.y { (a, b) } else { (b, a) };
        let slope = f64::from(lower.x - upper.x) / f64::from(lower.y - upper.y);
        Self {
            top: upper.y,
            bottom: lower.y,
            x_at_top: f64::from(upper.x),
            slope,
        }
    }

    /// Rounded to the nearest pixel; anything left of the surface gives -1.
    fn x_at(&self, y: i32) -> i32 {
        (self.x_at_top + self.slope * f64::from(y - self.top) + 1.5).max(0.0) as i32 - 1
    }
}
