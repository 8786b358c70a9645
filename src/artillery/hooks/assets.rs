//! The scripts and pictures that a match needs besides its rules.

use crate::{base::source::Source, gfx::Surface};
use std::collections::BTreeMap;

/// In all the pictures of a match.
pub const MOST_PICTURE_PIXELS: usize = 4 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assets {
    pub weapons: Vec<Source>,
    /// Those that a round may be played on.
    pub landscapes: Vec<Source>,
    /// The one landscape was asked for, so new files do not join it.
    pub is_landscape_chosen: bool,
    /// By [`Assets::picture_key`].
    pub pictures: BTreeMap<String, Surface>,
}

impl Assets {
    /// Two scripts may each have a picture of one name.
    pub fn picture_key(script: &str, name: &str) -> String {
        format!("{script}: {name}")
    }

    /// The weapons, then the landscapes.
    pub fn scripts(&self) -> impl Iterator<Item = &Source> {
        self.weapons.iter().chain(&self.landscapes)
    }

    pub fn weapon(&self, name: &str) -> Option<&Source> {
        self.weapons.iter().find(|source| source.stem() == name)
    }
}
