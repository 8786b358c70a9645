//! What is written over the scene: speeds, the wind, the score, the aim, and the bomb that is out
//! of sight.

use super::inks;
use crate::{
    base::{
        SCREEN_WIDTH,
        geometry::{Point, Rect, point, rect},
        message::Lang,
        text,
    },
    duel::{Match, Phase, Side},
    gfx::{Canvas, Face, Justify, Pen, TextStyle, color},
};

const LONGEST_NAME: usize = 12;
const MOST_PIPS: u32 = 5;

pub type Names = [Option<String>; 2];

pub fn player_name(name: Option<&str>, side: Side, lang: Lang) -> String {
    name.map_or_else(
        || format!("{} {}", lang.pick("Player", "Oyuncu"), side.index() + 1),
        |name| text::shortened(name, LONGEST_NAME),
    )
}

fn shadowed(canvas: &mut Canvas, at: Point, face: Face, words: &str, ink: u8) {
    canvas.label(at.moved(1, 1), face, words, color::BLACK);
    canvas.label(at, face, words, ink);
}

pub fn draw(canvas: &mut Canvas, duel: &Match, names: &Names, lang: Lang) {
    for side in Side::BOTH {
        let player = &duel.players[side.index()];
        let own_ink = inks::PLAYERS[side.index()];
        let has_turn = duel.turn == side && duel.winner.is_none();
        // The left edge of something `width` wide that stands `inset` from this player's side.
        let left = |inset: i32, width: i32| {
            if side == Side::Left {
                inset
            } else {
                SCREEN_WIDTH - inset - width
            }
        };
        let numbers = format!(
            "{} {}  {}°",
            lang.pick("Speed", "Hız"),
            player.aim.speed,
            player.aim.angle
        );
        let ink = if has_turn {
            color::WHITE
        } else {
            inks::SMOKE + 1
        };
        shadowed(
            canvas,
            point(left(3, Face::Narrow.measure(&numbers)), 1),
            Face::Narrow,
            &numbers,
            ink,
        );
        let gauge = rect(left(3, 60), 12, 60, 2);
        let filled = player.aim.speed * 60 / duel.settings.max_speed;
        canvas.fill(gauge, inks::SKY + 4);
        canvas.fill(
            rect(left(3, filled), gauge.top, filled, 2),
            if has_turn { own_ink } else { inks::SMOKE + 1 },
        );
        let name = player_name(names[side.index()].as_deref(), side, lang);
        let width = Face::Narrow.measure(&name);
        shadowed(
            canvas,
            point(left(3, width), 16),
            Face::Narrow,
            &name,
            own_ink,
        );
        let won = duel.score[side.index()];
        let needed = duel.settings.sets_to_win as u32;
        if needed > MOST_PIPS {
            let score = format!("{won}/{needed}");
            shadowed(
                canvas,
                point(left(width + 8, Face::Narrow.measure(&score)), 16),
                Face::Narrow,
                &score,
                color::YELLOW,
            );
            continue;
        }
        for pip in 0..needed {
            let centre = point(left(width + 9 + pip as i32 * 8, 1), 20);
            canvas.disc(
                centre,
                2,
                if pip < won {
                    color::YELLOW
                } else {
                    inks::SKY + 5
                },
            );
        }
    }
    draw_wind(canvas, duel, lang);
}

fn draw_wind(canvas: &mut Canvas, duel: &Match, lang: Lang) {
    let middle = SCREEN_WIDTH / 2;
    let wind = duel.wind;
    let before = if wind < 0 { "←" } else { " " };
    let after = if wind > 0 { "→" } else { " " };
    let words = format!(
        "{before} {} {} {after}",
        lang.pick("Wind", "Rüzgâr"),
        wind.abs()
    );
    shadowed(
        canvas,
        point(middle - Face::Narrow.measure(&words) / 2, 1),
        Face::Narrow,
        &words,
        color::YELLOW,
    );
    canvas.fill(rect(middle - 36, 15, 73, 1), inks::SKY + 4);
    let tip = point(
        middle + wind * 32 / duel.settings.max_wind.max(wind.abs()).max(1) + wind.signum() * 4,
        15,
    );
    if wind != 0 {
        canvas.fill(
            Rect::between(point(middle, 14), tip.moved(-wind.signum() * 3, 1)),
            inks::FLAME,
        );
        arrow_head(canvas, tip, point(wind.signum(), 0), inks::FLAME);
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

/// The thrower's last path, faintly, and a line that shows the new direction and speed.
pub fn draw_aim(canvas: &mut Canvas, duel: &Match) {
    let player = duel.thrower();
    let who = duel.turn.index();
    for &(x, y) in player
        .last
        .iter()
        .flat_map(|shot| shot.path.iter().step_by(4))
    {
        canvas.put_pixel(point(x, y), inks::TRAIL + who as u8);
    }
    let reach =
        |radius: i32| crate::gfx::Oval::circle(player.hand(), radius).rim(player.aim.angle.into());
    let length = 10 + player.aim.speed * 24 / duel.settings.max_speed;
    (2..length - 1)
        .step_by(3)
        .for_each(|radius| canvas.put_pixel(reach(radius), color::WHITE));
    canvas.disc(reach(length), 1, inks::PLAYERS[who]);
}

/// An arrow at the edge for each bomb beyond it, with the first one's distance.
pub fn draw_pointers(canvas: &mut Canvas, duel: &Match) {
    for (index, bomb) in duel
        .bombs()
        .iter()
        .filter(|bomb| !bomb.is_on_screen())
        .enumerate()
    {
        let at = bomb.pixel();
        let screen = canvas.bounds();
        let edge = screen.nearest(at);
        let direction = if at.x == edge.x {
            point(0, -1)
        } else {
            point((at.x - edge.x).signum(), 0)
        };
        let tip = if direction.x == 0 {
            screen.inset(3, 0).nearest(at)
        } else {
            screen.inset(0, 3).nearest(at)
        };
        // The shaft reaches out from under the writing at the top.
        canvas.fill(
            Rect::between(tip, tip.moved(-direction.x * 7, -direction.y * 23)),
            color::LIGHT_RED,
        );
        arrow_head(canvas, tip, direction, color::LIGHT_RED);
        if index == 0 {
            let distance = (at.x - edge.x).abs().max((at.y - edge.y).abs()).to_string();
            let width = Face::Narrow.measure(&distance);
            let x = (tip.x - width / 2).clamp(10, SCREEN_WIDTH - 10 - width);
            shadowed(
                canvas,
                point(x, (tip.y - 4).clamp(26, screen.bottom - 10)),
                Face::Narrow,
                &distance,
                color::LIGHT_RED,
            );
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
    for (shift, color) in rect(-1, -1, 4, 4)
        .points()
        .map(|shift| (shift, color::BLACK))
        .chain([(point(0, 0), ink)])
    {
        canvas.pen = Pen {
            color,
            text,
            ..Pen::default()
        };
        canvas.out_text_xy(point(SCREEN_WIDTH / 2 + shift.x, y + shift.y), words);
    }
}

pub fn draw_verdict(canvas: &mut Canvas, duel: &Match, names: &Names, lang: Lang) {
    let Phase::Cheering { point, .. } = duel.phase else {
        return;
    };
    let Some(side) = point else {
        return banner(
            canvas,
            70,
            lang.pick("The set is replayed", "Set yeniden!"),
            color::WHITE,
        );
    };
    let deed = if duel.winner.is_some() {
        lang.pick("wins the match!", "maçı kazandı!")
    } else {
        lang.pick("takes the set", "seti aldı")
    };
    banner(
        canvas,
        58,
        &player_name(names[side.index()].as_deref(), side, lang),
        inks::PLAYERS[side.index()],
    );
    banner(canvas, 78, deed, color::WHITE);
    banner(
        canvas,
        100,
        &format!("{} - {}", duel.score[0], duel.score[1]),
        color::YELLOW,
    );
}
