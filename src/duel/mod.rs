//! The duel's mechanism: terrain, flight, collision and the phases of a turn. Its policy is in
//! Rhai.

mod bomb;
mod bots;
mod flight;
mod game;
mod hooks;
mod level;
mod playable;
#[cfg(test)]
mod properties;
mod record;
mod replay;
mod rule_set;
mod rules;
mod script_state;
mod seat;
mod sets;
mod settings;
mod shot;
mod side;
mod state;
mod terrain;
mod turn;

pub use bomb::Bomb;
pub use game::{Game, Setup};
pub use hooks::{Hook, HookCall, Interpreter};
pub use level::RulesLevel;
pub use record::{Action, DRAW_AFTER_TURNS, Entry, Record};
pub use replay::Playback;
pub use rule_set::RuleSet;
pub use script_state::{Memory, MemoryChange, Revision, ScriptState, StartedScript, StateChange};
pub use seat::{Bot, Seat};
pub use settings::Settings;
pub use shot::{Flight, Landing, Shot};
pub use side::{Aim, Side};
pub use state::{Match, MatchEvent, Phase, Player};
pub use terrain::{Crater, Terrain};
