//! A small picture of a match, for lists.

use super::colors;
use crate::{
    artillery::{AIR, Match},
    base::{
        SCREEN_HEIGHT, SCREEN_WIDTH,
        geometry::{Rect, point, rect},
    },
    gfx::{Canvas, color},
};

/// It is drawn in the menus' palette, against their dusk.
pub fn draw_thumbnail(canvas: &mut Canvas, area: Rect, state: &Match) {
    let nearest = colors::translation(&state.field.landscape.colors, &Default::default());
    for at in area.points() {
        let x = (at.x - area.left) * SCREEN_WIDTH / area.width() + 3;
        let y = (at.y - area.top) * SCREEN_HEIGHT / area.height() + 3;
        let ink = match state.field.terrain.color(point(x, y)) {
            AIR if state.field.terrain.is_solid(point(x, y)) => color::BLACK,
            AIR if y >= state.field.landscape.water => {
                nearest[usize::from(state.field.landscape.water_colors[1])]
            }
            AIR => colors::SKY + 3 + (y * 9 / SCREEN_HEIGHT).min(8) as u8,
            ground => nearest[usize::from(ground)],
        };
        canvas.put_pixel(at, ink);
    }
    for (player, ink) in state
        .players
        .iter()
        .zip(colors::PLAYERS)
        .filter(|(player, _)| !player.is_out())
    {
        let centre = player.body().centre();
        let x = area.left + centre.x * area.width() / SCREEN_WIDTH;
        let y = area.top + centre.y * area.height() / SCREEN_HEIGHT;
        canvas.fill(rect(x, y - 1, 1, 3), ink);
    }
}
