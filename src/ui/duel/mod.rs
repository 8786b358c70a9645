//! The duel on screen: playing it, watching it, and how it looks and sounds.

pub mod backdrop;
mod blasts;
mod city;
mod colors;
mod controls;
mod demo;
mod gif_export;
mod hud;
mod match_view;
mod people;
mod replay_screen;
mod replay_view;
mod rule_files;
pub mod rule_warnings;
mod scenery;
mod screen;
mod sky;
mod sound_effects;

pub use city::draw_thumbnail;
pub use demo::Demo;
pub use gif_export::GifExport;
pub use hud::player_name;
pub use replay_screen::ReplayScreen;
pub use replay_view::ReplayView;
#[cfg(feature = "internals")]
pub use scenery::Scenery;
pub use screen::DuelScreen;
