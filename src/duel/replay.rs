//! Playing a record back, against its checksums.

use super::{Entry, Interpreter, Match, Record, hooks::in_language};
use crate::base::message::{Lang, Message, message};

#[derive(Clone)]
pub struct Playback {
    pub duel: Match,
    pub record: Record,
    actions_done: usize,
    turns_checked: usize,
    /// The language that an old match turned out to be played in. Its record does not tell.
    played_in: Option<Lang>,
}

impl Playback {
    pub fn new(record: Record, interpreter: &dyn Interpreter) -> Result<Self, Message> {
        Self::start(record.clone(), None, interpreter)
            .or_else(|why| Self::in_other_language(&record, 0, interpreter).ok_or(why))
    }

    fn start(
        record: Record,
        played_in: Option<Lang>,
        interpreter: &dyn Interpreter,
    ) -> Result<Self, Message> {
        let lang = played_in.unwrap_or(interpreter.lang());
        let mut playback = Self {
            duel: in_language(lang, interpreter, || Match::new(&record, interpreter))?,
            record,
            actions_done: 0,
            turns_checked: 0,
            played_in,
        };
        playback.check()?;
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
        while playback.turns_checked <= turn && !playback.is_finished() {
            playback.duel.take_events();
            playback.step(interpreter).ok()?;
        }
        Some(playback)
    }

    pub fn is_finished(&self) -> bool {
        self.actions_done == self.record.actions.len()
            && (self.duel.is_over() || self.duel.has_dragged_on())
    }

    /// The action whose time has come.
    pub fn due(&self) -> Option<&Entry> {
        self.record
            .actions
            .get(self.actions_done)
            .filter(|entry| entry.clock <= self.duel.clock)
    }

    /// Does the due action, or else lets one tick pass.
    pub fn step(&mut self, interpreter: &dyn Interpreter) -> Result<(), Message> {
        if let Some(lang) = self.played_in {
            return in_language(lang, interpreter, || self.advance(interpreter));
        }
        if let Err(why) = self.advance(interpreter) {
            let other = Self::in_other_language(&self.record, self.turns_checked, interpreter);
            *self = other.ok_or(why)?;
        }
        Ok(())
    }

    fn advance(&mut self, interpreter: &dyn Interpreter) -> Result<(), Message> {
        if let Some(Entry { aim, action, .. }) = self.due().cloned() {
            self.actions_done += 1;
            self.duel
                .apply(aim, &action, interpreter)
                .map_err(|why| self.damaged(&why))?;
        } else if self.duel.is_waiting() {
            let why = message!(
                "the next action is missing or out of place",
                "sıradaki hamle eksik ya da yanlış yerde"
            );
            return Err(self.damaged(&why));
        } else {
            self.duel.tick(interpreter);
        }
        self.check()
    }

    fn check(&mut self) -> Result<(), Message> {
        if self.turns_checked == self.duel.turns as usize {
            if self.record.checksums.get(self.turns_checked) != Some(&self.duel.checksum()) {
                return Err(self.damaged(&message!(
                    "the checksum differs",
                    "sağlama toplamı tutmuyor"
                )));
            }
            self.turns_checked += 1;
        }
        Ok(())
    }

    fn damaged(&self, why: &Message) -> Message {
        let turn = self.turns_checked;
        let action = self.actions_done;
        message!(
            "the replay goes wrong at turn {turn}, action {action}",
            "tekrar {turn}. turda, {action}. hamlede bozuluyor"
        )
        .join(": ", why)
    }
}
