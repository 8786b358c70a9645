//! The screens. Each takes events, draws, and leaves commands for the app. No screen knows another:
//! it names a [`Destination`], and the app opens it.

pub mod archive;
pub mod boot;
pub mod charting;
pub mod console;
mod context;
pub mod course;
mod destination;
pub mod duel;
pub mod editor;
pub mod hand_over;
pub mod highlight;
pub mod ladder;
pub mod new_game;
pub mod parcel;
pub mod programs;
pub mod questions;
pub mod replays;
pub mod report;
pub mod reporting;
pub mod runner;
pub mod sample;
mod screen;
mod script_run;
pub mod self_test;
mod setting_table;
pub mod settings;
pub mod start;
mod trying;
pub mod widgets;

pub use context::{Command, Context};
pub use destination::Destination;
pub use screen::{Activity, GLOBAL_KEYS, Resolution, Screen};
