//! Straight lines, and the outlines made of them.

use super::canvas::Canvas;
use crate::base::geometry::{Point, Rect, point};

/// A line's position on its short axis is a fixed-point number with this many bits of fraction.
const FRACTION: u32 = 30;
/// Half a pixel in fixed point. Adding it makes positions round to the nearest pixel.
const HALF: i64 = 1 << (FRACTION - 1);

impl Canvas {
    pub fn line(&mut self, from: Point, to: Point) {
        let from = self.on_surface(from);
        let to = self.on_surface(to);
        self.thin_line(from, to);
        if self.pen.thick {
            let steep = from.y.abs_diff(to.y) > from.x.abs_diff(to.x);
            for side in [-1, 1] {
                let (dx, dy) = if steep { (side, 0) } else { (0, side) };
                self.thin_line(from.moved(dx, dy), to.moved(dx, dy));
            }
        }
    }

    /// Walks only the part of the long axis that is in view, so far ends cost nothing.
    fn thin_line(&mut self, from: Point, to: Point) {
        let steep = from.y.abs_diff(to.y) > from.x.abs_diff(to.x);
        // A steep line has its x and y swapped, so that below x is always the long axis.
        let turn = |at: Point| if steep { point(at.y, at.x) } else { at };
        let near = turn(self.clip.top_left());
        let far = turn(self.clip.bottom_right());
        let from = turn(from);
        let to = turn(to);
        let (start, end) = if from.x <= to.x {
            (from, to)
        } else {
            (to, from)
        };
        let first = start.x.max(near.x);
        let last = end.x.min(far.x);
        if first > last {
            return;
        }
        let length = (i64::from(end.x) - i64::from(start.x)).max(1);
        let slope = ((i64::from(end.y) - i64::from(start.y)) << FRACTION) / length;
        let skipped = i64::from(first) - i64::from(start.x);
        let mut across = (i64::from(start.y) << FRACTION) + HALF + slope * skipped;

        let width = self.frame.surface.width() as usize;
        let (along_step, across_step) = if steep { (width, 1) } else { (1, width) };
        let pen = self.pen;
        let pixels = &mut self.frame.surface.pixels[..];
        let in_view =
            |across: i64| (i64::from(near.y)..=i64::from(far.y)).contains(&(across >> FRACTION));
        let index = |along: i32, across: i64| {
            along as usize * along_step + (across >> FRACTION) as usize * across_step
        };

        // The common case, a plain line that is wholly in view, needs no test for each pixel.
        let is_plain = pen.line_pattern == 0xFFFF && !pen.xor;
        if is_plain && in_view(across) && in_view(across + slope * i64::from(last - first)) {
            for along in first..last + 1 {
                pixels[index(along, across)] = pen.color;
                across += slope;
            }
            return;
        }
        // As in Free Pascal, a level or upright line takes its dashes from the screen, a slanted
        // one from its start.
        let phase = |along: i32| {
            if slope == 0 {
                along as u32
            } else {
                along.abs_diff(from.x)
            }
        };
        let is_in_dash = |along: i32| (pen.line_pattern << (phase(along) % 16)) & 0x8000 != 0;
        for along in first..last + 1 {
            if in_view(across) && is_in_dash(along) {
                let pixel = &mut pixels[index(along, across)];
                *pixel = if pen.xor {
                    *pixel ^ pen.color
                } else {
                    pen.color
                };
            }
            across += slope;
        }
    }

    pub fn line_to(&mut self, to: Point) {
        self.line(self.pen.position, to);
        self.pen.position = to;
    }

    pub fn draw_poly(&mut self, corners: &[Point]) {
        for pair in corners.windows(2) {
            self.line(pair[0], pair[1]);
        }
    }

    /// Each side stops short of the next corner, so that XOR mode draws the corners too.
    pub fn rectangle(&mut self, area: Rect) {
        let Rect {
            left,
            top,
            right,
            bottom,
        } = area;
        if left >= right || top >= bottom {
            self.line(area.top_left(), area.bottom_right());
            return;
        }
        self.line(point(left, top), point(right - 1, top));
        self.line(point(right, top), point(right, bottom - 1));
        self.line(point(right, bottom), point(left + 1, bottom));
        self.line(point(left, bottom), point(left, top + 1));
    }

    /// Draws with XOR mode off, as BGI does for the outlines of filled shapes.
    pub(super) fn without_xor(&mut self, draw: impl FnOnce(&mut Self)) {
        let xor = self.pen.xor;
        self.pen.xor = false;
        draw(self);
        self.pen.xor = xor;
    }

    pub fn bar_3d(&mut self, front: Rect, depth: i32, has_top: bool) {
        self.bar(front);
        let back = |x: i32, y: i32| point(x, y).moved(depth, depth.saturating_neg());
        let Rect {
            left,
            top,
            right,
            bottom,
        } = front;
        self.without_xor(|canvas| {
            canvas.rectangle(front);
            if depth != 0 {
                canvas.draw_poly(&[point(right, bottom), back(right, bottom), back(right, top)]);
                if has_top {
                    canvas.draw_poly(&[
                        point(left, top),
                        back(left, top),
                        back(right, top),
                        point(right, top),
                    ]);
                }
            }
        });
    }
}
