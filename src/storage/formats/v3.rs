//! Version 3 of saves and replays. Frozen: a change needs a new version.
//!
//! The parts that did not change are those of versions 1 and 2.

use super::{
    v1::{Aim, Fields, Moment},
    v2::{Assets, Match, Mode, RuleSet, Seat, Side},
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
pub enum Action {
    Throw,
    Forfeit,
    Resign,
    Key(String),
    SetWind(i32),
    Change(Fields),
    Reload(RuleSet),
    Restock(Assets),
    Walk(i32),
    Jump(i32),
    /// From the lowest bit: left, right, up, down and fire.
    Hold(u8),
    Choose(String),
    Give {
        side: Side,
        weapon: String,
        count: i32,
    },
    Buy(String),
    Ready,
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub clock: u64,
    pub aim: Aim,
    pub action: Action,
}

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub mode: Mode,
    pub level: u32,
    pub names: Vec<Option<String>>,
    pub opponent: Option<String>,
    pub mission: Option<String>,
    pub teams: Vec<Side>,
    pub remembered: Fields,
    pub seed: u64,
    pub changes: Fields,
    pub actions: Vec<Entry>,
    pub overruns: Vec<Overrun>,
    pub checksums: Vec<u64>,
    pub rules: Vec<RuleSet>,
    pub assets: Assets,
}

#[derive(Default, Serialize, Deserialize)]
pub struct TurnState {
    pub keys: u8,
    pub ticks: u32,
    pub is_cut: bool,
    pub is_skipped: bool,
    pub skipped_before: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Leap {
    pub vx: f64,
    pub vy: f64,
    pub rest_x: f64,
    pub rest_y: f64,
}

#[derive(Serialize, Deserialize)]
pub struct Verdict {
    pub winners: Vec<Side>,
    pub text: String,
    pub stars: u8,
}

/// What a match has besides the fields of version 2. The verdict overrules that one's `winner`.
#[derive(Default, Serialize, Deserialize)]
pub struct Additions {
    pub this_turn: TurnState,
    /// Each player's team and leap.
    pub people: Vec<(Side, Option<Leap>)>,
    pub verdict: Option<Verdict>,
    pub soft_colors: Vec<u8>,
    pub remembered: Fields,
}

#[derive(Serialize, Deserialize)]
pub struct Correspondence {
    pub number: u32,
    pub own_side: Side,
}

#[derive(Serialize, Deserialize)]
pub struct Game {
    pub duel: Match,
    pub additions: Additions,
    pub correspondence: Option<Correspondence>,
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
