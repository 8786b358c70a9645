//! Areas painted with the fill pattern: bars, polygons and flood fill.

use super::canvas::{Canvas, FILL_PATTERNS};
use crate::base::geometry::{Point, Rect, point};

/// Widens each bit of a byte to a whole byte, so that eight pixels can be painted at once. The top
/// bit comes first in memory.
pub(super) const BIT_MASKS: [u64; 256] = {
    let mut masks = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        let mut bit = 0;
        while bit < 8 {
            if byte & (0x80 >> bit) != 0 {
                masks[byte] |= 0xFF << (bit * 8);
            }
            bit += 1;
        }
        byte += 1;
    }
    masks
};

/// Eight pixels of one colour, as one number.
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
        let foreground = eight_times(self.pen.fill_color) & mask;
        let background = eight_times(self.pen.background) & !mask;
        let tile = foreground | background;
        let length = span.len();
        if length < 8 {
            span.copy_from_slice(&tile.to_le_bytes()[..length]);
            return;
        }
        let (whole_tiles, _) = span.as_chunks_mut::<8>();
        whole_tiles.fill(tile.to_le_bytes());
        // One more tile, flush with the end, covers the rest. It is rotated to match the pattern.
        let last_tile = tile.rotate_right(length as u32 % 8 * 8);
        span[length - 8..].copy_from_slice(&last_tile.to_le_bytes());
    }

    pub fn bar(&mut self, area: Rect) {
        if area.left == area.right {
            self.fill_column(area);
            return;
        }
        if self.pen.fill_pattern == FILL_PATTERNS[1] {
            self.fill(area, self.pen.fill_color);
            return;
        }
        let area = self.visible(area);
        for y in area.top..=area.bottom {
            self.fill_span(y, area.left, area.right);
        }
    }

    /// Ground is painted in thousands of these, and a pixel is not worth a span's preparations.
    fn fill_column(&mut self, area: Rect) {
        let area = self.visible(area);
        if area.is_empty() {
            return;
        }
        let pen = self.pen;
        let bit = 0x80 >> (area.left % 8);
        let colors = pen.fill_pattern.map(|bits| {
            if bits & bit == 0 {
                pen.background
            } else {
                pen.fill_color
            }
        });
        let width = self.frame.surface.width() as usize;
        let rows = self
            .frame
            .surface
            .pixels
            .chunks_exact_mut(width)
            .enumerate();
        for (y, row) in rows.take(area.bottom as usize + 1).skip(area.top as usize) {
            row[area.left as usize] = colors[y % 8];
        }
    }

    /// Paints every other pixel, as on a chessboard, and leaves the rest.
    pub fn checker(&mut self, area: Rect, color: u8) {
        let area = self.visible(area);
        if area.is_empty() {
            return;
        }
        for y in area.top..=area.bottom {
            let row = self.frame.surface.span_mut(y, area.left, area.right);
            let first = (area.left + y) as usize % 2;
            for pixel in row.iter_mut().skip(first).step_by(2) {
                *pixel = color;
            }
        }
    }

    /// Fills by the even-odd rule, then draws the outline.
    pub fn fill_poly(&mut self, corners: &[Point]) {
        let (Some(&first), Some(&last)) = (corners.first(), corners.last()) else {
            return;
        };
        let edges = self.edges_of(corners);
        let highest = edges.iter().map(|edge| edge.top).min().unwrap_or(0);
        let lowest = edges.iter().map(|edge| edge.bottom).max().unwrap_or(0);
        let top = highest.max(self.clip.top);
        let bottom = lowest.min(self.clip.bottom + 1);
        let mut crossings: Vec<i32> = Vec::new();
        for y in top..bottom {
            crossings.clear();
            for edge in &edges {
                if edge.top <= y && y < edge.bottom {
                    crossings.push(edge.x_at(y));
                }
            }
            crossings.sort_unstable();
            let (pairs, _) = crossings.as_chunks::<2>();
            for &[left, right] in pairs {
                self.fill_span(y, left, right);
            }
        }
        self.without_xor(|canvas| {
            canvas.draw_poly(corners);
            canvas.line(last, first);
        });
    }

    /// A polygon's edges in the surface's coordinates. Level edges cross no row and are left out.
    fn edges_of(&self, corners: &[Point]) -> Vec<Edge> {
        let mut edges = Vec::with_capacity(corners.len());
        for (index, &corner) in corners.iter().enumerate() {
            let from = self.on_surface(corner);
            let to = self.on_surface(corners[(index + 1) % corners.len()]);
            if from.y != to.y {
                edges.push(Edge::between(from, to));
            }
        }
        edges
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
            let left = match memchr::memrchr(border, before) {
                Some(wall) => clip.left + wall as i32 + 1,
                None => clip.left,
            };
            walls.span_mut(y, left, right).fill(border);
            self.fill_span(y, left, right);
            // Each open run in the row above and the row below gets one seed.
            for row in [y - 1, y + 1] {
                if row < clip.top || row > clip.bottom {
                    continue;
                }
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
    let (chunks, _) = span.as_chunks::<8>();
    let border_chunks = chunks.iter().take_while(|chunk| **chunk == [border; 8]);
    let skipped = border_chunks.count() * 8;
    let offset = span[skipped..].iter().position(|&pixel| pixel != border)?;
    Some(skipped + offset)
}

struct Edge {
    top: i32,
    bottom: i32,
    x_at_top: f64,
    slope: f64,
}

impl Edge {
    fn between(a: Point, b: Point) -> Self {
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
        let x = self.x_at_top + self.slope * f64::from(y - self.top);
        // A cast rounds towards zero, so x is moved up by one for the cast and back after it.
        (x + 1.5).max(0.0) as i32 - 1
    }
}
