//! A battle's sky and water.

use super::{
    colors::{self, dither, pick},
    sky,
};
use crate::{
    artillery::{Landscape, MixedColors, Sky},
    base::{SCREEN_HEIGHT, SCREEN_WIDTH, geometry::point},
    gfx::{Blend, CLEAR, Canvas, Surface, color},
};

/// What lies behind one round's ground.
#[derive(Clone)]
pub struct Background {
    sky: Surface,
    clouds: Vec<Surface>,
    is_dusk: bool,
    /// The ground's own colours, and then the sky's.
    pub colors: MixedColors,
}

fn recolored(picture: &Surface, new_color: impl Fn(u8) -> u8) -> Surface {
    let mut copy = picture.clone();
    copy.pixels
        .iter_mut()
        .for_each(|pixel| *pixel = new_color(*pixel));
    copy
}

fn clouds(new_color: impl Fn(u8) -> u8) -> Vec<Surface> {
    let shade = |pixel: u8| {
        if pixel == CLEAR {
            CLEAR
        } else {
            new_color(pixel)
        }
    };
    sky::CLOUDS
        .iter()
        .map(|cloud| recolored(cloud, shade))
        .collect()
}

impl Background {
    /// The duel's sky, as far as the landscape has left its colours alone.
    pub fn dusk(land: &Landscape) -> Self {
        let nearest = colors::translation(&MixedColors::default(), &land.colors);
        let new_color = |pixel: u8| nearest[usize::from(pixel)];
        Self {
            sky: recolored(&sky::DUSK, new_color),
            clouds: clouds(new_color),
            is_dusk: true,
            colors: land.colors.clone(),
        }
    }

    pub fn painted(sky: Sky) -> Self {
        let in_shades =
            |shades: [u8; 3]| clouds(|pixel| shades[usize::from(pixel - colors::CLOUD)]);
        Self {
            sky: recolored(&sky.sheet.surface, |pixel| {
                if pixel == CLEAR { color::BLACK } else { pixel }
            }),
            clouds: sky.clouds.map(in_shades).unwrap_or_default(),
            is_dusk: false,
            colors: sky.sheet.colors.unwrap_or_default(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, ticks: u64, drift: i64) {
        canvas.put_image(point(0, 0), &self.sky, Blend::Copy);
        if self.is_dusk {
            sky::draw_stars(canvas, ticks);
        }
        sky::draw_clouds(canvas, &self.clouds, drift);
    }
}

/// Behind the ground, water hides the sky.
pub fn draw_deep_water(canvas: &mut Canvas, land: &Landscape) {
    let [dark, middle, _] = land.water_colors;
    for y in land.water..SCREEN_HEIGHT {
        let darkness = (y - land.water) * 18 / (SCREEN_HEIGHT - land.water);
        let row = canvas.frame.surface.span_mut(y, 0, SCREEN_WIDTH - 1);
        for (pixel, x) in row.iter_mut().zip(0..) {
            *pixel = if dither(x, y) < darkness {
                dark
            } else {
                middle
            };
        }
    }
}

/// In front, it veils what has sunk, and has waves and glints.
pub fn draw_near_water(canvas: &mut Canvas, land: &Landscape, ticks: u64) {
    if !land.has_water() {
        return;
    }
    let [dark, middle, light] = land.water_colors;
    for y in land.water + 1..SCREEN_HEIGHT {
        let veil = if y - land.water < 8 { middle } else { dark };
        let row = canvas.frame.surface.span_mut(y, 0, SCREEN_WIDTH - 1);
        row.iter_mut()
            .skip(y as usize % 2)
            .step_by(2)
            .for_each(|pixel| *pixel = veil);
    }
    let phase = (ticks / 8 % 4800) as i32;
    for x in 0..SCREEN_WIDTH {
        let is_crest = (x + phase).rem_euclid(16) < 5;
        canvas.put_pixel(point(x, land.water), if is_crest { middle } else { light });
        if is_crest {
            canvas.put_pixel(point(x, land.water - 1), light);
        }
    }
    for glint in 0..14 {
        let beat = (phase + glint) / 6;
        let x = pick(glint, beat, SCREEN_WIDTH);
        let y = land.water + 2 + pick(glint, 1, 12);
        (0..3).for_each(|dx| canvas.put_pixel(point(x + dx, y), light));
    }
}
