//! Bombs in the air, and things on the ground.

use super::{artwork::Artwork, colors, people};
use crate::{
    artillery::{Match, Phase},
    base::{
        geometry::{Point, point},
        value::Value,
    },
    gfx::{Blend, CLEAR, Canvas, Surface, color},
};

/// An icon around a point, or a plain bomb if there is none.
pub fn draw_icon(canvas: &mut Canvas, centre: Point, icon: Option<&Surface>) {
    match icon {
        Some(icon) => canvas.put_image(
            centre.moved(-icon.width() / 2, -icon.height() / 2),
            icon,
            Blend::Except(CLEAR),
        ),
        None => people::draw_bomb(canvas, centre, color::BLACK, 0),
    }
}

pub fn draw_bombs(canvas: &mut Canvas, state: &Match, artwork: &Artwork, ticks: u64) {
    let Phase::Flying(flight) = &state.phase else {
        return;
    };
    let sparks = flight.shot.path.iter().rev().take(16).enumerate();
    for (age, &(x, y)) in sparks.skip(2).step_by(2) {
        let ink = if age < 8 {
            colors::FLAME
        } else {
            colors::SMOKE + 1
        };
        canvas.put_pixel(point(x, y), ink);
    }
    for bomb in &flight.bombs {
        let ink = bomb.extra.get("color").and_then(Value::as_number);
        let icon = artwork
            .weapon(bomb.weapon())
            .and_then(|about| about.icon.as_ref());
        if icon.is_some() && ink.is_none() {
            draw_icon(canvas, bomb.pixel(), icon);
        } else {
            people::draw_bomb(
                canvas,
                bomb.pixel(),
                ink.map_or(color::BLACK, |ink| ink as u8),
                ticks,
            );
        }
    }
}

/// The things that their scripts have not drawn.
pub fn draw_things(canvas: &mut Canvas, state: &Match, artwork: &Artwork, ticks: u64) {
    for thing in artwork
        .undrawn_things
        .iter()
        .filter_map(|&index| state.field.things.get(index))
    {
        let weapon = state
            .assets
            .weapons
            .iter()
            .find(|source| source.name == thing.script);
        let icon = weapon.and_then(|source| artwork.weapon(source.stem())?.icon.as_ref());
        // One that is on a person hovers overhead, where it hides nothing.
        let lift = if thing.on.is_some() {
            10 + (ticks / 30 % 2) as i32
        } else {
            0
        };
        let half_height = icon.map_or(3, |icon| (icon.height() - 1) / 2);
        draw_icon(canvas, thing.pixel().moved(0, -half_height - lift), icon);
    }
}
