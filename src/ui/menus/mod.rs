//! The screens that offer a choice: the start screen, the lists and the settings.

pub mod archive;
pub mod boot;
pub mod course;
pub mod join;
pub mod ladder;
pub mod missions;
pub mod new_game;
pub mod programs;
pub mod replays;
pub mod setting_table;
pub mod settings;
pub mod shelf;
mod snapshot;
pub mod start;
