//! The still skyline and the title behind the menus.

use super::{city, colors, sky};
use crate::{
    artillery::Terrain,
    base::geometry::{Point, point, rect},
    gfx::{Blend, CLEAR, Canvas, Pen, Surface, TextStyle, color},
};
use std::sync::LazyLock;

static CITY: LazyLock<(Terrain, Surface)> = LazyLock::new(|| {
    let terrain = Terrain::new(vec![148, 110, 60, 96, 44, 72, 52, 104, 86, 142]);
    let picture = city::paint(&terrain);
    (terrain, picture)
});

pub fn draw(canvas: &mut Canvas) {
    let (terrain, picture) = &*CITY;
    colors::install(&mut canvas.frame.palette, &Default::default(), 0);
    sky::draw(canvas, 0, 0);
    canvas.put_image(point(0, 0), picture, Blend::Except(CLEAR));
    city::draw_roofs(canvas, terrain, &[], 6, 0);
}

/// The game's name, with a bomb for its O.
pub fn draw_title(canvas: &mut Canvas) {
    // The shadow comes first. Then each colour covers the letters from a lower row down.
    draw_letters(canvas, color::BLACK, 2, 0);
    draw_letters(canvas, color::YELLOW, 0, 0);
    draw_letters(canvas, colors::WINDOW_WARM, 0, 12);
    draw_letters(canvas, colors::FLAME, 0, 18);
    draw_letters(canvas, color::LIGHT_RED, 0, 24);
    draw_big_bomb(canvas, point(126, 26));
}

fn draw_letters(canvas: &mut Canvas, color: u8, shift: i32, from_row: i32) {
    let text = TextStyle {
        scale: (4.0, 4.0),
        ..Default::default()
    };
    canvas.within(rect(80, 12 + from_row, 170, 40), |canvas| {
        canvas.pen = Pen {
            color,
            text,
            ..Default::default()
        };
        canvas.out_text_xy(point(shift, shift - from_row), "B MBA");
    });
}

fn draw_big_bomb(canvas: &mut Canvas, centre: Point) {
    // The cap, then the ball with its rim and its highlight.
    canvas.fill(rect(centre.x - 3, centre.y - 17, 7, 5), colors::SMOKE + 1);
    canvas.disc(centre, 14, colors::SMOKE + 1);
    canvas.disc(centre, 13, color::BLACK);
    canvas.disc(centre.moved(-4, -4), 5, colors::SMOKE);
    canvas.disc(centre.moved(-5, -5), 2, color::WHITE);
    // The fuse and its spark.
    canvas.pen = Pen {
        color: colors::MOON,
        ..Default::default()
    };
    canvas.draw_poly(&[
        centre.moved(0, -18),
        centre.moved(2, -21),
        centre.moved(8, -22),
    ]);
    canvas.disc(centre.moved(10, -22), 2, colors::FLAME);
    canvas.disc(centre.moved(10, -22), 1, color::YELLOW);
}
