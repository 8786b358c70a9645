//! The duel and the battle on screen: playing them, watching them, and how they look and sound.

mod artwork;
pub mod backdrop;
mod battle_hud;
mod blasts;
mod bot_files;
mod captions;
mod city;
mod colors;
mod controls;
mod curtain;
mod demo;
mod ending;
mod gif_export;
mod guides;
mod hud;
mod landscape;
mod match_view;
mod missiles;
mod mouse_aim;
mod people;
mod reloading;
mod replay_screen;
mod replay_view;
mod rule_files;
pub mod rule_warnings;
mod scenery;
mod screen;
mod shop;
mod sky;
mod slow_steps;
mod sound_effects;
mod storing;
mod talk;
mod thrower;
mod thumbnail;
mod typed_aim;

pub use demo::Demo;
pub use gif_export::GifExport;
pub use hud::{name_of, player_name};
pub use replay_screen::ReplayScreen;
pub use replay_view::ReplayView;
#[cfg(feature = "internals")]
pub use scenery::Scenery;
pub use screen::DuelScreen;
pub use thumbnail::draw_thumbnail;
