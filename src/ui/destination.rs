//! The screens that can be asked for, with what each needs to open.

use crate::{
    base::{problem::Problem, source::Source},
    duel::{RuleSet, Seat, Setup},
    storage::FoundRecovery,
};

pub enum Destination {
    Start,
    Boot,
    NewGame,
    Programs,
    Replays,
    Settings,
    /// Two bots at play.
    Demo,
    Duel(Box<Setup>),
    SavedGame {
        /// A name or a path.
        save: String,
        /// Other players than those of the save.
        seats: Box<[Option<Seat>; 2]>,
        /// Other rules than those of the save.
        rules: Option<Box<RuleSet>>,
    },
    /// By name or path.
    Replay(String),
    Run {
        source: Source,
        arguments: Vec<String>,
    },
    /// The editor, asking which script to open.
    ScriptPicker,
    /// The editor, on the script of this name or path, or on a new one.
    EditNamed(String),
    Edit {
        source: Source,
        problem: Option<Problem>,
    },
    Chart {
        source: Source,
        function: Option<String>,
    },
    RecoveryPrompt(FoundRecovery),
    EditRecovered(FoundRecovery),
}

impl Destination {
    /// A saved game, just as it was.
    pub fn saved_game(save: String) -> Self {
        Self::SavedGame {
            save,
            seats: Box::default(),
            rules: None,
        }
    }
}
