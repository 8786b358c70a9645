//! Aiming by typing an angle and then a speed.

use crate::{
    artillery::Game,
    base::{
        SCREEN_WIDTH,
        geometry::{point, rect},
        input::{Event, Key},
        message::Lang,
    },
    gfx::{Canvas, Face, color},
    ui::artillery::hud::readings,
};
use std::ops::RangeInclusive;

const MOST_DIGITS: usize = 4;

#[derive(Default)]
pub struct TypedAim {
    is_on_speed: bool,
    digits: String,
    /// The last number was out of range.
    was_refused: bool,
}

pub enum Typing {
    GoesOn,
    Cancelled,
    Done,
}

impl TypedAim {
    fn range(&self, game: &Game) -> RangeInclusive<i32> {
        if self.is_on_speed {
            1..=game.state().settings.max_speed
        } else {
            0..=180
        }
    }

    pub fn event(&mut self, event: &Event, game: &mut Game) -> Typing {
        match event.key() {
            Some(Key::Char(digit @ '0'..='9')) if self.digits.len() < MOST_DIGITS => {
                self.digits.push(digit)
            }
            Some(Key::Backspace) => _ = self.digits.pop(),
            Some(Key::Enter | Key::Char(' ')) if !event.is_repeat() => return self.confirm(game),
            Some(Key::Esc | Key::Up | Key::Down | Key::Left | Key::Right) => {
                return Typing::Cancelled;
            }
            _ => {}
        }
        Typing::GoesOn
    }

    /// With no digits, the number stays as it was.
    fn confirm(&mut self, game: &mut Game) -> Typing {
        let mut aim = game.state().thrower().aim;
        let wanted = if self.is_on_speed {
            &mut aim.speed
        } else {
            &mut aim.angle
        };
        *wanted = std::mem::take(&mut self.digits).parse().unwrap_or(*wanted);
        self.was_refused = !self.range(game).contains(wanted);
        if self.was_refused {
            return Typing::GoesOn;
        }
        game.set_aim(aim);
        if std::mem::replace(&mut self.is_on_speed, true) {
            Typing::Done
        } else {
            Typing::GoesOn
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Game, lang: Lang) {
        let label = if self.is_on_speed {
            lang.pick("Speed", "Hız")
        } else {
            lang.pick("Angle", "Açı")
        };
        let range = self.range(game);
        let question = format!("{label} ({}-{}): ", range.start(), range.end());
        let question_width = Face::Narrow.measure(&question);
        let width = question_width + 36;
        let area = rect((SCREEN_WIDTH - width) / 2, readings::FOOT + 1, width, 13);
        canvas.fill(area.inset(-1, -1), color::WHITE);
        canvas.fill(
            area,
            if self.was_refused {
                color::RED
            } else {
                color::BLUE
            },
        );
        canvas.label(
            point(area.left + 3, area.top + 2),
            Face::Narrow,
            &question,
            color::WHITE,
        );
        let typed = format!("{}_", self.digits);
        canvas.label(
            point(area.left + 3 + question_width, area.top + 2),
            Face::Narrow,
            &typed,
            color::YELLOW,
        );
    }
}
