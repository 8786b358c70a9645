//! Every file that the program reads or writes.

pub mod files;
mod home;
mod keepsakes;
pub mod pictures;
mod preferences;
mod saves;
mod scripts;
pub mod stock;
mod versioned;
mod watch;

pub use home::Home;
pub use keepsakes::Recovery;
pub use preferences::{LOUDEST, Preferences};
pub use saves::{Autosave, Listed, Replay, Save, Stored};
pub use scripts::Shelf;
pub use watch::Watch;
