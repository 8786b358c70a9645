//! The dusk sky, with its stars, moon, far city and clouds.

use super::inks::{self, dither, pick};
use crate::{
    base::{
        SCREEN_HEIGHT, SCREEN_WIDTH,
        geometry::{Point, point, rect},
    },
    gfx::{Blend, Canvas, Surface, color},
    script::CLEAR,
};
use std::sync::LazyLock;

const HORIZON: i32 = 168;
const STARS: i32 = 46;
const MOON: Point = point(252, 40);

static DUSK: LazyLock<Surface> = LazyLock::new(|| {
    let mut sky = Surface::new(SCREEN_WIDTH, SCREEN_HEIGHT);
    for (at, pixel) in sky.bounds().points().zip(&mut sky.pixels) {
        let level = at.y * (inks::SKY_BANDS - 1) * 16 / HORIZON + dither(at.x, at.y);
        let distance = |dx: i32, dy: i32| (at.x - MOON.x - dx).pow(2) + (at.y - MOON.y - dy).pow(2);
        let is_moon = distance(0, 0) <= 70 && distance(-4, -2) > 56;
        *pixel = if is_moon {
            inks::MOON
        } else {
            inks::SKY + (level / 16).min(inks::SKY_BANDS - 1) as u8
        };
    }
    for (layer, (lowest, range)) in (0..).zip([(34, 36), (16, 30)]) {
        let mut x = 0;
        while x < SCREEN_WIDTH {
            let width = 7 + pick(x, layer, 13);
            let height = lowest + pick(x, layer + 7, range);
            sky.fill(
                rect(x, SCREEN_HEIGHT - height, width, height),
                inks::FAR_CITY + layer as u8,
            );
            sky.fill(
                rect(
                    x + width / 2,
                    SCREEN_HEIGHT - height - 5,
                    pick(x, 3, 3) / 2,
                    5,
                ),
                inks::FAR_CITY + layer as u8,
            );
            x += width;
        }
    }
    sky
});

/// Each cloud is a row of flat puffs, lit from below by the sunset.
static CLOUDS: LazyLock<Vec<Surface>> = LazyLock::new(|| {
    let cloud = |seed: i32| {
        let mut cloud = Surface::new(44 + pick(seed, 1, 26), 11);
        let width = cloud.width();
        let is_inside = |at: Point| {
            let in_puff = |puff: i32| {
                let middle = width * (puff + 1) / 5;
                let radius = 2 + pick(seed, puff, 3) + 3 * i32::from(puff % 3 != 0);
                at.y <= 9
                    && (at.x - middle).pow(2) / 6 + (at.y - 8).pow(2) <= radius * radius
                    && (at.x - middle).abs() <= width / 5
            };
            (0..4).any(in_puff)
        };
        for (at, pixel) in cloud.bounds().points().zip(&mut cloud.pixels) {
            *pixel = if is_inside(at) {
                inks::CLOUD + ((at.y * 4 + dither(at.x, at.y) - 12) / 14).clamp(0, 2) as u8
            } else {
                CLEAR
            };
        }
        cloud
    };
    (0..4).map(cloud).collect()
});

/// `drift` is how far the wind has carried the clouds, in sixtieths of a pixel.
pub fn draw(canvas: &mut Canvas, ticks: u64, drift: i64) {
    canvas.put_image(point(0, 0), &DUSK, Blend::Copy);
    for star in 0..STARS {
        // They start below the writing, where one could pass for a letter's dot.
        let at = point(
            pick(star, 1, SCREEN_WIDTH),
            pick(star, 2, 70) * pick(star, 3, 70) / 70 + 27,
        );
        let twinkle = pick(star, (ticks / 20 % 1000) as i32, 9);
        let ink = match star % 3 {
            _ if twinkle == 0 => inks::SKY + 5,
            0 => color::WHITE,
            _ => inks::SMOKE + 1,
        };
        canvas.put_pixel(at, ink);
    }
    for (index, cloud) in (0..).zip(CLOUDS.iter()) {
        let x = (drift * (2 + index) / 180 + index * 113 + 90)
            .rem_euclid(i64::from(SCREEN_WIDTH) + 80) as i32
            - 80;
        canvas.put_image(
            point(x, 30 + index as i32 * 14),
            cloud,
            Blend::Except(CLEAR),
        );
    }
}
