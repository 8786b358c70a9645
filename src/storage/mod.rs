//! Every file that the program reads or writes, behind the [`FileSystem`] trait.

mod data;
mod exchange;
pub mod files;
pub mod formats;
mod home;
mod locks;
mod matches;
pub mod media;
pub mod profile;

pub mod scripts;

pub use data::{AppendedFiles, EarlierData, KeptValues, checked_relative_path};
pub use exchange::{Arrival, cartridge, hand_in, link, zips};
#[cfg(target_family = "wasm")]
pub use files::memory_files::MemoryFiles;
pub use files::{
    Files,
    file_system::{Existing, FileInfo, FileSystem, Lock, Patience},
    memory_files::memory_home,
    scratch_files::scratch_home,
    watch::Watch,
};
pub use home::Home;
pub use locks::OwnedFile;
pub use matches::{
    autosave::Autosave,
    request::MatchRequest,
    saves::Listed,
    stored::{Replay, Save, Stored},
};
pub use media::art::{Art, Piece};
pub use profile::{
    history::append_to_history,
    preferences::{LOUDEST, Preferences},
    progress::{Choices, Cover, Progress, TaskProgress},
};
pub use scripts::{
    folders::ScriptFolder,
    recovery::{FoundRecovery, Recovery},
};
