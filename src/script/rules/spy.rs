//! What the editor wants to see of a match's hooks, and the calls that have been caught for it.
//!
//! A hook gives the same answer whenever it is called alike. So a watched one is called once more
//! in a sandbox apart, which records its steps, and the match never knows.

use crate::{
    base::{problem::Problem, source::Source},
    script::record::{DebugCommand, SharedRecord},
};
use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// A tick may call hundreds of hooks before the editor has its turn.
const MOST_CAUGHT: usize = 8;

/// One call of a hook, from its start to its end.
pub struct Caught {
    pub record: SharedRecord,
    /// The step at which the command stops.
    pub stop: usize,
    pub failure: Option<Problem>,
}

#[derive(Default)]
struct State {
    /// The name of the script that is stepped through, and how.
    wanted: Option<(String, DebugCommand)>,
    caught: VecDeque<Caught>,
}

/// Its copies are one and the same, on whatever thread.
#[derive(Clone, Default)]
pub struct Spy(Arc<Mutex<State>>);

impl Spy {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn watch(&self, script: &str, command: DebugCommand) {
        self.state().wanted = Some((script.into(), command));
    }

    pub fn stop(&self) {
        *self.state() = State::default();
    }

    pub fn has_caught(&self) -> bool {
        !self.state().caught.is_empty()
    }

    pub fn take(&self) -> Option<Caught> {
        self.state().caught.pop_front()
    }

    pub(super) fn command_for(&self, source: &Source) -> Option<DebugCommand> {
        let state = self.state();
        let (script, command) = state.wanted.as_ref()?;
        (*script == source.name && state.caught.len() < MOST_CAUGHT).then(|| command.clone())
    }

    pub(super) fn keep(&self, caught: Caught) {
        self.state().caught.push_back(caught);
    }
}
