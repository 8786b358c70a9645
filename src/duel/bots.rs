//! How a bot takes its turn.

use super::{
    Action, Aim, Bot, Game, Hook, HookCall, Interpreter, Match, MatchEvent, ScriptState, Seat, Shot,
};
use crate::base::{
    message::{Message, message},
    problem::Problem,
    value::Value,
};

/// A bot that fails this often with no throw between loses the match.
const MOST_FAILURES_IN_A_ROW: u32 = 3;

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

fn ask(bot: &mut Bot, duel: &Match, interpreter: &dyn Interpreter) -> Result<Aim, Problem> {
    let mut view = duel.state();
    view.insert("me".into(), duel.turn.into());
    view.insert(
        "last".into(),
        duel.thrower().last.as_ref().map(Shot::to_value).into(),
    );
    interpreter.start(&bot.source, duel.level, &mut bot.state)?;
    let call = HookCall {
        source: &bot.source,
        hook: Hook::Aim,
        level: duel.level,
        arguments: &[view.into()],
    };
    let (answer, change) = interpreter.call(call, &bot.state)?;
    bot.state.apply(change);
    read_aim(&answer, duel.settings.max_speed)
        .map_err(|why| interpreter.blame(&bot.source, Hook::Aim, &why))
}

impl Game {
    /// Puts other players in the seats that are given.
    pub fn reseat(&mut self, seats: [Option<Seat>; 2]) {
        for (index, seat) in seats.into_iter().enumerate() {
            let Some(mut seat) = seat else { continue };
            if let Some(bot) = &mut seat.bot {
                // Each bot has random numbers of its own, which follow from the match's seed.
                bot.state = ScriptState::new(self.record.seed ^ ((index as u64 + 1) << 62));
            }
            self.record.names[index] = seat.name.clone();
            self.seats[index] = seat;
            self.bot_plan = None;
        }
    }

    pub fn is_bots_turn(&self) -> bool {
        self.duel.is_aiming() && !self.is_drawn() && self.seats[self.duel.turn.index()].is_bot()
    }

    /// Where the bot will aim this turn. It is asked once; if it fails, it forfeits the throw, and
    /// in the end the match.
    pub fn bot_aim(&mut self, interpreter: &dyn Interpreter) -> Option<Aim> {
        if self
            .bot_plan
            .is_none_or(|plan| self.duel.check_aim(plan).is_err())
        {
            let bot = self.seats[self.duel.turn.index()].bot.as_mut()?;
            match ask(bot, &self.duel, interpreter) {
                Ok(aim) => {
                    bot.failures_in_a_row = 0;
                    self.bot_plan = Some(aim);
                }
                Err(problem) => {
                    if !std::mem::replace(&mut bot.has_failed, true) {
                        self.duel.report(MatchEvent::Problem(problem));
                    }
                    bot.failures_in_a_row = bot.failures_in_a_row.saturating_add(1);
                    let gives_up = bot.failures_in_a_row >= MOST_FAILURES_IN_A_ROW
                        && self.duel.level.ends_on_failing_bot();
                    let action = if gives_up {
                        Action::Resign
                    } else {
                        Action::Forfeit
                    };
                    self.act(action, interpreter).ok()?;
                }
            }
        }
        self.bot_plan
    }

    /// Plays the bots' turns with no pause. Gives the failures met on the way.
    pub fn play_out(&mut self, interpreter: &dyn Interpreter) -> Vec<Problem> {
        let mut problems = self.take_problems();
        while self.is_bots_turn() {
            if let Some(aim) = self.bot_aim(interpreter) {
                problems.extend(
                    self.act_with(aim, Action::Throw, interpreter)
                        .err()
                        .map(Problem::from),
                );
            }
            self.finish_turn(interpreter);
            problems.extend(self.take_problems());
        }
        problems
    }

    /// The scripts' failures since the last call; the other events are dropped.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        let problem_of = |event: MatchEvent| match event {
            MatchEvent::Problem(problem) => Some(problem),
            _ => None,
        };
        self.duel
            .take_events()
            .into_iter()
            .filter_map(problem_of)
            .collect()
    }
}
