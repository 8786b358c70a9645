//! Points and rectangles, in whole pixels from the top left.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

pub const fn point(x: i32, y: i32) -> Point {
    Point { x, y }
}

impl Point {
    /// The pixel in which a place lies.
    pub fn containing(x: f64, y: f64) -> Self {
        // The same as `floor`, which on the oldest processors is a slow call.
        let floor = |real: f64| {
            let whole = real as i32;
            whole.saturating_sub(i32::from(real < f64::from(whole)))
        };
        point(floor(x), floor(y))
    }

    pub const fn moved(self, dx: i32, dy: i32) -> Self {
        point(self.x.saturating_add(dx), self.y.saturating_add(dy))
    }
}

/// A rectangle that includes all four edges, as BGI's do. It is empty if `right < left` or `bottom
/// < top`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

pub const fn rect(left: i32, top: i32, width: i32, height: i32) -> Rect {
    Rect {
        left,
        top,
        right: left + width - 1,
        bottom: top + height - 1,
    }
}

impl Rect {
    /// The rectangle between two opposite corners, in either order.
    pub fn between(a: Point, b: Point) -> Self {
        Self {
            left: a.x.min(b.x),
            top: a.y.min(b.y),
            right: a.x.max(b.x),
            bottom: a.y.max(b.y),
        }
    }

    pub const fn width(self) -> i32 {
        self.right - self.left + 1
    }

    pub const fn height(self) -> i32 {
        self.bottom - self.top + 1
    }

    pub const fn top_left(self) -> Point {
        point(self.left, self.top)
    }

    pub const fn bottom_right(self) -> Point {
        point(self.right, self.bottom)
    }

    pub const fn centre(self) -> Point {
        point(self.left + self.width() / 2, self.top + self.height() / 2)
    }

    pub const fn is_empty(self) -> bool {
        self.right < self.left || self.bottom < self.top
    }

    pub const fn contains(self, at: Point) -> bool {
        at.x >= self.left && at.x <= self.right && at.y >= self.top && at.y <= self.bottom
    }

    pub fn intersect(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub const fn inset(self, dx: i32, dy: i32) -> Self {
        Self {
            left: self.left + dx,
            top: self.top + dy,
            right: self.right - dx,
            bottom: self.bottom - dy,
        }
    }

    pub const fn moved(self, dx: i32, dy: i32) -> Self {
        Self {
            left: self.left + dx,
            top: self.top + dy,
            right: self.right + dx,
            bottom: self.bottom + dy,
        }
    }

    /// A rectangle of the given size in the middle of this one.
    pub const fn centred(self, width: i32, height: i32) -> Self {
        rect(
            self.left + (self.width() - width) / 2,
            self.top + (self.height() - height) / 2,
            width,
            height,
        )
    }

    /// The pixel of this rectangle that is closest to `at`.
    pub fn nearest(self, at: Point) -> Point {
        point(
            at.x.clamp(self.left, self.right),
            at.y.clamp(self.top, self.bottom),
        )
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.top..=self.bottom)
            .flat_map(move |y| (self.left..=self.right).map(move |x| point(x, y)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_lies_in_the_pixel_at_its_floor() {
        for x in [
            0.0,
            -0.0,
            0.9,
            -0.1,
            -1.0,
            -1.5,
            319.99,
            1e30,
            -1e30,
            f64::NAN,
        ] {
            assert_eq!(Point::containing(x, 2.5), point(x.floor() as i32, 2), "{x}");
        }
    }
}
