//! The hooks through which scripts decide, and what the duel needs of whoever runs them.

use super::{
    field_access::{Below, Sheet, Stage},
    fields_read::FieldsRead,
    script_state::{ScriptState, StateChange},
};
use crate::{
    artillery::level::RulesLevel,
    base::{
        message::{Lang, Message},
        problem::Problem,
        source::Source,
        value::Value,
    },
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
    Aim,
    StartRound,
    StartTurn,
    Spots,
    Damage,
    Tick,
    Guard,
    DrawThing,
    Look,
    About,
    Landscape,
    Sky,
    Shop,
    Control,
    DrawOver,
    Goal,
    Steer,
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
    pub const ALL: [Self; 28] = [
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
        Self::StartRound,
        Self::StartTurn,
        Self::Spots,
        Self::Damage,
        Self::Tick,
        Self::Guard,
        Self::DrawThing,
        Self::Look,
        Self::About,
        Self::Landscape,
        Self::Sky,
        Self::Shop,
        Self::Control,
        Self::DrawOver,
        Self::Goal,
        Self::Steer,
    ];

    pub const fn facts(self) -> HookFacts {
        use RulesLevel::{One, Three, Two};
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
            Self::StartRound => ("start_round", &["game"], 200_000, Two),
            Self::StartTurn => ("start_turn", &["game"], 200_000, Two),
            Self::Spots => ("spots", &["game"], 200_000, Two),
            Self::Damage => ("damage", &["game", "blow"], 20_000, Two),
            Self::Tick => ("tick", &["game", "thing"], 5_000, Two),
            Self::Guard => ("guard", &["game", "thing", "blow"], 20_000, Two),
            Self::DrawThing => ("draw_thing", &["game", "thing"], 5_000, Two),
            Self::Look => ("look", &["game", "player"], 20_000, Two),
            Self::About => ("about", &[], 20_000, Two),
            Self::Landscape => ("landscape", &["game"], 5_000_000, Two),
            Self::Sky => ("sky", &["game"], 5_000_000, Two),
            Self::Shop => ("shop", &["view"], 200_000, Two),
            Self::Control => ("control", &["game", "keys"], 5_000, Three),
            Self::Steer => ("steer", &["view"], 20_000, Three),
            Self::DrawOver => ("draw_over", &["game"], 100_000, Three),
            Self::Goal => ("goal", &["game", "player"], 200_000, Three),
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

    /// Whether level 1 lacks it.
    pub fn is_newer(self) -> bool {
        self.facts().since > RulesLevel::One
    }

    /// Whether it only draws or tells, and so may follow the user's language.
    pub const fn only_shows(self) -> bool {
        use Hook::*;
        matches!(self, Draw | DrawOver | DrawThing | Look | Sky | About)
    }

    /// Whether the base rules must have it, if their game asks for it.
    pub const fn is_required(self) -> bool {
        use Hook::*;
        matches!(
            self,
            Skyline | Places | Wind | Launch | Impact | Outcome | Spots
        )
    }

    /// Whether every script that has it is asked, from the lowest up. If not, the topmost decides.
    pub const fn is_for_all(self) -> bool {
        use Hook::*;
        matches!(
            self,
            Launch | Fly | Gust | Damage | Key | Draw | DrawOver | StartRound | StartTurn | Control
        )
    }
}

#[derive(Clone)]
pub struct HookCall<'a> {
    pub source: &'a Source,
    pub hook: Hook,
    pub level: RulesLevel,
    pub arguments: &'a [Value],
    /// `None` where there is no match to read or to change.
    pub stage: Option<Stage>,
}

impl HookCall<'_> {
    /// Whether the hook has stopped at `below()`.
    pub fn waits_for_below(&self) -> bool {
        let below = self.stage.as_ref().and_then(|stage| stage.below.as_ref());
        below.is_some_and(Below::is_wanted)
    }
}

pub type Answer = (Value, StateChange);

/// How much time and memory a hook may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allowance {
    Usual,
    /// Enough for any hook that has kept within the usual limits on some machine.
    Generous,
}

/// Runs hooks. The script layer provides it.
pub trait Interpreter {
    /// Whether the script has the hook; an error if it does not compile.
    fn defines(&self, source: &Source, hook: Hook, level: RulesLevel) -> Result<bool, Problem>;
    /// Whether the script says `const HOOKS = 2;`, which only a match of level 2 asks.
    fn has_hooks_line(&self, source: &Source) -> bool;
    /// What the hook needs of the state, which is its first argument. `None` if it never looks.
    fn fields_read(&self, source: &Source, hook: Hook, level: RulesLevel) -> Option<FieldsRead>;
    /// Runs the script's top level, unless the state tells that it has run.
    fn start(
        &self,
        source: &Source,
        level: RulesLevel,
        state: &mut ScriptState,
    ) -> Result<(), Problem>;
    /// Gives the hook's answer, and what it would change in the state.
    fn call(&self, call: HookCall, state: &ScriptState) -> Result<Answer, Problem>;
    /// The same, with the hook drawing on the sheet.
    fn paint(
        &self,
        call: HookCall,
        state: &ScriptState,
        sheet: &mut Sheet,
    ) -> Result<Answer, Problem>;
    /// A problem that belongs to the hook's function as a whole.
    fn blame(&self, source: &Source, hook: Hook, why: &Message) -> Problem;
    /// A script that is built into the program.
    fn stock(&self, file: &str) -> Source;
    /// The user's language.
    fn lang(&self) -> Lang;
    fn set_lang(&self, lang: Lang);
    fn set_allowance(&self, allowance: Allowance);

    /// What hooks have printed since the last call.
    fn take_printed(&self) -> String;
}

/// Does `work` as if the user spoke this language.
pub fn in_language<T>(lang: Lang, interpreter: &dyn Interpreter, work: impl FnOnce() -> T) -> T {
    let own = interpreter.lang();
    interpreter.set_lang(lang);
    let result = work();
    interpreter.set_lang(own);
    result
}
