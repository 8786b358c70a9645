//! The duel on screen: playing it, watching it, and how it looks and sounds.

mod attract;
pub mod backdrop;
mod blasts;
mod bout;
mod cinema;
mod city;
mod controls;
mod hud;
mod inks;
mod people;
mod rule_files;
mod screen;
mod sky;
mod stage;
mod tunes;

pub use attract::Attract;
pub use cinema::{Cinema, ReplayScreen};
pub use city::draw_thumbnail;
pub use hud::player_name;
pub use screen::DuelScreen;
#[cfg(feature = "internals")]
pub use stage::Stage;
