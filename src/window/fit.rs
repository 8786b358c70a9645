//! Where the picture goes in the window: as large as fits at 4:3, in the middle.

use crate::base::geometry::{Point, Rect, point, rect};

/// How much the CRT look bends the picture.
pub const CURVE: f32 = 0.018;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fit {
    pub window_width: u32,
    pub window_height: u32,
    pub picture: Rect,
    pub crt: bool,
}

impl Fit {
    /// `None` for a window with no room in it.
    pub fn new(window_width: u32, window_height: u32, crt: bool) -> Option<Self> {
        let width = window_width as i32;
        let height = window_height as i32;
        let picture_width = width.min(height * 4 / 3);
        let picture_height = height.min(width * 3 / 4);
        let picture = rect(0, 0, width, height).centred(picture_width, picture_height);
        if picture.is_empty() {
            return None;
        }
        Some(Self {
            window_width,
            window_height,
            picture,
            crt,
        })
    }

    /// The framebuffer's pixel under a point of the window, allowing for the CRT shader's curve.
    pub fn pixel_at(&self, x: f64, y: f64, frame: Rect, can_curve: bool) -> Point {
        let x = to_centred(x, self.picture.left, self.picture.width());
        let y = to_centred(y, self.picture.top, self.picture.height());
        let curve = if self.crt && can_curve {
            f64::from(CURVE)
        } else {
            0.0
        };
        let bent_x = x * (1.0 + curve * y * y);
        let bent_y = y * (1.0 + curve * x * x);
        let column = to_pixel(bent_x, frame.width());
        let row = to_pixel(bent_y, frame.height());
        point(column, row)
    }
}

/// Converts a position to a scale that runs from -1 at `start` to 1 at `start + size`.
fn to_centred(at: f64, start: i32, size: i32) -> f64 {
    (at - f64::from(start)) / f64::from(size) * 2.0 - 1.0
}

/// Converts a position from -1 to 1 into one of `size` pixels.
fn to_pixel(centred: f64, size: i32) -> i32 {
    ((centred + 1.0) / 2.0 * f64::from(size)).floor() as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_laptop_screen_is_filled_at_four_to_three() {
        let fit = Fit::new(1366, 768, false).unwrap();
        assert_eq!(fit.picture, rect(171, 0, 1024, 768));
        assert_eq!(
            fit.pixel_at(171.0 + 512.0, 384.0, rect(0, 0, 320, 200), true),
            point(160, 100)
        );
        assert_eq!(
            fit.pixel_at(11.0, 864.0, rect(0, 0, 320, 200), false),
            point(-50, 225),
            "a drag keeps its line outside the picture"
        );
    }

    #[test]
    fn a_window_with_no_room_shows_nothing() {
        assert_eq!(Fit::new(0, 0, true), None);
        assert_eq!(Fit::new(500, 0, true), None);
        assert_eq!(Fit::new(1, 1, true), None);
    }
}
