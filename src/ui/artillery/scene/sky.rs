//! The dusk sky, with its stars, moon, far city and clouds.

use super::colors::{self, dither, pick};
use crate::{
    base::{
        SCREEN_HEIGHT, SCREEN_WIDTH,
        geometry::{Point, point, rect},
    },
    gfx::{Blend, CLEAR, Canvas, Surface, color},
};
use std::sync::LazyLock;

const HORIZON: i32 = 168;
const STARS: i32 = 46;
const MOON: Point = point(252, 40);

pub static DUSK: LazyLock<Surface> = LazyLock::new(paint_dusk);
pub static CLOUDS: LazyLock<Vec<Surface>> = LazyLock::new(|| (0..4).map(paint_cloud).collect());

/// The part of the sky that never moves.
fn paint_dusk() -> Surface {
    let mut sky = Surface::new(SCREEN_WIDTH, SCREEN_HEIGHT);
    for (at, pixel) in sky.bounds().points().zip(&mut sky.pixels) {
        *pixel = if is_moon(at) {
            colors::MOON
        } else {
            sky_color(at)
        };
    }
    paint_far_city(&mut sky, 0, 34, 36);
    paint_far_city(&mut sky, 1, 16, 30);
    sky
}

fn sky_color(at: Point) -> u8 {
    // The height is in sixteenths of a band, so that the dither blends each band into the next.
    let sixteenths = at.y * (colors::SKY_BANDS - 1) * 16 / HORIZON + dither(at.x, at.y);
    let band = (sixteenths / 16).min(colors::SKY_BANDS - 1);
    colors::SKY + band as u8
}

/// The crescent is a disc with a second disc cut out of it.
fn is_moon(at: Point) -> bool {
    let squared_distance = |to: Point| (at.x - to.x).pow(2) + (at.y - to.y).pow(2);
    squared_distance(MOON) <= 70 && squared_distance(MOON.moved(-4, -2)) > 56
}

/// One row of distant buildings. About one in three has a spire.
fn paint_far_city(sky: &mut Surface, layer: i32, least_height: i32, height_range: i32) {
    let ink = colors::FAR_CITY + layer as u8;
    let mut x = 0;
    while x < SCREEN_WIDTH {
        let width = 7 + pick(x, layer, 13);
        let height = least_height + pick(x, layer + 7, height_range);
        let top = SCREEN_HEIGHT - height;
        sky.fill(rect(x, top, width, height), ink);
        if pick(x, 3, 3) == 2 {
            sky.fill(rect(x + width / 2, top - 5, 1, 5), ink);
        }
        x += width;
    }
}

/// A cloud is a row of four flat puffs, lit from below by the sunset.
fn paint_cloud(seed: i32) -> Surface {
    let width = 44 + pick(seed, 1, 26);
    let mut cloud = Surface::new(width, 11);
    for (at, pixel) in cloud.bounds().points().zip(&mut cloud.pixels) {
        let is_inside = (0..4).any(|puff| is_in_puff(at, puff, seed, width));
        let light = ((at.y * 4 + dither(at.x, at.y) - 12) / 14).clamp(0, 2);
        *pixel = if is_inside {
            colors::CLOUD + light as u8
        } else {
            CLEAR
        };
    }
    cloud
}

fn is_in_puff(at: Point, puff: i32, seed: i32, cloud_width: i32) -> bool {
    let is_outer = puff == 0 || puff == 3;
    let least_radius = if is_outer { 2 } else { 5 };
    let radius = least_radius + pick(seed, puff, 3);
    let dx = at.x - cloud_width * (puff + 1) / 5;
    let dy = at.y - 8;
    let is_in_oval = dx * dx / 6 + dy * dy <= radius * radius;
    is_in_oval && at.y <= 9 && dx.abs() <= cloud_width / 5
}

/// `drift` is how far the wind has carried the clouds, in sixtieths of a pixel.
pub fn draw(canvas: &mut Canvas, ticks: u64, drift: i64) {
    canvas.put_image(point(0, 0), &DUSK, Blend::Copy);
    draw_stars(canvas, ticks);
    draw_clouds(canvas, &CLOUDS, drift);
}

pub fn draw_stars(canvas: &mut Canvas, ticks: u64) {
    for star in 0..STARS {
        let x = pick(star, 1, SCREEN_WIDTH);
        // Stars stay below the text at the top, where one would look like the dot of a letter.
        let y = pick(star, 2, 70) * pick(star, 3, 70) / 70 + 27;
        let is_dimmed = pick(star, (ticks / 20 % 1000) as i32, 9) == 0;
        let ink = if is_dimmed {
            colors::SKY + 5
        } else if star % 3 == 0 {
            color::WHITE
        } else {
            colors::SMOKE + 1
        };
        canvas.put_pixel(point(x, y), ink);
    }
}

pub fn draw_clouds(canvas: &mut Canvas, clouds: &[Surface], drift: i64) {
    for (index, cloud) in clouds.iter().enumerate() {
        // Lower clouds move faster. One that leaves the screen comes back on the other side.
        let start = index as i64 * 113 + 90;
        let travelled = drift * (2 + index as i64) / 180;
        let x = (start + travelled).rem_euclid(i64::from(SCREEN_WIDTH) + 80) as i32 - 80;
        let y = 30 + index as i32 * 14;
        canvas.put_image(point(x, y), cloud, Blend::Except(CLEAR));
    }
}
