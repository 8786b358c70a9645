//! Who plays each side, and how a bot takes its turn.

use super::{Action, Aim, Game, Happening, Hook, Interpreter, Mind, Shot};
use crate::base::{
    message::{Message, message},
    problem::Problem,
    source::Source,
    value::Value,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    /// `None` shows as "Player 1" or "Player 2" in the language of the moment.
    pub name: Option<String>,
    bot: Option<Bot>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Bot {
    mind: Mind,
    /// Only a bot's first failure in a match is told.
    has_failed: bool,
    source: Source,
}

impl Seat {
    pub fn bot(source: Source) -> Self {
        Self {
            name: Some(source.stem().into()),
            bot: Some(Bot {
                mind: Mind::new(0),
                has_failed: false,
                source,
            }),
        }
    }

    pub fn is_bot(&self) -> bool {
        self.bot.is_some()
    }
}

/// Wild numbers are clamped to what the keys allow; NaN and anything but a number are refused.
fn read_aim(answer: &Value, max_speed: i32) -> Result<Aim, Message> {
    let number = |name: &str, low: i32, high: i32| match answer.field(name).as_number() {
        Some(number) => Ok((number.round() as i32).clamp(low, high)),
        None => {
            let found = answer.field(name).brief();
            Err(message!(
                "give #{{ angle, speed }} with two numbers; {name} was {found}",
                "iki sayılı #{{ angle, speed }} verin; {name} için {found} geldi"
            ))
        }
    };
    Ok(Aim {
        angle: number("angle", 0, 180)?,
        speed: number("speed", 1, max_speed)?,
    })
}

impl Game {
    /// Puts other players in the seats that are given.
    pub fn reseat(&mut self, seats: [Option<Seat>; 2]) {
        for (index, mut seat) in seats
            .into_iter()
            .enumerate()
            .filter_map(|(index, seat)| Some((index, seat?)))
        {
            if let Some(bot) = &mut seat.bot {
                bot.mind = Mind::new(self.record.seed ^ ((index as u64 + 1) << 62));
            }
            self.record.names[index] = seat.name.clone();
            self.bot_plan = None;
            self.seats[index] = seat;
        }
    }

    pub fn is_bots_turn(&self) -> bool {
        self.duel.is_aiming() && !self.is_drawn() && self.seats[self.duel.turn.index()].is_bot()
    }

    /// Where the bot will aim this turn. It is asked once; if it fails, it forfeits the throw.
    pub fn bot_aim(&mut self, interpreter: &dyn Interpreter) -> Option<Aim> {
        if self
            .bot_plan
            .is_none_or(|plan| self.duel.check_aim(plan).is_err())
        {
            let mut view = self.duel.state();
            view.insert("me".into(), self.duel.turn.into());
            view.insert(
                "last".into(),
                self.duel.thrower().last.as_ref().map(Shot::to_value).into(),
            );
            let bot = self.seats[self.duel.turn.index()].bot.as_mut()?;
            let answer = interpreter.call(&bot.source, Hook::Aim, &[view.into()], &mut bot.mind);
            let read = |answer: Value| -> Result<Aim, Problem> {
                read_aim(&answer, self.duel.settings.max_speed)
                    .map_err(|why| Hook::Aim.blame(&bot.source, &why))
            };
            match answer.and_then(read) {
                Ok(aim) => self.bot_plan = Some(aim),
                Err(problem) => {
                    if !std::mem::replace(&mut bot.has_failed, true) {
                        self.duel.tell(Happening::Trouble(problem));
                    }
                    self.act(Action::Forfeit, interpreter).ok()?;
                }
            }
        }
        self.bot_plan
    }

    /// Plays the bots' turns with no pause. Gives the failures met on the way.
    pub fn play_out(&mut self, interpreter: &dyn Interpreter) -> Vec<Problem> {
        let mut troubles = self.take_troubles();
        while self.is_bots_turn() {
            if let Some(aim) = self.bot_aim(interpreter) {
                troubles.extend(
                    self.act_with(aim, Action::Throw, interpreter)
                        .err()
                        .map(Problem::from),
                );
            }
            self.finish_turn(interpreter);
            troubles.extend(self.take_troubles());
        }
        troubles
    }

    /// The scripts' failures since the last call; the other happenings are dropped.
    pub fn take_troubles(&mut self) -> Vec<Problem> {
        let trouble = |happening: Happening| match happening {
            Happening::Trouble(problem) => Some(problem),
            _ => None,
        };
        self.duel
            .take_happenings()
            .into_iter()
            .filter_map(trouble)
            .collect()
    }
}
