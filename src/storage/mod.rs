//! Every file that the program reads or writes, behind the [`FileSystem`] trait.

mod data;
mod exchange;
pub mod files;
mod formats;
mod home;
mod locks;
mod matches;
pub mod media;
pub mod profile;

pub mod scripts;

pub use data::{AppendedFiles, EarlierData, KeptValues, checked_relative_path};
pub use exchange::{Arrival, cartridge, link, zips};
pub use files::Files;
pub use files::file_system::{Existing, FileInfo, FileSystem, Lock, Patience};
#[cfg(target_family = "wasm")]
pub use files::memory_files::MemoryFiles;
pub use files::memory_files::memory_home;
pub use files::watch::Watch;
pub use home::Home;
pub use locks::OwnedFile;
pub use matches::autosave::Autosave;
pub use matches::request::MatchRequest;
pub use matches::saves::Listed;
pub use matches::stored::{Replay, Save, Stored};
pub use media::art::{Art, Piece};
pub use profile::history::append_to_history;
pub use profile::preferences::{LOUDEST, Preferences};
pub use profile::progress::{Choices, Cover, Progress, TaskProgress};
pub use scripts::folders::ScriptFolder;
pub use scripts::recovery::{FoundRecovery, Recovery};
