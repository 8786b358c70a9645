//! Every file that the program reads or writes, behind the [`FileSystem`] trait.

mod art;
mod autosave;
mod data;
mod exchange;
mod file_system;
pub mod files;
mod formats;
pub mod gif;
mod history;
mod home;
mod locks;
mod match_request;
mod memory_files;
pub mod pictures;
mod preferences;
mod progress;
mod recovery;
mod saves;

mod script_folder;
mod scripts;
pub mod stock;
pub mod stock_names;
mod stored;

pub mod merging;
pub mod outputs;
pub mod translation;
pub mod versions;
mod watch;

pub use art::{Art, Piece};
pub use autosave::Autosave;
pub use data::{AppendedFiles, EarlierData, KeptValues, checked_relative_path};
pub use exchange::{Arrival, cartridge, link, zips};
pub use file_system::{Existing, FileInfo, FileSystem, Lock, Patience};
pub use files::Files;
pub use history::append_to_history;
pub use home::Home;
pub use locks::OwnedFile;
pub use match_request::MatchRequest;
#[cfg(target_family = "wasm")]
pub use memory_files::MemoryFiles;
pub use memory_files::memory_home;
pub use preferences::{LOUDEST, Preferences};
pub use progress::{Choices, Cover, Progress, TaskProgress};
pub use recovery::{FoundRecovery, Recovery};
pub use saves::Listed;
pub use script_folder::ScriptFolder;
pub use stored::{Replay, Save, Stored};
pub use watch::Watch;
