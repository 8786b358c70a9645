//! The mechanism of the duel and the battle: terrain, flight, collision and the phases of a turn.
//! Their policy is in Rhai.

mod field;
mod flow;
mod game;
mod hooks;
mod level;
mod mode;
mod physics;
mod playable;
#[cfg(test)]
mod properties;
mod record;
mod seats;
mod settings;

mod reports;
mod state;
#[cfg(test)]
mod tests;

pub use field::crater::{Crater, WIDEST_CRATER};
pub use field::landscape::Landscape;
pub use field::mask::{FIELD, Mask, Run};
pub use field::painted_ground::{AIR, Ground};
pub use field::parts::Field;
pub use field::terrain::Terrain;
pub use field::thing::Thing;
pub use flow::{
    armoury::{Armoury, Offer},
    scoreboard::Scoreboard,
};
pub use game::{Game, Setup};
pub use hooks::about::{About, Look};
pub use hooks::assets::{Assets, MOST_PICTURE_PIXELS};
pub use hooks::drawing_hooks::{Overlay, Sky};
pub use hooks::effect::{Effect, MOST_EFFECTS};
pub use hooks::field_access::{MixedColors, Sheet, Sights, Stage};
pub use hooks::fields_read::FieldsRead;
pub use hooks::hook::{Allowance, Answer, Hook, HookCall, Interpreter, in_language};
pub use hooks::rule_set::{Failure, MOST_MODS, RuleSet};
pub use hooks::rulebook::Rulebook;
pub use hooks::script_state::{
    Memory, MemoryChange, Revision, ScriptState, StartedScript, StateChange,
};
pub use level::RulesLevel;
pub use mode::Mode;
pub use physics::blows::distance;
pub use physics::bomb::Bomb;
pub use physics::shot::{Flight, Landing, Shot};
pub use record::overruns::Overrun;
pub use record::playback::Playback;
pub use record::recording::{Action, Entry, Record};
pub use reports::{MatchEvent, Reports};
pub use seats::player::{FULL_HEALTH, MOST_HEALTH, MOST_MONEY, MOST_OWNED, Player};
pub use seats::seat::{Bot, Seat};
pub use seats::side::{Aim, MOST_PLAYERS, Side};
pub use settings::Settings;
pub use state::{Match, Phase};
