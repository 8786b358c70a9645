//! Version 2 of `progress.ron`. Frozen: a change needs a new version.

use super::{
    progress_v1::{Cover, TaskProgress},
    v1::Fields,
    v2::Side,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Choices {
    pub players: Vec<String>,
    pub names: Vec<String>,
    pub teams: Vec<Side>,
    pub mods: Vec<String>,
    pub landscape: Option<String>,
    pub rounds: Option<i32>,
    pub knows_keys: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    pub version: u32,
    pub fewest_throws: BTreeMap<String, u32>,
    pub longest_hit: i32,
    pub stars: BTreeMap<String, u8>,
    pub remembered: Fields,
    pub duel: Choices,
    pub battle: Choices,
    pub tasks: BTreeMap<String, TaskProgress>,
    pub cover: Cover,
}
