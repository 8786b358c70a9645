//! What is written over the scene: speeds, the wind, the score, the aim, and the bomb that is out
//! of sight.

use super::stars::draw_stars;
use crate::{
    artillery::{Match, Phase, Side, Verdict},
    base::{
        SCREEN_WIDTH,
        geometry::{Point, Rect, point, rect},
        message::{Lang, Text},
        text,
    },
    gfx::{Canvas, Face, Justify, Oval, Pen, TextStyle, color},
    storage::scripts::stock_names,
    ui::artillery::scene::colors,
};

const LONGEST_NAME: usize = 12;
/// A match of more sets than this shows its score as numbers instead of dots.
const MOST_PIPS: u32 = 5;
const GAUGE_WIDTH: i32 = 60;
/// The colour of the numbers and the gauge of the player who is waiting.
const DIMMED: u8 = colors::SMOKE + 1;

/// The first row below the numbers and the wind.
pub const FOOT: i32 = 29;
/// A path that leaps farther in one tick has passed from one bomb to another.
const LONGEST_STRIDE: i32 = 20;

pub type Names = [Option<String>];

pub fn player_name(name: Option<&str>, side: Side, lang: Lang) -> String {
    match name {
        Some(name) => text::shortened(name, LONGEST_NAME),
        None => format!("{} {}", lang.pick("Player", "Oyuncu"), side.index() + 1),
    }
}

pub fn name_of(names: &Names, side: Side, lang: Lang) -> String {
    let own = &names[side.index()];
    let name = own.as_deref().map(|name| stock_names::bot_name(name, lang));
    let name = player_name(name, side, lang);
    // Two bots of one level go by their seats.
    match own.is_some() && names.iter().filter(|other| *other == own).count() > 1 {
        true => format!("{name} {}", side.index() + 1),
        false => name,
    }
}

/// The names of a player and of all in that one's team.
pub fn team_name(state: &Match, names: &Names, side: Side, lang: Lang) -> String {
    listed_names(state.team_of(side), names, lang)
}

pub fn listed_names(sides: impl Iterator<Item = Side>, names: &Names, lang: Lang) -> String {
    let mut all = Vec::from_iter(sides.map(|side| name_of(names, side, lang)));
    match all.pop().unwrap_or_default() {
        last if all.is_empty() => last,
        last => format!("{} {} {last}", all.join(", "), lang.pick("and", "ve")),
    }
}

/// Each team's points: the winner's first, and then the others' from the most down.
pub fn score_line(state: &Match, winner: Option<Side>) -> String {
    let is_captain = |side: &Side| state.team_of(*side).next() == Some(*side);
    let mut sides: Vec<Side> = state.sides().filter(is_captain).collect();
    sides.sort_by_key(|&side| {
        (
            winner.is_none_or(|winner| !state.are_friends(side, winner)),
            std::cmp::Reverse(state.scoreboard.points()[side.index()]),
        )
    });
    let points: Vec<String> = sides
        .iter()
        .map(|side| state.scoreboard.points()[side.index()].to_string())
        .collect();
    points.join(" - ")
}

/// The colour of an empty gauge. A landscape may have taken the dusk's for itself.
pub fn track_color(state: &Match) -> u8 {
    if state.is_battle() {
        colors::SLATE
    } else {
        colors::SKY + 4
    }
}

pub fn shadowed(canvas: &mut Canvas, at: Point, words: &str, ink: u8) {
    canvas.label(at.moved(1, 1), Face::Narrow, words, color::BLACK);
    canvas.label(at, Face::Narrow, words, ink);
}

/// The left edge of something `width` wide that stands `inset` from a player's side of the screen.
fn left_edge(side: Side, inset: i32, width: i32) -> i32 {
    if side == Side::LEFT {
        inset
    } else {
        SCREEN_WIDTH - inset - width
    }
}

pub fn draw(canvas: &mut Canvas, state: &Match, names: &Names, lang: Lang) {
    for side in Side::BOTH {
        draw_speed_and_angle(canvas, state, side, side, lang);
        let name = name_of(names, side, lang);
        let name_width = Face::Narrow.measure(&name);
        let at = point(left_edge(side, 3, name_width), 16);
        shadowed(canvas, at, &name, colors::PLAYERS[side.index()]);
        draw_score(canvas, state, side, name_width);
    }
    draw_wind(canvas, state, lang);
}

/// In the left or the right corner.
pub fn draw_speed_and_angle(
    canvas: &mut Canvas,
    state: &Match,
    side: Side,
    corner: Side,
    lang: Lang,
) {
    let aim = &state.players[side.index()].aim;
    let has_turn = state.turn == side && !state.scoreboard.is_decided();
    let label = lang.pick("Speed", "Hız");
    let numbers = format!("{label} {}  {}°", aim.speed, aim.angle);
    let left = left_edge(corner, 3, Face::Narrow.measure(&numbers));
    let ink = if has_turn { color::WHITE } else { DIMMED };
    shadowed(canvas, point(left, 1), &numbers, ink);

    let bar = |width: i32| rect(left_edge(corner, 3, width), 12, width, 2);
    let filled = aim.speed * GAUGE_WIDTH / state.settings.max_speed;
    let own_ink = colors::PLAYERS[side.index()];
    canvas.fill(bar(GAUGE_WIDTH), track_color(state));
    canvas.fill(bar(filled), if has_turn { own_ink } else { DIMMED });
}

/// The sets that a player has won, beside the player's name.
fn draw_score(canvas: &mut Canvas, state: &Match, side: Side, name_width: i32) {
    let won = state.scoreboard.points()[side.index()];
    let needed = state.settings.sets_to_win as u32;
    if needed > MOST_PIPS {
        let score = format!("{won}/{needed}");
        let left = left_edge(side, name_width + 8, Face::Narrow.measure(&score));
        shadowed(canvas, point(left, 16), &score, color::YELLOW);
        return;
    }
    for pip in 0..needed {
        let x = left_edge(side, name_width + 9 + pip as i32 * 8, 1);
        let ink = if pip < won {
            color::YELLOW
        } else {
            colors::SKY + 5
        };
        canvas.disc(point(x, 20), 2, ink);
    }
}

pub fn draw_wind(canvas: &mut Canvas, state: &Match, lang: Lang) {
    let middle = SCREEN_WIDTH / 2;
    let wind = state.field.wind;
    let before = if wind < 0 { "←" } else { " " };
    let after = if wind > 0 { "→" } else { " " };
    let label = lang.pick("Wind", "Rüzgâr");
    let words = format!("{before} {label} {} {after}", wind.abs());
    let left = middle - Face::Narrow.measure(&words) / 2;
    shadowed(canvas, point(left, 1), &words, color::YELLOW);
    canvas.fill(rect(middle - 36, 15, 73, 1), track_color(state));
    if wind != 0 {
        let direction = wind.signum();
        let strongest = state.settings.max_wind.max(wind.abs());
        let tip = point(middle + wind * 32 / strongest + direction * 4, 15);
        let shaft = Rect::between(point(middle, 14), tip.moved(-direction * 3, 1));
        canvas.fill(shaft, colors::FLAME);
        arrow_head(canvas, tip, point(direction, 0), colors::FLAME);
    }
    canvas.fill(rect(middle, 13, 1, 5), color::WHITE);
}

fn arrow_head(canvas: &mut Canvas, tip: Point, direction: Point, ink: u8) {
    let base = tip.moved(-direction.x * 4, -direction.y * 4);
    canvas.pen = Pen {
        color: ink,
        fill_color: ink,
        ..Pen::default()
    };
    canvas.fill_poly(&[
        tip,
        base.moved(direction.y * 3, direction.x * 3),
        base.moved(-direction.y * 3, -direction.x * 3),
    ]);
}

/// In dashes, since single dots would look like stars.
fn draw_trail(canvas: &mut Canvas, path: &[(i32, i32)], ink: u8) {
    let mut pixels = 0;
    for &[(x, y), (next_x, next_y)] in path.array_windows() {
        let dx = next_x.saturating_sub(x);
        let dy = next_y.saturating_sub(y);
        let length = dx.saturating_abs().max(dy.saturating_abs());
        for step in (0..length).take_while(|_| length <= LONGEST_STRIDE) {
            let at = point(x + dx * step / length, y + dy * step / length);
            pixels += 1;
            if pixels % 9 < 5 && at.y >= FOOT {
                canvas.put_pixel(at, ink);
            }
        }
    }
}

/// The thrower's last path, faintly, and a line that shows the new direction and speed.
pub fn draw_aim(canvas: &mut Canvas, state: &Match) {
    let player = state.thrower();
    let who = state.turn.index();
    if let Some(shot) = &player.last {
        draw_trail(canvas, &shot.path, colors::TRAILS[who]);
    }
    let along_aim =
        |distance: i32| Oval::circle(player.hand(), distance).rim(player.aim.angle.into());
    let length = 10 + player.aim.speed * 24 / state.settings.max_speed;
    for distance in (2..length - 1).step_by(3) {
        canvas.put_pixel(along_aim(distance), color::WHITE);
    }
    canvas.disc(along_aim(length), 1, colors::PLAYERS[who]);
}

/// An arrow at the edge for each bomb beyond it, with the first one's distance.
pub fn draw_pointers(canvas: &mut Canvas, state: &Match) {
    let screen = canvas.bounds();
    let off_screen = state.bombs().iter().filter(|bomb| !bomb.is_on_screen());
    for (index, bomb) in off_screen.enumerate() {
        let at = bomb.pixel();
        let edge = screen.nearest(at);
        let is_above = at.x == edge.x;
        let direction = if is_above {
            point(0, -1)
        } else {
            point((at.x - edge.x).signum(), 0)
        };
        // It stays below the numbers and the wind.
        let room = Rect {
            top: FOOT,
            ..screen
        };
        let tip = if is_above {
            room.inset(3, 0).nearest(at)
        } else {
            room.inset(0, 3).nearest(at)
        };
        let tail = tip.moved(-direction.x * 7, -direction.y * 7);
        canvas.fill(Rect::between(tip, tail), color::LIGHT_RED);
        arrow_head(canvas, tip, direction, color::LIGHT_RED);
        if index == 0 {
            let distance = (at.x - edge.x).abs().max((at.y - edge.y).abs()).to_string();
            let width = Face::Narrow.measure(&distance);
            let x = (tip.x - width / 2).clamp(10, SCREEN_WIDTH - 10 - width);
            let y = if is_above {
                tail.y + 2
            } else {
                (tip.y - 4).min(screen.bottom - 10)
            };
            shadowed(canvas, point(x, y), &distance, color::LIGHT_RED);
        }
    }
}

/// Large words across the sky.
pub fn banner(canvas: &mut Canvas, y: i32, words: &str, ink: u8) {
    let scale = if Face::Wide.measure(words) * 2 < SCREEN_WIDTH {
        2.0
    } else {
        1.0
    };
    let text = TextStyle {
        scale: (scale, 2.0),
        justify: (Justify::Middle, Justify::Start),
        ..TextStyle::default()
    };
    let at = point(SCREEN_WIDTH / 2, y);
    // Black copies all round make an outline, thicker below and on the right.
    canvas.pen = Pen {
        color: color::BLACK,
        text,
        ..Pen::default()
    };
    canvas.spread_text(at, words, rect(-1, -1, 4, 4));
    canvas.pen.color = ink;
    canvas.out_text_xy(at, words);
}

fn draw_own_verdict(canvas: &mut Canvas, verdict: &Verdict) {
    let lines = text::wrap(&verdict.text, 38);
    for (line, row) in lines.iter().zip(0..) {
        banner(canvas, 58 + 20 * row, line, color::WHITE);
    }
    if verdict.stars > 0 {
        draw_stars(
            canvas,
            point(SCREEN_WIDTH / 2, 72 + 20 * lines.len() as i32),
            verdict.stars,
            2,
        );
    }
}

pub fn draw_verdict(canvas: &mut Canvas, state: &Match, names: &Names, lang: Lang) {
    let Phase::Cheering { point, .. } = state.phase else {
        return;
    };
    if let Some(verdict) = state
        .scoreboard
        .verdict()
        .filter(|verdict| verdict.is_scripts_own())
    {
        return draw_own_verdict(canvas, verdict);
    }
    let is_team = point.is_some_and(|side| state.team_of(side).count() > 1);
    let verdict = match (point, state.scoreboard.winner(), state.is_battle()) {
        (None, _, false) => Text("The set is replayed", "Set yeniden!"),
        (None, _, true) => Text("Nobody is left", "Kimse kalmadı!"),
        (_, None, false) => Text("takes the set", "seti aldı"),
        (_, None, true) if is_team => Text("take the round", "raundu aldı"),
        (_, Some(_), true) if is_team => Text("win the battle!", "savaşı kazandı!"),
        (_, None, true) => Text("takes the round", "raundu aldı"),
        (_, Some(_), false) => Text("wins the match!", "maçı kazandı!"),
        (_, Some(_), true) => Text("wins the battle!", "savaşı kazandı!"),
    };
    let Some(side) = point else {
        return banner(canvas, 70, verdict.get(lang), color::WHITE);
    };
    banner(
        canvas,
        58,
        &team_name(state, names, side, lang),
        colors::PLAYERS[side.index()],
    );
    banner(canvas, 78, verdict.get(lang), color::WHITE);
    banner(canvas, 100, &score_line(state, point), color::YELLOW);
}
