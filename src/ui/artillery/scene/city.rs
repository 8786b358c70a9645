//! The buildings: walls, windows, roofs, scorch marks and flags.

use super::colors::{self, dither, pick, scatter};
use crate::{
    artillery::{Crater, Terrain},
    base::{
        SCREEN_HEIGHT, SCREEN_WIDTH,
        geometry::{Point, Rect, point, rect},
    },
    gfx::{CLEAR, Canvas, Surface, color},
};

/// The size of a building's windows, and the distance from each to the next.
struct Windows {
    width: i32,
    height: i32,
    step_x: i32,
    step_y: i32,
}

#[rustfmt::skip]
const WINDOW_STYLES: [Windows; 4] = [
    Windows { width: 3, height: 4, step_x: 6, step_y: 8 },
    Windows { width: 2, height: 5, step_x: 4, step_y: 9 },
    Windows { width: 5, height: 3, step_x: 8, step_y: 7 },
    Windows { width: 3, height: 3, step_x: 5, step_y: 7 },
];

// Things on a roof, as rectangles around the pixel that they stand on.
const MAST: [Rect; 3] = [rect(0, -13, 1, 14), rect(-2, -9, 5, 1), rect(-3, -6, 7, 1)];
const WATER_TANK: [Rect; 5] = [
    rect(-3, -7, 7, 5),
    rect(-2, -8, 5, 1),
    rect(0, -9, 1, 1),
    rect(-2, -2, 1, 3),
    rect(2, -2, 1, 3),
];
const CHIMNEYS: [Rect; 2] = [rect(-3, -4, 2, 5), rect(1, -2, 2, 3)];

/// The number from which a building's windows, cornice and roof are chosen.
fn building_seed(index: usize, building: Rect) -> i32 {
    (scatter(index as i32, building.top) >> 8) as i32
}

/// The buildings on a transparent surface. Exactly the terrain's solid pixels are painted.
pub fn paint(terrain: &Terrain) -> Surface {
    let mut city = Surface::new(SCREEN_WIDTH, SCREEN_HEIGHT);
    city.pixels.fill(CLEAR);
    for (index, building) in terrain.buildings().enumerate() {
        // Neighbours never share a colour.
        let kind = (index as u32 * 3 + terrain.heights()[0] as u32) % colors::WALL_KINDS;
        let shade = colors::WALL + kind as u8 * 3;
        paint_building(&mut city, building, shade, building_seed(index, building));
    }
    for crater in terrain.craters() {
        paint_crater(&mut city, terrain, *crater);
    }
    city
}

/// Clears the hole and scorches its rim: solid soot with embers close in, dithered soot beyond.
fn paint_crater(city: &mut Surface, terrain: &Terrain, crater: Crater) {
    let inner = crater.widened(3);
    let outer = crater.widened(8);
    for at in outer.bounds().points() {
        if !outer.covers(at) {
            continue;
        }
        let pixel = rect(at.x, at.y, 1, 1);
        if !terrain.is_solid(at) {
            city.fill(pixel, CLEAR);
        } else if inner.covers(at) && pick(at.x, at.y, 5) == 0 {
            city.fill(pixel, colors::EMBER);
        } else if inner.covers(at) || dither(at.x, at.y) < 8 {
            city.fill(pixel, colors::SOOT);
        }
    }
}

/// `shade` is the darkest of the wall's three colours.
fn paint_building(city: &mut Surface, building: Rect, shade: u8, seed: i32) {
    let face = shade + 1;
    let light = shade + 2;
    let mut fill = |area: Rect, ink: u8| city.fill(area.intersect(building), ink);
    fill(building, face);
    let right_side = rect(building.right - 2, building.top, 3, building.height());
    let left_side = rect(building.left, building.top, 1, building.height());
    fill(right_side, shade);
    fill(left_side, light);

    let style = &WINDOW_STYLES[(seed % 4) as usize];
    let columns = (building.width() - 6 + style.step_x - style.width) / style.step_x;
    let rows = building.height() / style.step_y;
    let row_width = (columns - 1) * style.step_x + style.width;
    let margin = (building.width() - 2 - row_width) / 2;
    for cell in rect(0, 0, columns, rows).points() {
        let left = building.left + margin + cell.x * style.step_x;
        let top = building.top + 8 + cell.y * style.step_y;
        let ink = match pick(seed + cell.x, cell.y, 8) {
            0 => colors::WINDOW_BRIGHT,
            1 | 2 => colors::WINDOW_WARM,
            _ => colors::WINDOW_DARK,
        };
        fill(rect(left, top, style.width, style.height), ink);
    }

    let cornice =
        |top: i32, height: i32| rect(building.left, building.top + top, building.width(), height);
    fill(cornice(0, 2), light);
    fill(cornice(2, 1), shade);
    match seed / 4 % 3 {
        0 => {
            for x in (building.left + 1..building.right).step_by(3) {
                fill(rect(x, building.top + 2, 2, 2), light);
            }
        }
        1 => fill(cornice(4, 1), light),
        _ => {}
    }
}

/// Masts, tanks, chimneys and flags. Bombs pass through them, so they are drawn thin and dark.
/// Each disappears when the roof under it is destroyed.
pub fn draw_roofs(canvas: &mut Canvas, terrain: &Terrain, people: &[Rect], wind: i32, ticks: u64) {
    let mut free_roofs = 0;
    for (index, building) in terrain.buildings().enumerate() {
        let columns = building.left..=building.right;
        let is_stood_on = |person: &Rect| columns.contains(&person.centre().x);
        if building.width() < 16 || people.iter().any(is_stood_on) {
            continue;
        }
        let has_flag = free_roofs % 3 == 1;
        free_roofs += 1;
        let seed = building_seed(index, building);
        let x = building.left + 5 + seed / 16 % (building.width() - 12);
        let foot = point(x, building.top - 1);
        let is_supported = (-3..=3).all(|dx| terrain.is_solid(foot.moved(dx, 1)));
        if !is_supported {
            continue;
        }
        if has_flag {
            draw_flag(canvas, foot, wind, ticks);
            continue;
        }
        match seed / 64 % 4 {
            0 => {
                draw_ironwork(canvas, foot, &MAST);
                let is_lit = (ticks / 40 + index as u64).is_multiple_of(2);
                let lamp = if is_lit { color::LIGHT_RED } else { color::RED };
                canvas.put_pixel(foot.moved(0, -14), lamp);
            }
            1 => draw_ironwork(canvas, foot, &WATER_TANK),
            2 => draw_ironwork(canvas, foot, &CHIMNEYS),
            _ => {}
        }
    }
}

fn draw_ironwork(canvas: &mut Canvas, foot: Point, parts: &[Rect]) {
    for part in parts {
        canvas.fill(part.moved(foot.x, foot.y), colors::IRON);
    }
}

/// It hangs in a calm, and stands out and ripples faster as the wind grows.
fn draw_flag(canvas: &mut Canvas, foot: Point, wind: i32, ticks: u64) {
    let top = foot.moved(0, -14);
    canvas.fill(rect(top.x, top.y, 1, 15), colors::SMOKE + 1);
    let strength = wind.abs().min(10);
    let side = if wind < 0 { -1 } else { 1 };
    let length = if strength == 0 { 2 } else { 4 + strength / 2 };
    let phase = (ticks % 100_000) as i32 * (strength + 2) / 50;
    for along in 1..=length {
        let ripple = if strength > 0 && along > 1 {
            (phase - along / 2).rem_euclid(2)
        } else {
            0
        };
        let droop = along * (10 - strength) / 14;
        let height = if strength == 0 { 7 } else { 4 };
        let ink = if ripple == 0 {
            color::WHITE
        } else {
            color::LIGHT_CYAN
        };
        let strip = rect(top.x + along * side, top.y + droop + ripple, 1, height);
        canvas.fill(strip, ink);
    }
}
