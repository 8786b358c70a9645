//! Every file that the program reads or writes, behind the [`FileSystem`] trait.

mod art;
mod autosave;
mod file_system;
pub mod files;
mod formats;
pub mod gif;
mod history;
mod home;
mod locks;
mod match_request;
pub mod pictures;
mod preferences;
mod progress;
mod recovery;
mod saves;
mod script_data;
mod scripts;
pub mod stock;
mod stored;
mod text_files;
mod watch;

pub use art::{Art, Piece};
pub use autosave::Autosave;
pub use file_system::{Existing, FileInfo, FileSystem, Lock, Patience};
pub use files::Files;
pub use history::append_to_history;
pub use home::Home;
pub use locks::OwnedFile;
pub use match_request::MatchRequest;
pub use preferences::{LOUDEST, Preferences};
pub use progress::{Choices, Progress};
pub use recovery::{FoundRecovery, Recovery};
pub use saves::Listed;
pub use scripts::ScriptFolder;
pub use stored::{Replay, Save, Stored};
pub use watch::Watch;
