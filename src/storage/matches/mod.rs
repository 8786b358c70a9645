//! Saved games and replays.

pub mod autosave;
pub mod request;
pub mod saves;
pub mod stored;

use super::Home;

/// The saved games and replays of a home folder.
#[derive(Clone, Copy)]
pub struct StoredMatches<'a> {
    home: &'a Home,
}

impl Home {
    pub fn matches(&self) -> StoredMatches<'_> {
        StoredMatches { home: self }
    }
}
