//! What Bomba remembers of the user: settings, progress and the console's history.

pub mod history;
pub mod merging;
pub mod preferences;
pub mod progress;
pub mod versions;

use super::Home;

/// The user's settings, progress and history, in a home folder.
#[derive(Clone, Copy)]
pub struct Profile<'a> {
    home: &'a Home,
}

impl Home {
    pub fn profile(&self) -> Profile<'_> {
        Profile { home: self }
    }
}
