//! The hooks through which scripts decide, and what the duel needs of whoever runs them.

use super::{
    level::RulesLevel,
    script_state::{ScriptState, StateChange},
};
use crate::base::{
    message::{Lang, Message},
    problem::Problem,
    source::Source,
    value::Value,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hook {
    Settings,
    Skyline,
    Places,
    Wind,
    Launch,
    Impact,
    Outcome,
    Gust,
    Fly,
    Key,
    Draw,
    /// A bot's one function.
    Aim,
}

pub struct HookFacts {
    pub name: &'static str,
    pub parameters: &'static [&'static str],
    /// The operations that one call may take.
    pub budget: u64,
    /// In a match of a lower level, a function of this name is just one of the script's own.
    pub since: RulesLevel,
}

impl Hook {
    pub const ALL: [Self; 12] = [
        Self::Settings,
        Self::Skyline,
        Self::Places,
        Self::Wind,
        Self::Launch,
        Self::Impact,
        Self::Outcome,
        Self::Gust,
        Self::Fly,
        Self::Key,
        Self::Draw,
        Self::Aim,
    ];

    pub const fn facts(self) -> HookFacts {
        use RulesLevel::One;
        let (name, parameters, budget, since): (_, &[_], _, _) = match self {
            Self::Settings => ("settings", &["s"], 200_000, One),
            Self::Skyline => ("skyline", &["game"], 200_000, One),
            Self::Places => ("places", &["game"], 200_000, One),
            Self::Wind => ("wind", &["game"], 200_000, One),
            Self::Launch => ("launch", &["game", "bomb"], 200_000, One),
            Self::Impact => ("impact", &["game", "bomb", "hit"], 20_000, One),
            Self::Outcome => ("outcome", &["game", "hit"], 200_000, One),
            Self::Gust => ("gust", &["game"], 5_000, One),
            Self::Fly => ("fly", &["game", "bomb"], 5_000, One),
            Self::Key => ("key", &["game", "name"], 200_000, One),
            Self::Draw => ("draw", &["game"], 100_000, One),
            Self::Aim => ("aim", &["view"], 5_000_000, One),
        };
        HookFacts {
            name,
            parameters,
            budget,
            since,
        }
    }

    pub const fn name(self) -> &'static str {
        self.facts().name
    }

    pub const fn is_optional(self) -> bool {
        matches!(self, Self::Gust | Self::Fly | Self::Key | Self::Draw)
    }
}

pub struct HookCall<'a> {
    pub source: &'a Source,
    pub hook: Hook,
    pub level: RulesLevel,
    pub arguments: &'a [Value],
}

/// Runs hooks. The script layer provides it.
pub trait Interpreter {
    /// Whether the script has the hook; an error if it does not compile.
    fn defines(&self, source: &Source, hook: Hook) -> Result<bool, Problem>;
    /// Runs the script's top level, unless the state tells that it has run.
    fn start(
        &self,
        source: &Source,
        level: RulesLevel,
        state: &mut ScriptState,
    ) -> Result<(), Problem>;
    /// Gives the hook's answer, and what it would change in the state.
    fn call(&self, call: HookCall, state: &ScriptState) -> Result<(Value, StateChange), Problem>;
    /// A problem that belongs to the hook's function as a whole.
    fn blame(&self, source: &Source, hook: Hook, why: &Message) -> Problem;
    /// The rules built into the program.
    fn stock_rules(&self) -> Source;
    fn set_lang(&self, lang: Lang);
    /// What hooks have printed since the last call.
    fn take_printed(&self) -> String;
}
