//! The duel's mechanism: terrain, flight, collision and the phases of a turn. Its policy is in
//! Rhai.

mod bomb;
mod bots;
mod flight;
mod game;
#[cfg(test)]
mod properties;
mod replay;
mod rules;
mod sets;
mod settings;
mod state;
mod terrain;
mod turn;

pub use bomb::Bomb;
pub use bots::Seat;
pub use flight::{Landing, Shot};
pub use game::{Action, DRAW_AFTER_TURNS, Game, Setup};
pub use replay::{Playback, Record};
pub use rules::{Hook, Interpreter, Mind, RuleSet};
pub use settings::Settings;
pub use state::{Aim, Happening, Match, Phase, Player, Side};
pub use terrain::{Crater, Terrain};
