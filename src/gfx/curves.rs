//! Circles, ellipses, arcs and sectors. They are drawn row by row, so only rows in view cost time.

use super::Canvas;
use crate::base::geometry::{Point, point};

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

    /// How far the filled oval reaches each way on the row `dy` from its centre; -1 if it misses
    /// the row.
    #[inline]
    fn reach(self, dy: i32) -> i32 {
        if dy > self.y_radius || self.x_radius < 0 {
            return -1;
        }
        let height = f64::from(dy) / (f64::from(self.y_radius) + 0.4);
        ((f64::from(self.x_radius) + 0.4) * (1.0 - height * height).sqrt()).min(1e9) as i32
    }
}

/// The part of an oval between two angles.
#[derive(Clone, Copy)]
struct Sweep {
    oval: Oval,
    start: (f64, f64),
    end: (f64, f64),
    degrees: f64,
}

impl Sweep {
    /// `None` stands for the whole oval.
    fn new(oval: Oval, start: f64, end: f64) -> Option<Self> {
        let degrees = (end - start).rem_euclid(360.0);
        let direction = |angle: f64| libm::sincos(angle.to_radians());
        let is_whole = (end - start).abs() >= 360.0;
        (!is_whole).then(|| Self {
            oval,
            start: direction(start),
            end: direction(end),
            degrees,
        })
    }

    fn contains(&self, x: i32, y: i32) -> bool {
        const SLACK: f64 = 1e-9;
        let Oval {
            centre,
            x_radius,
            y_radius,
        } = self.oval;
        let dx = f64::from(x - centre.x) / f64::from(x_radius.max(1));
        let dy = f64::from(centre.y - y) / f64::from(y_radius.max(1));
        let after_start = self.start.1 * dy - self.start.0 * dx >= -SLACK;
        let before_end = self.end.0 * dx - self.end.1 * dy >= -SLACK;
        let faces_start = self.degrees > 0.0 || self.start.1 * dx + self.start.0 * dy >= 0.0;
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
        let (outer, inner) = if self.pen.thick {
            (oval.grown(1), oval.grown(-1))
        } else {
            (oval, oval)
        };
        let centre = oval.centre;
        let clip = self.clip;
        let color = self.pen.color;
        let distances = self.row_distances(outer);
        let mut inner_reach = inner.reach(distances.start);
        for dy in distances {
            let far = if self.pen.thick {
                outer.reach(dy)
            } else {
                inner_reach
            };
            let next_reach = inner.reach(dy.saturating_add(1));
            let near = inner_reach.min(next_reach + 1).max(0);
            inner_reach = next_reach;
            for y in [centre.y.saturating_sub(dy), centre.y.saturating_add(dy)] {
                if y < clip.top || y > clip.bottom {
                    continue;
                }
                let row = self.frame.surface.index(0, y);
                for (left, right) in [
                    (centre.x - far, centre.x - near),
                    (centre.x + near, centre.x + far),
                ] {
                    for x in left.max(clip.left)..right.min(clip.right) + 1 {
                        if sweep.as_ref().is_none_or(|sweep| sweep.contains(x, y)) {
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
        (-above).max(-below).max(0)..above.max(below).min(oval.y_radius) + 1
    }

    pub fn fill_ellipse(&mut self, oval: Oval) {
        self.fill_oval(oval, 0.0, 360.0);
        self.ellipse(oval, 0.0, 360.0);
    }

    /// A filled slice with its outline.
    pub fn sector(&mut self, oval: Oval, start: f64, end: f64) {
        self.fill_oval(oval, start, end);
        self.ellipse(oval, start, end);
        self.without_xor(|canvas| canvas.draw_poly(&[oval.rim(start), oval.centre, oval.rim(end)]));
    }

    /// A solid disc that leaves the pen alone.
    pub fn disc(&mut self, centre: Point, radius: i32, color: u8) {
        let pen = self.pen;
        self.pen.fill_color = color;
        self.pen.fill_pattern = super::FILL_PATTERNS[1];
        self.fill_oval(Oval::circle(centre, radius), 0.0, 360.0);
        self.pen = pen;
    }

    fn fill_oval(&mut self, oval: Oval, start: f64, end: f64) {
        let oval = Oval {
            centre: self.on_surface(oval.centre),
            ..oval
        };
        let sweep = Sweep::new(oval, start, end);
        let Point {
            x: middle,
            y: centre_row,
        } = oval.centre;
        let rows = centre_row.saturating_sub(oval.y_radius).max(self.clip.top)
            ..=centre_row
                .saturating_add(oval.y_radius)
                .min(self.clip.bottom);
        for y in rows {
            let reach = oval.reach((y - centre_row).abs());
            let left = (middle - reach).max(self.clip.left);
            let right = (middle + reach).min(self.clip.right);
            match &sweep {
                None => self.fill_span(y, left, right),
                Some(sweep) => {
                    for at in (left..=right)
                        .map(|x| point(x, y))
                        .filter(|at| sweep.contains(at.x, at.y))
                    {
                        self.fill_span(y, at.x, at.x);
                    }
                }
            }
        }
    }
}
