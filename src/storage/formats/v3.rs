//! Version 3 of saves and replays. Frozen: a change needs a new version.
//!
//! The parts that did not change are those of versions 1 and 2.

use super::{
    v1::{Aim, Fields, Moment},
    v2::{Assets, Entry, Match, Mode, RuleSet, Seat},
};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Overrun {
    pub step: u64,
    pub script: String,
    pub hook: String,
    pub call: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub mode: Mode,
    pub level: u32,
    pub names: Vec<Option<String>>,
    pub opponent: Option<String>,
    pub seed: u64,
    pub changes: Fields,
    pub actions: Vec<Entry>,
    pub overruns: Vec<Overrun>,
    pub checksums: Vec<u64>,
    pub rules: Vec<RuleSet>,
    pub assets: Assets,
}

#[derive(Serialize, Deserialize)]
pub struct Game {
    pub duel: Match,
    pub seats: Vec<Seat>,
    pub bot_plan: Option<Aim>,
    pub record: Record,
}

#[derive(Serialize, Deserialize)]
pub struct Save {
    pub version: u32,
    pub saved_at: Moment,
    pub game: Game,
}

#[derive(Serialize, Deserialize)]
pub struct Replay {
    pub version: u32,
    pub saved_at: Moment,
    pub score: Vec<u32>,
    pub record: Record,
}
