//! The duel and the battle on screen: playing them, watching them, and how they look and sound.

mod bot_match;
mod company;
mod demo;
mod ending;
pub mod files;
mod hud;
mod input;
mod match_view;
mod replay;
pub mod scene;
mod screen;
mod slow_steps;

pub use bot_match::BotMatch;
pub use company::letter_screen::LetterScreen;
pub use demo::Demo;
pub use hud::readings::{name_of, player_name};
pub use hud::stars::draw_stars;
pub use replay::{gif_export::GifExport, screen::ReplayScreen, view::ReplayView};
#[cfg(feature = "internals")]
pub use scene::scenery::Scenery;
pub use scene::thumbnail::draw_thumbnail;
pub use screen::MatchScreen;
