//! Asking the rules, and falling back to the last good ones when a hook fails.

use super::{Hook, HookCall, Interpreter, Match, MatchEvent, RuleSet, Settings};
use crate::base::{
    message::Message,
    problem::Problem,
    value::{Fields, Value},
};

/// How many sets of rules a match keeps to fall back on.
const RULES_KEPT: usize = 4;

impl Match {
    pub fn current_rules(&self) -> Option<&RuleSet> {
        self.rules.last()
    }

    /// Calls a hook with the state and `extra`, and reads its answer. `None` if the rules have no
    /// such hook.
    pub(super) fn decide<T>(
        &mut self,
        interpreter: &dyn Interpreter,
        hook: Hook,
        extra: impl Fn() -> Vec<Value>,
        read: impl Fn(&Self, Value) -> Result<T, Message>,
    ) -> Option<T> {
        let (decision, change) = self.under_good_rules(interpreter, |duel, rules| {
            let Some(source) = rules.provider(interpreter, hook, duel.level)? else {
                return Ok(None);
            };
            let mut arguments = vec![duel.state().into()];
            arguments.extend(extra());
            let call = HookCall {
                source,
                hook,
                level: duel.level,
                arguments: &arguments,
            };
            let (answer, change) = interpreter.call(call, &duel.script_state)?;
            let decision =
                read(duel, answer).map_err(|why| interpreter.blame(source, hook, &why))?;
            Ok(Some((decision, change)))
        })??;
        self.script_state.apply(change);
        Some(decision)
    }

    /// Lets a mod draw. The match is left as it was, even by a failure, so that a replay needs no
    /// screen.
    pub fn run_draw_hook(&self, interpreter: &dyn Interpreter) -> Result<bool, Problem> {
        let Some(rules) = self.current_rules() else {
            return Ok(false);
        };
        let Some(source) = rules.provider(interpreter, Hook::Draw, self.level)? else {
            return Ok(false);
        };
        let call = HookCall {
            source,
            hook: Hook::Draw,
            level: self.level,
            arguments: &[self.state().into()],
        };
        interpreter.call(call, &self.script_state)?;
        Ok(true)
    }

    /// Tries the newest rules, and after each failure drops them for the ones before.
    fn under_good_rules<T>(
        &mut self,
        interpreter: &dyn Interpreter,
        attempt: impl Fn(&Self, &RuleSet) -> Result<T, Problem>,
    ) -> Option<T> {
        loop {
            match attempt(self, self.current_rules()?) {
                Ok(done) => return Some(done),
                Err(problem) => self.report(MatchEvent::Problem(problem)),
            }
            let stock = RuleSet::plain(interpreter.stock_rules());
            let failed = self.rules.pop()?;
            if self.rules.is_empty() {
                self.rules.push(stock.clone());
                if failed.has_same_text(&stock) {
                    return None;
                }
            }
        }
    }

    /// Takes the settings from the newest good rules, then lays the player's own changes on top.
    pub(super) fn load_settings(&mut self, interpreter: &dyn Interpreter) -> Result<(), Message> {
        let read = self.under_good_rules(interpreter, |duel, rules| {
            // They work on a copy, so that rules that fail half way change nothing.
            let mut state = duel.script_state.clone();
            for source in rules.sources() {
                interpreter.start(source, duel.level, &mut state)?;
            }
            Ok((rules.settings(interpreter, duel.level, &mut state)?, state))
        });
        let Some((settings, state)) = read else {
            return Ok(());
        };
        self.script_state = state;
        let changed = if self.changes.is_empty() {
            Ok(settings.clone())
        } else {
            settings.changed(&self.changes)
        };
        self.use_settings(changed.clone().unwrap_or(settings));
        changed.map(drop)
    }

    pub(super) fn change_settings(&mut self, changes: &Fields) -> Result<(), Message> {
        self.use_settings(self.settings.changed(changes)?);
        self.changes.extend(changes.clone());
        Ok(())
    }

    fn use_settings(&mut self, settings: Settings) {
        self.players
            .iter_mut()
            .for_each(|player| player.aim.speed = player.aim.speed.min(settings.max_speed));
        self.settings = settings;
        self.look_ahead_again();
    }

    pub(super) fn adopt_waiting_rules(&mut self, interpreter: &dyn Interpreter) {
        let Some(rules) = self.waiting_rules.take() else {
            return;
        };
        if self.rules.len() >= RULES_KEPT {
            self.rules.remove(1);
        }
        self.rules.push(rules);
        if let Err(why) = self.load_settings(interpreter) {
            self.changes.clear();
            self.report(MatchEvent::Problem(why.into()));
        }
    }
}
