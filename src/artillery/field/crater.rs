//! A disc of pixels: what a blast takes away, or dirt fills.

use super::mask::{FIELD, Run};
use crate::base::geometry::{Point, Rect, rect};

pub const WIDEST_CRATER: i32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crater {
    pub centre: Point,
    pub diameter: i32,
}

impl Crater {
    pub fn covers(self, at: Point) -> bool {
        let dx = i64::from(at.x - self.centre.x);
        let dy = i64::from(at.y - self.centre.y);
        4 * (dx * dx + dy * dy) <= i64::from(self.diameter).pow(2)
    }

    pub fn reaches(self, area: Rect) -> bool {
        self.covers(area.nearest(self.centre))
    }

    pub fn widened(self, pixels: i32) -> Self {
        Self {
            diameter: self.diameter + pixels,
            ..self
        }
    }

    /// The pixels of the field that it may cover.
    pub fn bounds(self) -> Rect {
        rect(self.centre.x, self.centre.y, 1, 1)
            .inset(-self.diameter / 2, -self.diameter / 2)
            .intersect(FIELD)
    }

    /// The pixels of the field that it covers.
    pub fn runs(self) -> impl Iterator<Item = Run> {
        let area = self.bounds();
        let row = move |y: i32| {
            let dy = y - self.centre.y;
            let reach = ((self.diameter.pow(2) - 4 * dy * dy) / 4).isqrt();
            Run {
                y,
                left: (self.centre.x - reach).max(area.left),
                right: (self.centre.x + reach).min(area.right),
            }
        };
        (area.top..=area.bottom)
            .map(row)
            .filter(|run| run.left <= run.right)
    }
}
