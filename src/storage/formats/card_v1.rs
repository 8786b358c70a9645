//! Version 1 of a script's card, and of the record of an installed cartridge. They never change.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub version: u32,
    /// The script's path, from the home folder if it lies there.
    pub script: String,
    /// Of its text, when it last wrote data or was packed.
    pub fingerprint: u64,
    pub sketch: Vec<u32>,
    /// The number that its cartridges carry.
    pub game: Option<u64>,
    /// Earlier data was found for it, and nobody could be asked.
    pub is_undecided: bool,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Installed {
    pub version: u32,
    pub main: String,
    /// The fingerprint of each file, as the cartridge had it.
    pub files: BTreeMap<String, u64>,
}
