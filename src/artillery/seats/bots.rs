//! How a bot takes its turn.

use super::bot_view::{Plan, read_goal};
use crate::{
    artillery::{About, Action, Aim, Bot, Game, Hook, Interpreter, MatchEvent, ScriptState, Seat},
    base::{message::Message, problem::Problem, source::Source, value::Value},
};

/// A bot that fails this often with no throw between loses the match.
const MOST_FAILURES_IN_A_ROW: u32 = 3;

impl Game {
    /// Puts other players in the seats that are given.
    pub fn reseat(&mut self, seats: impl IntoIterator<Item = Option<Seat>>) {
        for (index, seat) in seats.into_iter().enumerate().take(self.seats.len()) {
            let Some(mut seat) = seat else { continue };
            if let Some(bot) = &mut seat.bot {
                // Each bot has random numbers of its own, which follow from the match's seed.
                bot.state = ScriptState::new(self.record.seed ^ (index as u64 + 1).rotate_right(2));
            }
            self.record.names[index] = seat.name.clone();
            self.seats[index] = seat;
            self.bot_plan = None;
        }
    }

    pub fn bots(&self) -> impl Iterator<Item = &Bot> {
        self.seats.iter().filter_map(|seat| seat.bot.as_ref())
    }

    /// Every bot from this file goes on with its new text, and keeps its `this`. A replay needs no
    /// bots, so the record has nothing to note.
    pub fn renew_bot(&mut self, source: &Source) {
        let bots = self.seats.iter_mut().filter_map(|seat| seat.bot.as_mut());
        for bot in bots.filter(|bot| bot.source.name == source.name) {
            bot.source = source.clone();
            bot.has_failed = false;
            bot.failures_in_a_row = 0;
        }
    }

    /// Gives the ladder's opponents the weapons that they start a battle with.
    pub fn hand_out_kits(&mut self, interpreter: &dyn Interpreter) {
        for side in self.state.sides() {
            let bot = self.seats[side.index()].bot.as_ref();
            let bot = bot
                .filter(|bot| self.state.is_battle() && bot.source.folder() == Some("opponents"));
            let about =
                bot.and_then(|bot| About::terms(&bot.source, self.state.level, interpreter).ok());
            for (weapon, count) in about.into_iter().flat_map(|about| about.kit) {
                // A weapon that is left out has been reported already.
                let _ = self.act(
                    Action::Give {
                        side,
                        weapon,
                        count,
                    },
                    interpreter,
                );
            }
        }
    }

    pub fn is_bots_turn(&self) -> bool {
        let is_waited_for = self.state.is_aiming() || self.state.is_shopping();
        is_waited_for
            && !self.is_drawn()
            && self.seat_in_turn().is_bot()
            && !self.seat_in_turn().is_remote
    }

    /// Only a bot's first failure in a match is reported.
    fn report_of_bot(&mut self, problem: Problem) {
        if let Some(bot) = &mut self.seats[self.state.turn.index()].bot
            && !std::mem::replace(&mut bot.has_failed, true)
        {
            self.state.reports.add(MatchEvent::Problem(problem));
        }
    }

    /// A slip that costs the bot nothing but what it asked for.
    fn warn_of_bot(&mut self, hook: Hook, why: &Message, interpreter: &dyn Interpreter) {
        if let Some(bot) = &self.seats[self.state.turn.index()].bot {
            let warning = interpreter.blame(&bot.source, hook, why).into_warning();
            let about = format!("{} {}", bot.source.name, hook.name());
            self.state.reports.add_once(&about, warning);
        }
    }

    /// What the bot has decided on, unless new rules have made it too fast.
    pub fn planned_aim(&self) -> Option<Aim> {
        self.bot_plan
            .filter(|&plan| self.state.check_aim(plan).is_ok())
    }

    /// Where the bot will aim this turn. It is asked once. `None` if it has done something else: it
    /// has shopped, started to walk, or failed, which forfeits the throw and in the end the match.
    pub fn bot_aim(&mut self, interpreter: &dyn Interpreter) -> Option<Aim> {
        if self.state.is_shopping() {
            self.let_bot_shop(interpreter);
            return None;
        }
        if let Some(plan) = self.planned_aim() {
            return Some(plan);
        }
        let goal = self.goal_of_thrower(interpreter);
        let bot = self.seats[self.state.turn.index()].bot.as_mut()?;
        match bot.plan(&self.state, goal, interpreter) {
            Ok(Plan::Jump(direction)) => self.act(Action::Jump(direction), interpreter).ok()?,
            Ok(Plan::Walk(pixels)) => self.act(Action::Walk(pixels), interpreter).ok()?,
            Ok(Plan::Throw { aim, weapon }) => {
                bot.failures_in_a_row = 0;
                self.arm_bot(weapon, interpreter);
                self.bot_plan = Some(aim);
            }
            Err(problem) => {
                bot.failures_in_a_row = bot.failures_in_a_row.saturating_add(1);
                let gives_up = bot.failures_in_a_row >= MOST_FAILURES_IN_A_ROW
                    && self.state.level.ends_on_failing_bot();
                self.report_of_bot(problem);
                let action = if gives_up {
                    Action::Resign
                } else {
                    Action::Forfeit
                };
                self.act(action, interpreter).ok()?;
            }
        }
        self.bot_plan
    }

    /// In a controlled turn, asks the bot for its keys. One that has failed holds none.
    pub(in crate::artillery) fn let_bot_steer(&mut self, interpreter: &dyn Interpreter) {
        let Seat {
            bot: Some(bot),
            is_remote: false,
            ..
        } = self.seat_in_turn()
        else {
            return;
        };
        if bot.has_failed
            || !self.state.is_controlled(interpreter)
            || interpreter.defines(&bot.source, Hook::Steer, self.state.level) != Ok(true)
        {
            return;
        }
        let goal = self.goal_of_thrower(interpreter);
        let bot = self.seats[self.state.turn.index()].bot.as_mut();
        let keys = bot
            .map(|bot| bot.keys(&self.state, goal, interpreter))
            .transpose();
        let keys = keys.unwrap_or_else(|problem| {
            self.report_of_bot(problem);
            None
        });
        // The turn is going on, so this cannot fail.
        let _ = self.hold(keys.unwrap_or_default(), interpreter);
    }

    /// Only bots ask for it, and a replay has none. So a failure here must leave the rules as they are.
    fn goal_of_thrower(&mut self, interpreter: &dyn Interpreter) -> Value {
        let state = &mut self.state;
        match state.enquire(Hook::Goal, state.turn, &[], interpreter, read_goal) {
            Ok(goal) => goal.into(),
            Err(failure) => {
                self.state
                    .reports
                    .add_once(&format!("{} goal", failure.script), failure.problem);
                Value::Unit
            }
        }
    }

    /// With no weapon named, or one that it lacks, it throws the usual one.
    fn arm_bot(&mut self, wanted: Option<String>, interpreter: &dyn Interpreter) {
        if let Some(name) = &wanted
            && self.state.assets.weapon(name).is_none()
            && let Err(why) = self.state.armoury.offer(name)
        {
            self.warn_of_bot(Hook::Aim, &why, interpreter);
        }
        let owned = || self.state.armoury.weapons_of(self.state.thrower());
        let chosen = owned().find(|offer| Some(&offer.name) == wanted.as_ref());
        let chosen = chosen.or_else(|| owned().find(|offer| offer.is_endless()));
        if let Some(offer) = chosen.filter(|offer| offer.name != self.state.thrower().weapon) {
            // It owns the weapon, so this cannot fail.
            let _ = self.act(Action::Choose(offer.name.clone()), interpreter);
        }
    }

    fn let_bot_shop(&mut self, interpreter: &dyn Interpreter) {
        let Some(bot) = &mut self.seats[self.state.turn.index()].bot else {
            return;
        };
        let list = bot
            .shopping_list(&self.state, interpreter)
            .unwrap_or_else(|problem| {
                self.report_of_bot(problem);
                Vec::new()
            });
        for name in list {
            let is_unknown = self.state.assets.weapon(&name).is_none();
            // What it cannot afford is simply passed over.
            if let Err(why) = self.act(Action::Buy(name), interpreter)
                && is_unknown
            {
                self.warn_of_bot(Hook::Shop, &why, interpreter);
            }
        }
        // It is in the shop, so this cannot fail.
        let _ = self.act(Action::Ready, interpreter);
    }

    /// Does the next thing that a bot or time would do. False if a person must act, or it is over.
    pub fn step_unattended(&mut self, interpreter: &dyn Interpreter) -> bool {
        if !self.state.is_waiting() {
            self.tick(interpreter);
        } else if !self.is_bots_turn() {
            return false;
        } else if let Some(aim) = self.bot_aim(interpreter) {
            return self.act_with(aim, Action::Throw, interpreter).is_ok();
        }
        true
    }

    /// Plays the bots' turns with no pause. Gives the failures met on the way.
    pub fn play_out(&mut self, interpreter: &dyn Interpreter) -> Vec<Problem> {
        let mut problems = self.take_problems();
        while self.step_unattended(interpreter) {
            if !self.state.reports.events().is_empty() {
                problems.extend(self.take_problems());
            }
        }
        problems
    }
}
