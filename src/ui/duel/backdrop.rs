//! The still skyline and the title behind the menus.

use super::{city, inks, sky};
use crate::{
    base::geometry::{point, rect},
    duel::Terrain,
    gfx::{Blend, Canvas, Pen, Surface, TextStyle, color},
    script::CLEAR,
};
use std::sync::LazyLock;

static CITY: LazyLock<(Terrain, Surface)> = LazyLock::new(|| {
    let terrain = Terrain::new(vec![148, 110, 60, 96, 44, 72, 52, 104, 86, 142]);
    let picture = city::paint(&terrain);
    (terrain, picture)
});

pub fn draw(canvas: &mut Canvas) {
    let (terrain, picture) = &*CITY;
    inks::install(&mut canvas.frame.palette, 0);
    sky::draw(canvas, 0, 0);
    canvas.put_image(point(0, 0), picture, Blend::Except(CLEAR));
    city::draw_roofs(canvas, terrain, &[], 6, 0);
}

/// The game's name, with a bomb for its O.
pub fn draw_title(canvas: &mut Canvas) {
    let text = TextStyle {
        scale: (4.0, 4.0),
        ..Default::default()
    };
    let bands = [
        (color::BLACK, 2, 0),
        (color::YELLOW, 0, 0),
        (inks::WINDOW_WARM, 0, 12),
        (inks::FLAME, 0, 18),
        (color::LIGHT_RED, 0, 24),
    ];
    for (color, shadow, from_row) in bands {
        canvas.within(rect(80, 12 + from_row, 170, 40), |canvas| {
            canvas.pen = Pen {
                color,
                text,
                ..Default::default()
            };
            canvas.out_text_xy(point(shadow, shadow - from_row), "B MBA");
        });
    }
    let centre = point(126, 26);
    canvas.fill(rect(centre.x - 3, centre.y - 17, 7, 5), inks::SMOKE + 1);
    for (shift, radius, ink) in [
        (0, 14, inks::SMOKE + 1),
        (0, 13, color::BLACK),
        (-4, 5, inks::SMOKE),
        (-5, 2, color::WHITE),
    ] {
        canvas.disc(centre.moved(shift, shift), radius, ink);
    }
    canvas.pen = Pen {
        color: inks::MOON,
        ..Default::default()
    };
    canvas.draw_poly(&[
        centre.moved(0, -18),
        centre.moved(2, -21),
        centre.moved(8, -22),
    ]);
    canvas.disc(centre.moved(10, -22), 2, inks::FLAME);
    canvas.disc(centre.moved(10, -22), 1, color::YELLOW);
}
