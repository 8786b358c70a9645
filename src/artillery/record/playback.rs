//! Playing a record back, against its checksums.

use super::overruns;
use crate::{
    artillery::{
        Aim, Entry, Game, Interpreter, Match, MatchEvent, Record, hooks::hook::in_language,
    },
    base::message::{Lang, Message, message},
};

#[derive(Clone)]
pub struct Playback {
    pub(in crate::artillery) state: Match,
    pub record: Record,
    /// Where the match has left its record, if it has. It plays on with the recorded actions.
    pub parting: Option<Message>,
    actions_done: usize,
    turns_checked: usize,
    /// The language that an old match turned out to be played in. Its record does not tell.
    played_in: Option<Lang>,
}

/// Takes a step of the record's match.
fn repeat<T>(
    record: &Record,
    step: u64,
    interpreter: &dyn Interpreter,
    take_step: impl FnOnce(&dyn Interpreter) -> T,
) -> T {
    if !record.level.records_overruns() {
        return take_step(interpreter);
    }
    overruns::repeating(step, &record.overruns, interpreter, take_step)
}

impl Playback {
    pub fn new(record: Record, interpreter: &dyn Interpreter) -> Result<Self, Message> {
        let playback = Self::start(record.clone(), None, interpreter);
        if playback.as_ref().is_ok_and(|own| own.parting.is_none()) {
            return playback;
        }
        Self::in_other_language(&record, 0, interpreter).map_or(playback, Ok)
    }

    /// Goes on from an earlier moment of the game whose record this is.
    pub fn from_midway(earlier: &Game, record: Record) -> Self {
        Self {
            state: earlier.state().clone(),
            record,
            parting: None,
            actions_done: earlier.record.actions.len(),
            turns_checked: earlier.record.checksums.len(),
            played_in: None,
        }
    }

    pub fn state(&self) -> &Match {
        &self.state
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<MatchEvent> {
        self.state.reports.take()
    }

    /// Turns the thrower's arm for the viewer. The recorded throw brings its own aim.
    pub fn show_aim(&mut self, aim: Aim) {
        self.state.player_mut(self.state.turn).aim = aim;
    }

    fn start(
        record: Record,
        played_in: Option<Lang>,
        interpreter: &dyn Interpreter,
    ) -> Result<Self, Message> {
        let lang = played_in.unwrap_or(interpreter.lang());
        let state = in_language(lang, interpreter, || {
            repeat(&record, 0, interpreter, |interpreter| {
                Match::new(&record, interpreter)
            })
        })?;
        let mut playback = Self {
            state,
            record,
            parting: None,
            actions_done: 0,
            turns_checked: 0,
            played_in,
        };
        playback.check();
        Ok(playback)
    }

    /// The playback just past this turn's checksum, if the other language gets that far.
    fn in_other_language(
        record: &Record,
        turn: usize,
        interpreter: &dyn Interpreter,
    ) -> Option<Self> {
        if record.level.decides_in_english() {
            return None;
        }
        let lang = Some(interpreter.lang().other());
        let mut playback = Self::start(record.clone(), lang, interpreter).ok()?;
        while playback.turns_checked <= turn
            && !playback.is_finished()
            && playback.parting.is_none()
        {
            playback.take_events();
            playback.step(interpreter);
        }
        playback.parting.is_none().then_some(playback)
    }

    pub fn is_finished(&self) -> bool {
        let has_actions = self.actions_done < self.record.actions.len();
        match self.parting {
            None => !has_actions && (self.state.is_over() || self.state.has_dragged_on()),
            Some(_) => self.state.is_over() || (!has_actions && self.state.is_waiting()),
        }
    }

    /// The action whose time has come. After a parting, the recorded times mean nothing.
    pub fn due(&self) -> Option<&Entry> {
        let next = self.record.actions.get(self.actions_done);
        next.filter(|entry| match self.parting {
            None => entry.clock <= self.state.clock,
            Some(_) => self.state.is_waiting(),
        })
    }

    /// Whether the recorded player took time over the aim here, as a controlled turn lets one do.
    pub fn is_thinking(&self, interpreter: &dyn Interpreter) -> bool {
        let is_in_record = match self.record.actions.get(self.actions_done) {
            Some(next) => next.clock > self.state.clock,
            // The rules may have ended the last turn by themselves.
            None => self.turns_checked < self.record.checksums.len(),
        };
        self.parting.is_none()
            && self.state.is_aiming()
            && is_in_record
            && self.state.has_running_clock(interpreter)
    }

    /// The ticks until the next action, if there is one.
    pub fn ticks_to_action(&self) -> Option<u64> {
        let next = self.record.actions.get(self.actions_done)?;
        Some(next.clock.saturating_sub(self.state.clock))
    }

    /// Does the due action, or else lets one tick pass.
    pub fn step(&mut self, interpreter: &dyn Interpreter) {
        if let Some(lang) = self.played_in {
            return in_language(lang, interpreter, || self.advance(interpreter));
        }
        let had_parted = self.parting.is_some();
        self.advance(interpreter);
        if self.parting.is_some()
            && !had_parted
            && let Some(other) =
                Self::in_other_language(&self.record, self.turns_checked, interpreter)
        {
            *self = other;
        }
    }

    fn advance(&mut self, interpreter: &dyn Interpreter) {
        let step = Record::step_after(self.actions_done, self.state.clock);
        if let Some(Entry { aim, action, .. }) = self.due().cloned() {
            self.actions_done += 1;
            let state = &mut self.state;
            let done = repeat(&self.record, step, interpreter, |interpreter| {
                state.apply(aim, &action, interpreter)
            });
            if let Err(why) = done {
                self.part(&why);
            }
        } else if self.state.is_waiting() && !self.is_thinking(interpreter) {
            self.part(&message!(
                "the next action is missing or out of place",
                "sıradaki hamle eksik ya da yanlış yerde"
            ));
        } else {
            let state = &mut self.state;
            repeat(&self.record, step, interpreter, |interpreter| {
                state.tick(interpreter)
            });
        }
        self.check();
    }

    fn check(&mut self) {
        if self.parting.is_some() || self.turns_checked != self.state.scoreboard.turns() as usize {
            return;
        }
        if self.record.checksums.get(self.turns_checked) == Some(&self.state.checksum()) {
            self.turns_checked += 1;
        } else {
            self.part(&message!(
                "the checksum differs",
                "sağlama toplamı tutmuyor"
            ));
        }
    }

    fn part(&mut self, why: &Message) {
        let turn = self.turns_checked;
        let action = self.actions_done;
        let place = message!(
            "the replay goes wrong at turn {turn}, action {action}",
            "tekrar {turn}. turda, {action}. hamlede bozuluyor"
        );
        self.parting.get_or_insert(place.join(": ", why));
    }
}
