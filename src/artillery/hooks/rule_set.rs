//! A game's own rules, with mods on top.

use super::{
    hook::{Hook, HookCall, Interpreter},
    script_state::ScriptState,
};
use crate::{
    artillery::{level::RulesLevel, mode::Mode, settings::Settings},
    base::{message::message, problem::Problem, source::Source, value::Value},
};

pub const MOST_MODS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct RuleSet {
    pub base: Source,
    /// The lowest first.
    pub mods: Vec<Source>,
}

/// A problem, and the name of the script that is to be left out for it.
pub struct Failure {
    pub script: String,
    pub problem: Problem,
}

impl Failure {
    pub fn of(source: &Source) -> impl FnOnce(Problem) -> Self {
        |problem| Self {
            script: source.name.clone(),
            problem,
        }
    }
}

impl RuleSet {
    pub fn plain(base: Source) -> Self {
        Self {
            base,
            mods: Vec::new(),
        }
    }

    pub fn stock(mode: Mode, interpreter: &dyn Interpreter) -> Self {
        Self::plain(interpreter.stock(mode.rules_file()))
    }

    pub fn sources(&self) -> impl DoubleEndedIterator<Item = &Source> {
        std::iter::once(&self.base).chain(&self.mods)
    }

    pub fn has_mod(&self, name: &str) -> bool {
        self.mods.iter().any(|source| source.name == name)
    }

    pub fn has_same_text(&self, other: &Self) -> bool {
        self.sources()
            .map(|source| &source.text)
            .eq(other.sources().map(|source| &source.text))
    }

    /// These rules on top of what to fall back on: the same without mods, and the stock rules.
    pub fn with_fallbacks(self, mode: Mode, interpreter: &dyn Interpreter) -> Vec<Self> {
        let mut stack = vec![
            self.clone(),
            Self::plain(self.base),
            Self::stock(mode, interpreter),
        ];
        stack.dedup_by(|a, b| a.has_same_text(b));
        stack.reverse();
        stack
    }

    /// Each script's `settings` starts from what the one below it gave.
    pub fn settings(
        &self,
        mode: Mode,
        landscape: Option<&Source>,
        level: RulesLevel,
        state: &mut ScriptState,
        interpreter: &dyn Interpreter,
    ) -> Result<Settings, Failure> {
        let hook = Hook::Settings;
        let mut settings: Option<Settings> = None;
        // A mission may be its own landscape.
        let landscape = landscape.filter(|source| !self.has_mod(&source.name));
        for source in std::iter::once(&self.base)
            .chain(landscape)
            .chain(&self.mods)
        {
            if settings.is_some()
                && !interpreter
                    .defines(source, hook, level)
                    .map_err(Failure::of(source))?
            {
                continue;
            }
            let so_far = settings
                .as_ref()
                .map_or_else(|| mode.first_settings(), Settings::to_fields);
            let call = HookCall {
                source,
                hook,
                level,
                arguments: &[so_far.into()],
                stage: None,
            };
            let (answer, change) = interpreter.call(call, state).map_err(Failure::of(source))?;
            state.apply(change);
            let read = match answer {
                Value::Map(fields) => Settings::from_fields(fields),
                _ => Err(message!(
                    "end it with s, to give the settings back",
                    "ayarları geri vermek için sonuna s yazın"
                )),
            };
            let blamed = read.map_err(|why| interpreter.blame(source, hook, &why));
            settings = Some(blamed.map_err(Failure::of(source))?);
        }
        Ok(settings.unwrap_or_default())
    }
}
