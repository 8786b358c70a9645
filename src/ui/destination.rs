//! The screens that can be asked for, with what each needs to open.

use crate::{
    artillery::{Game, Mode, Seat, Setup},
    base::{problem::Problem, source::Source},
    course::Task,
    net::{Guest, Invitation},
    storage::{Arrival, EarlierData, FoundRecovery, ScriptFolder},
    ui::sharing::parcel::Order,
};
use std::path::PathBuf;

pub enum Destination {
    Start,
    Boot,
    NewGame(Mode),
    Ladder {
        /// Go straight into the battle with the next opponent.
        fights: bool,
    },
    /// The list of missions, and over it the one of this name or path.
    Missions {
        name: Option<String>,
    },
    /// With an invitation, it knocks at once.
    Join {
        invitation: Invitation,
        seat: Option<Seat>,
    },
    Programs,
    /// The user's games, and those that friends have sent.
    Shelf,
    /// The games that a new one can start from.
    Templates,
    Replays,
    Settings,
    /// Two bots at play.
    Demo,
    /// A duel or a battle.
    Duel(Box<Setup>),
    /// The same with remote seats, and the address to listen at.
    Hosting(Box<Setup>, Option<String>),
    /// The same with turns that go by link.
    ByLink(Box<Setup>),
    Joined(Box<(Guest, Game)>),
    /// Words with a match's link in them.
    Letter(String),
    /// That match, once it has been watched.
    Answering(Box<Game>),
    SavedGame {
        /// A name or a path.
        save: String,
        /// Other players than those of the save.
        seats: Box<[Option<Seat>; 2]>,
        /// Other mods than those of the save, by name or path.
        mods: Vec<String>,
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
    /// The list of tasks, and over it the task of this name or path.
    Course {
        task: Option<String>,
    },
    Task(Box<Task>),
    /// The report of the chapter or the handout that has this task.
    HandIn(Box<Task>),
    /// The teacher's screen.
    Desk,
    Report {
        /// Each script, or why it could not be read.
        scripts: Vec<Result<Source, Problem>>,
        file: Option<PathBuf>,
    },
    RecoveryPrompt {
        found: FoundRecovery,
        /// Those that are still to be asked about, and those that are to be opened then.
        others: Vec<FoundRecovery>,
        wanted: Vec<FoundRecovery>,
    },
    /// The offer of a script's earlier data, when it is not to be run after the answer.
    EarlierData(Source, EarlierData),
    GuessedFiles(Order, Vec<String>),
    /// The offer to keep a friend's script in this folder.
    Keeping(Source, ScriptFolder),
    /// The question of what a script is, and whether it is then to be opened.
    Arrival(Arrival, bool),
    SelfTest,
    EditRecovered(FoundRecovery),
}

impl Destination {
    /// A saved game, just as it was.
    pub fn saved_game(save: String) -> Self {
        Self::SavedGame {
            save,
            seats: Box::default(),
            mods: Vec::new(),
        }
    }
}
