//! The buildings: walls, windows, roofs, scorch marks and flags.

use super::inks::{self, dither, pick, scatter};
use crate::{
    base::{
        SCREEN_HEIGHT, SCREEN_WIDTH,
        geometry::{Point, Rect, point, rect},
    },
    duel::{Crater, Match, Terrain},
    gfx::{Canvas, Surface, color},
    script::CLEAR,
};

/// What makes one building differ from the next.
fn character(index: usize, building: Rect) -> i32 {
    (scatter(index as i32, building.top) >> 8) as i32
}

/// The buildings on a clear sheet. Every pixel of it is solid, and no other is.
pub fn paint(terrain: &Terrain) -> Surface {
    let mut city = Surface::new(SCREEN_WIDTH, SCREEN_HEIGHT);
    city.pixels.fill(CLEAR);
    for (index, building) in terrain.buildings().enumerate() {
        // Neighbours never share a colour.
        let kind = (index as u32 * 3 + terrain.heights()[0] as u32) % inks::WALL_KINDS;
        paint_building(
            &mut city,
            building,
            inks::WALL + kind as u8 * 3,
            character(index, building),
        );
    }
    for crater in terrain.craters() {
        let [inner, outer] = [3, 8].map(|wider| Crater {
            diameter: crater.diameter + wider,
            ..*crater
        });
        for at in outer.bounds().points().filter(|&at| outer.covers(at)) {
            let ink = match () {
                () if !terrain.is_solid(at) => CLEAR,
                () if inner.covers(at) && pick(at.x, at.y, 5) == 0 => inks::EMBER,
                () if inner.covers(at) || dither(at.x, at.y) < 8 => inks::SOOT,
                () => continue,
            };
            city.fill(rect(at.x, at.y, 1, 1), ink);
        }
    }
    city
}

fn paint_building(city: &mut Surface, building: Rect, shade: u8, character: i32) {
    let face = shade + 1;
    let light = shade + 2;
    let mut fill = |area: Rect, ink: u8| city.fill(area.intersect(building), ink);
    fill(building, face);
    fill(
        Rect {
            left: building.right - 2,
            ..building
        },
        shade,
    );
    fill(
        Rect {
            right: building.left,
            ..building
        },
        light,
    );
    let (width, height, step_x, step_y) =
        [(3, 4, 6, 8), (2, 5, 4, 9), (5, 3, 8, 7), (3, 3, 5, 7)][(character % 4) as usize];
    let columns = (building.width() - 6 + step_x - width) / step_x;
    let margin = (building.width() - 2 - (columns * step_x - step_x + width)) / 2;
    for cell in rect(0, 0, columns, building.height() / step_y).points() {
        let window = rect(
            building.left + margin + cell.x * step_x,
            building.top + 8 + cell.y * step_y,
            width,
            height,
        );
        let ink = [inks::WINDOW_BRIGHT, inks::WINDOW_WARM, inks::WINDOW_WARM].get(pick(
            character + cell.x,
            cell.y,
            8,
        )
            as usize);
        fill(window, ink.copied().unwrap_or(inks::WINDOW_DARK));
    }
    let cornice =
        |top: i32, height: i32| rect(building.left, building.top + top, building.width(), height);
    fill(cornice(0, 2), light);
    fill(cornice(2, 1), shade);
    match character / 4 % 3 {
        0 => (building.left + 1..building.right)
            .step_by(3)
            .for_each(|x| fill(rect(x, building.top + 2, 2, 2), light)),
        1 => fill(cornice(4, 1), light),
        _ => {}
    }
}

/// Masts, tanks and flags. They are thin and dark because bombs pass them, and they go when their
/// footing does.
pub fn draw_roofs(canvas: &mut Canvas, terrain: &Terrain, people: &[Rect], wind: i32, ticks: u64) {
    let is_free = |building: &Rect| {
        people
            .iter()
            .all(|person| !(building.left..=building.right).contains(&person.centre().x))
    };
    let free = terrain
        .buildings()
        .enumerate()
        .filter(|(_, building)| is_free(building) && building.width() >= 16);
    for (order, (index, building)) in free.enumerate() {
        let character = character(index, building);
        let foot = point(
            building.left + 5 + character / 16 % (building.width() - 12),
            building.top - 1,
        );
        if !(-3..=3).all(|dx| terrain.is_solid(foot.moved(dx, 1))) {
            continue;
        }
        let mut iron = |dx: i32, up: i32, width: i32, height: i32| {
            canvas.fill(
                rect(foot.x + dx, foot.y + 1 - up, width, height),
                inks::IRON,
            )
        };
        match if order % 3 == 1 {
            0
        } else {
            1 + character / 64 % 4
        } {
            0 => draw_flag(canvas, foot, wind, ticks),
            1 => {
                [(0, 14, 1, 14), (-2, 10, 5, 1), (-3, 7, 7, 1)]
                    .into_iter()
                    .for_each(|(dx, up, width, height)| iron(dx, up, width, height));
                let is_lit = (ticks / 40 + index as u64).is_multiple_of(2);
                canvas.put_pixel(
                    foot.moved(0, -14),
                    if is_lit { color::LIGHT_RED } else { color::RED },
                );
            }
            2 => [
                (-3, 8, 7, 5),
                (-2, 9, 5, 1),
                (0, 10, 1, 1),
                (-2, 3, 1, 3),
                (2, 3, 1, 3),
            ]
            .into_iter()
            .for_each(|(dx, up, width, height)| iron(dx, up, width, height)),
            3 => [(-3, 5, 2, 5), (1, 3, 2, 3)]
                .into_iter()
                .for_each(|(dx, up, width, height)| iron(dx, up, width, height)),
            _ => {}
        }
    }
}

/// It hangs in a calm, and stands out and ripples faster as the wind grows.
fn draw_flag(canvas: &mut Canvas, foot: Point, wind: i32, ticks: u64) {
    let top = foot.moved(0, -14);
    canvas.fill(rect(top.x, top.y, 1, 15), inks::SMOKE + 1);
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
        canvas.fill(
            rect(top.x + along * side, top.y + droop + ripple, 1, height),
            ink,
        );
    }
}

/// The skyline, its craters and the two people, small.
pub fn draw_thumbnail(canvas: &mut Canvas, area: Rect, duel: &Match) {
    for at in area.points() {
        let source = point(
            (at.x - area.left) * SCREEN_WIDTH / area.width() + 3,
            (at.y - area.top) * SCREEN_HEIGHT / area.height() + 3,
        );
        let sky = inks::SKY + 3 + (source.y * 9 / SCREEN_HEIGHT).min(8) as u8;
        canvas.put_pixel(
            at,
            if duel.terrain.is_solid(source) {
                color::BLACK
            } else {
                sky
            },
        );
    }
    for (player, ink) in duel.players.iter().zip(inks::PLAYERS) {
        let centre = player.body().centre();
        canvas.fill(
            rect(
                area.left + centre.x * area.width() / SCREEN_WIDTH,
                area.top + centre.y * area.height() / SCREEN_HEIGHT - 1,
                1,
                3,
            ),
            ink,
        );
    }
}
