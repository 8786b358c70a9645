//! What a script is run as, and what it can reach as that.

use super::{art::LoadedArt, exam::Examination};
use crate::{
    artillery::{Effect, Interpreter, MixedColors, RulesLevel, Setup, Stage},
    base::{
        problem::Problem,
        source::{Import, Source},
    },
    script::values::MatchHandle,
    storage::{AppendedFiles, Home, KeptValues},
};
use std::{rc::Rc, sync::Arc};

/// What a program needs to play matches. Both parts run or read scripts, and so are handed down.
#[derive(Clone)]
pub struct MatchServices {
    /// Runs the rules.
    pub interpreter: Rc<dyn Interpreter>,
    /// Gives a new match the files that it needs.
    pub equip: fn(&mut Setup, &Home) -> Vec<Problem>,
}

/// What a program can reach, and rules and bots cannot.
pub struct Workspace {
    pub home: Home,
    /// The script that was started.
    pub script: Source,
    pub arguments: Vec<String>,
    /// These take the place of their files.
    pub unsaved: Vec<Source>,
    pub matches: MatchServices,
    pub match_on_screen: Option<MatchHandle>,
    pub art: LoadedArt,
    pub kept_values: KeptValues,
    pub appended_files: AppendedFiles,
}

impl Workspace {
    pub fn new(home: Home, script: Source, matches: MatchServices) -> Self {
        Self {
            home,
            script,
            arguments: Vec::new(),
            unsaved: Vec::new(),
            matches,
            match_on_screen: None,
            art: LoadedArt::default(),
            kept_values: KeptValues::default(),
            appended_files: AppendedFiles::default(),
        }
    }
}

/// What the hook that is running can read of its match, and what it has asked to change.
pub struct HookScene {
    pub level: RulesLevel,
    /// `None` in `settings` and `about`, which come before there is a field.
    pub stage: Option<Stage>,
    /// The name of the hook's script.
    pub script: String,
    /// What that script may import.
    pub imports: Arc<[Import]>,
    pub effects: Vec<Effect>,
    /// `None` unless it is painting in a battle.
    pub colors: Option<MixedColors>,
}

pub enum Duty {
    /// A program, its tests, or the console.
    Program(Workspace),
    /// A task's tests, which try an answer.
    Task(Workspace, Box<Examination>),
    /// An answer that is being marked.
    Answer(Workspace),
    Hook(HookScene),
}

impl Duty {
    pub fn for_hooks() -> Self {
        Self::Hook(HookScene {
            level: RulesLevel::CURRENT,
            stage: None,
            script: String::new(),
            imports: Arc::default(),
            effects: Vec::new(),
            colors: None,
        })
    }

    pub fn workspace(&self) -> Option<&Workspace> {
        match self {
            Self::Program(own) | Self::Task(own, _) | Self::Answer(own) => Some(own),
            Self::Hook(_) => None,
        }
    }

    pub fn workspace_mut(&mut self) -> Option<&mut Workspace> {
        match self {
            Self::Program(own) | Self::Task(own, _) | Self::Answer(own) => Some(own),
            Self::Hook(_) => None,
        }
    }

    pub fn examination(&mut self) -> Option<&mut Examination> {
        match self {
            Self::Task(_, examination) => Some(examination),
            _ => None,
        }
    }

    pub fn scene(&mut self) -> Option<&mut HookScene> {
        match self {
            Self::Hook(scene) => Some(scene),
            _ => None,
        }
    }

    /// A hook has the level of its match.
    pub fn level(&self) -> RulesLevel {
        match self {
            Self::Hook(scene) => scene.level,
            _ => RulesLevel::CURRENT,
        }
    }
}
