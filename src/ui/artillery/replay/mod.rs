//! Watching a recorded match, and exporting it.

pub mod gif_export;
pub mod screen;
pub mod view;
