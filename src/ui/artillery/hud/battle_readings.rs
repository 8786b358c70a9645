//! What is written over a battle: the thrower's aim and weapon, and everyone's health.

use super::readings::{self, Names, shadowed};
use crate::{
    artillery::{FULL_HEALTH, Match, Phase, Side},
    base::{
        SCREEN_HEIGHT, SCREEN_WIDTH,
        geometry::{Rect, point, rect},
        message::Lang,
        text,
    },
    gfx::{Canvas, Face, color},
    ui::artillery::scene::{artwork::Artwork, colors, missiles::draw_icon},
};

const LONGEST_NAME: usize = 9;
pub const LONGEST_WEAPON_NAME: usize = 14;
const BAR_WIDTH: i32 = 40;
/// More rounds won than this are not counted in dots.
const MOST_PIPS: u32 = 4;

/// The left edge of each player's name, on either side of the wind's gauge.
fn slots(state: &Match) -> &'static [i32] {
    match state.players.len() {
        3 if state.has_teams() => &[2, 66, 259],
        4 if state.has_teams() => &[2, 66, 195, 259],
        1 | 2 => &[3, 262],
        3 => &[3, 63, 262],
        _ => &[3, 63, 202, 262],
    }
}

pub fn draw(canvas: &mut Canvas, state: &Match, names: &Names, artwork: &Artwork, lang: Lang) {
    for (side, &left) in state.sides().zip(slots(state)) {
        draw_health_at_feet(canvas, state, side);
        draw_standing(
            canvas,
            state,
            side,
            &readings::name_of(names, side, lang),
            left,
        );
    }
    readings::draw_wind(canvas, state, lang);
    if !matches!(state.phase, Phase::Cheering { .. } | Phase::Over) {
        readings::draw_speed_and_angle(canvas, state, state.turn, Side::LEFT, lang);
        draw_weapon(canvas, state, artwork);
    }
}

/// A letter for each team, where there are any.
fn team_mark(state: &Match, side: Side) -> String {
    let letter = ["A:", "B:", "C:", "D:"][state.player(side).team.index()];
    if state.has_teams() { letter } else { "" }.into()
}

/// It stands at the feet, or over the head where there is no room for that.
pub fn health_label_top(body: Rect) -> i32 {
    let has_room_below = body.bottom + 24 < SCREEN_HEIGHT;
    if has_room_below {
        body.bottom + 3
    } else {
        body.top - 20
    }
}

fn draw_health_at_feet(canvas: &mut Canvas, state: &Match, side: Side) {
    let player = state.player(side);
    if player.is_out() {
        return;
    }
    let body = player.body();
    let words = format!("{}{}", team_mark(state, side), player.health);
    let width = Face::Narrow.measure(&words);
    let x = (body.centre().x - width / 2 + 1).clamp(1, SCREEN_WIDTH - width - 1);
    let y = health_label_top(body);
    canvas.fill(rect(x - 1, y, width + 1, 9), color::BLACK);
    canvas.label(
        point(x, y),
        Face::Narrow,
        &words,
        colors::PLAYERS[side.index()],
    );
}

/// A name, a bar of health, and a dot for each round won.
fn draw_standing(canvas: &mut Canvas, state: &Match, side: Side, name: &str, left: i32) {
    let player = state.player(side);
    let ink = if player.is_out() {
        colors::SMOKE + 1
    } else {
        colors::PLAYERS[side.index()]
    };
    shadowed(
        canvas,
        point(left, 15),
        &text::shortened(
            &(team_mark(state, side) + name),
            LONGEST_NAME + usize::from(state.has_teams()),
        ),
        ink,
    );
    let filled = (player.health.min(FULL_HEALTH) * BAR_WIDTH + FULL_HEALTH - 1) / FULL_HEALTH;
    canvas.fill(rect(left, 25, BAR_WIDTH, 2), colors::SLATE);
    canvas.fill(rect(left, 25, filled, 2), ink);
    for pip in 0..state.scoreboard.points()[side.index()].min(MOST_PIPS) as i32 {
        canvas.fill(rect(left + BAR_WIDTH + 2 + pip * 4, 25, 3, 3), color::WHITE);
    }
}

/// With the steps that are left, as a gauge below it.
fn draw_weapon(canvas: &mut Canvas, state: &Match, artwork: &Artwork) {
    let thrower = state.thrower();
    let right = SCREEN_WIDTH - 3;
    let steps = state.steps.min(60);
    canvas.fill(rect(right - steps, 13, steps, 1), color::LIGHT_GRAY);
    let Some(about) = artwork.weapon(&thrower.weapon) else {
        return;
    };
    let mut words = text::shortened(&about.name, LONGEST_WEAPON_NAME);
    if let Some(count) = thrower
        .weapons
        .get(&thrower.weapon)
        .filter(|_| about.price > 0)
    {
        words = format!("{words} ×{count}");
    }
    let left = right - 12 - Face::Narrow.measure(&words);
    shadowed(canvas, point(left, 1), &words, color::WHITE);
    draw_icon(canvas, point(right - 5, 6), about.icon.as_ref());
}
