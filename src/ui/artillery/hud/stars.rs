//! A mission's stars.

use crate::{
    artillery::MOST_STARS,
    base::geometry::{Point, point},
    gfx::{Canvas, Pen, color},
};

/// The corners of a star that is 11 pixels wide.
const STAR: [(i32, i32); 10] = [
    (0, -4),
    (1, -1),
    (5, -1),
    (2, 1),
    (3, 4),
    (0, 2),
    (-3, 4),
    (-2, 1),
    (-5, -1),
    (-1, -1),
];

/// All three around this middle, with the earned ones lit.
pub fn draw_stars(canvas: &mut Canvas, middle: Point, earned: u8, scale: i32) {
    for place in 0..MOST_STARS {
        let ink = if place < earned {
            color::YELLOW
        } else {
            color::DARK_GRAY
        };
        let rim = if scale > 1 { color::BLACK } else { ink };
        let left = middle.x + (i32::from(place) - 1) * 13 * scale;
        canvas.pen = Pen {
            color: rim,
            fill_color: ink,
            ..Pen::default()
        };
        canvas.fill_poly(&STAR.map(|(x, y)| point(left + x * scale, middle.y + y * scale)));
    }
}
