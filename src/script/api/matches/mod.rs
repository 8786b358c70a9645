//! Playing matches from a program, and what hooks can call.

pub mod field;
pub mod game_modes;
pub mod playing;
