//! The screens. Each takes events, draws, and leaves commands for the app. No screen knows another:
//! it names a [`Destination`], and the app opens it.

pub mod artillery;
mod class_files;
pub mod console;
mod context;
pub mod desk;
mod destination;
pub mod editor;
pub mod highlight;
pub mod menus;
pub mod questions;
pub mod running;
mod screen;
mod screen_state;
pub mod self_test;
pub mod sharing;
pub mod widgets;

pub use context::{Command, Context};
pub use destination::Destination;
pub use screen::{GLOBAL_KEYS, Screen, menu_key};
pub use screen_state::{Activity, Resolution};
