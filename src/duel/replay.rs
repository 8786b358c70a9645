//! Playing a record back, against its checksums.

use super::{Entry, Interpreter, Match, Record};
use crate::base::message::{Message, message};

#[derive(Clone)]
pub struct Playback {
    pub duel: Match,
    pub record: Record,
    actions_done: usize,
    turns_checked: usize,
}

impl Playback {
    pub fn new(record: Record, interpreter: &dyn Interpreter) -> Result<Self, Message> {
        let duel = Match::new(&record, interpreter)?;
        let mut playback = Self {
            duel,
            record,
            actions_done: 0,
            turns_checked: 0,
        };
        playback.check()?;
        Ok(playback)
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
