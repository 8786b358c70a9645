//! Circles, ellipses, arcs and sectors. They are drawn row by row, so only rows in view cost time.

use super::canvas::{Canvas, FILL_PATTERNS};
use crate::base::geometry::Point;

#[derive(Clone, Copy, Debug)]
pub struct Oval {
    pub centre: Point,
    pub x_radius: i32,
    pub y_radius: i32,
}

impl Oval {
    pub fn circle(centre: Point, radius: i32) -> Self {
        Self {
            centre,
            x_radius: radius,
            y_radius: radius,
        }
    }

    /// The point of the rim at an angle in degrees, counted anticlockwise from the right.
    pub fn rim(self, degrees: f64) -> Point {
        let (sine, cosine) = libm::sincos(degrees.to_radians());
        let dx = f64::from(self.x_radius) * cosine;
        let dy = -f64::from(self.y_radius) * sine;
        self.centre.moved(dx.round() as i32, dy.round() as i32)
    }

    fn grown(self, by: i32) -> Self {
        Self {
            x_radius: self.x_radius.saturating_add(by),
            y_radius: self.y_radius.saturating_add(by),
            ..self
        }
    }

    /// How far the filled oval extends to each side, on the row `dy` from its centre. It is -1 if
    /// the oval misses that row.
    #[inline]
    fn half_width(self, dy: i32) -> i32 {
        if dy > self.y_radius || self.x_radius < 0 {
            return -1;
        }
        // The extra 0.4 keeps the oval from ending in a single pixel at each of its four tips.
        let x_radius = f64::from(self.x_radius) + 0.4;
        let y_radius = f64::from(self.y_radius) + 0.4;
        let height = f64::from(dy) / y_radius;
        let half_width = x_radius * (1.0 - height * height).sqrt();
        half_width.min(1e9) as i32
    }
}

/// An angle, as its sine and cosine.
#[derive(Clone, Copy)]
struct Direction {
    sin: f64,
    cos: f64,
}

impl Direction {
    fn new(degrees: f64) -> Self {
        let (sin, cos) = libm::sincos(degrees.to_radians());
        Self { sin, cos }
    }
}

/// The part of an oval between two angles.
#[derive(Clone, Copy)]
struct Sweep {
    oval: Oval,
    start: Direction,
    end: Direction,
    degrees: f64,
    is_whole: bool,
}

impl Sweep {
    /// A whole oval is a sweep too, not a `None`. The compiler multiplies a `None`'s unset numbers
    /// ahead of time, and on Intel processors that makes a circle ten times slower.
    fn new(oval: Oval, start: f64, end: f64) -> Self {
        let is_whole = (end - start).abs() >= 360.0;
        let (start, end) = if is_whole { (0.0, 0.0) } else { (start, end) };
        Self {
            oval,
            start: Direction::new(start),
            end: Direction::new(end),
            degrees: (end - start).rem_euclid(360.0),
            is_whole,
        }
    }

    fn contains(&self, x: i32, y: i32) -> bool {
        const TOLERANCE: f64 = 1e-9;
        if self.is_whole {
            return true;
        }
        let oval = self.oval;
        let dx = f64::from(x - oval.centre.x) / f64::from(oval.x_radius.max(1));
        let dy = f64::from(oval.centre.y - y) / f64::from(oval.y_radius.max(1));
        // The sign of a cross product tells which side of a direction the point is on.
        let after_start = self.start.cos * dy - self.start.sin * dx >= -TOLERANCE;
        let before_end = self.end.sin * dx - self.end.cos * dy >= -TOLERANCE;
        // Without this, a sweep of no degrees would also hold the points directly opposite.
        let faces_start = self.degrees > 0.0 || self.start.cos * dx + self.start.sin * dy >= 0.0;
        if self.degrees > 180.0 {
            after_start || before_end
        } else {
            after_start && before_end && faces_start
        }
    }
}

impl Canvas {
    /// A circle under the pen's aspect ratio.
    pub fn round(&self, centre: Point, radius: i32) -> Oval {
        let y_radius =
            f64::from(radius) * f64::from(self.pen.aspect.0) / f64::from(self.pen.aspect.1);
        Oval {
            centre,
            x_radius: radius,
            y_radius: y_radius as i32,
        }
    }

    pub fn circle(&mut self, centre: Point, radius: i32) {
        self.ellipse(self.round(centre, radius), 0.0, 360.0);
    }

    /// The rim from one angle to another.
    pub fn ellipse(&mut self, oval: Oval, start: f64, end: f64) {
        let oval = Oval {
            centre: self.on_surface(oval.centre),
            ..oval
        };
        let sweep = Sweep::new(oval, start, end);
        let growth = if self.pen.thick { 1 } else { 0 };
        let outer = oval.grown(growth);
        let inner = oval.grown(-growth);
        let centre = oval.centre;
        let clip = self.clip;
        let color = self.pen.color;
        let distances = self.row_distances(outer);
        let mut this_half_width = inner.half_width(distances.start);
        for dy in distances {
            // On this row the rim runs from `near` to `far` on each side of the centre. It comes in
            // as far as the next row's end, so that it has no gaps.
            let far = if self.pen.thick {
                outer.half_width(dy)
            } else {
                this_half_width
            };
            let next_half_width = inner.half_width(dy.saturating_add(1));
            let near = this_half_width.min(next_half_width + 1).max(0);
            this_half_width = next_half_width;
            for y in [centre.y.saturating_sub(dy), centre.y.saturating_add(dy)] {
                if y < clip.top || y > clip.bottom {
                    continue;
                }
                let row = self.frame.surface.index(0, y);
                let left_run = (centre.x - far, centre.x - near);
                let right_run = (centre.x + near, centre.x + far);
                for (left, right) in [left_run, right_run] {
                    for x in left.max(clip.left)..right.min(clip.right) + 1 {
                        if sweep.contains(x, y) {
                            self.frame.surface.pixels[row + x as usize] = color;
                        }
                    }
                }
            }
        }
    }

    /// The distances from the centre's row at which the oval has rows in view.
    fn row_distances(&self, oval: Oval) -> std::ops::Range<i32> {
        let above = oval.centre.y - self.clip.top;
        let below = self.clip.bottom - oval.centre.y;
        let nearest = (-above).max(-below).max(0);
        let farthest = above.max(below).min(oval.y_radius);
        nearest..farthest + 1
    }

    pub fn fill_ellipse(&mut self, oval: Oval) {
        self.fill_oval(oval, 0.0, 360.0);
        self.ellipse(oval, 0.0, 360.0);
    }

    /// A filled slice with its outline.
    pub fn sector(&mut self, oval: Oval, start: f64, end: f64) {
        self.fill_oval(oval, start, end);
        self.ellipse(oval, start, end);
        let straight_sides = [oval.rim(start), oval.centre, oval.rim(end)];
        self.without_xor(|canvas| canvas.draw_poly(&straight_sides));
    }

    /// A solid disc that leaves the pen alone.
    pub fn disc(&mut self, centre: Point, radius: i32, color: u8) {
        let pen = self.pen;
        self.pen.fill_color = color;
        self.pen.fill_pattern = FILL_PATTERNS[1];
        self.fill_oval(Oval::circle(centre, radius), 0.0, 360.0);
        self.pen = pen;
    }

    fn fill_oval(&mut self, oval: Oval, start: f64, end: f64) {
        let oval = Oval {
            centre: self.on_surface(oval.centre),
            ..oval
        };
        let sweep = Sweep::new(oval, start, end);
        let centre = oval.centre;
        let top = centre.y.saturating_sub(oval.y_radius).max(self.clip.top);
        let bottom = centre.y.saturating_add(oval.y_radius).min(self.clip.bottom);
        for y in top..=bottom {
            let half_width = oval.half_width((y - centre.y).abs());
            let left = (centre.x - half_width).max(self.clip.left);
            let right = (centre.x + half_width).min(self.clip.right);
            if sweep.is_whole {
                self.fill_span(y, left, right);
                continue;
            }
            for x in left..=right {
                if sweep.contains(x, y) {
                    self.fill_span(y, x, x);
                }
            }
        }
    }
}
