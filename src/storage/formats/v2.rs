//! Version 2 of saves, replays, script data and settings. Frozen: a change needs a new version.
//!
//! The parts that did not change are those of version 1.

use super::v1::{
    Aim, Bomb, Crater, Fields, Landing, Lang, Moment, Monitor, Point, Random, Settings, Source,
    Value,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Serialize, Deserialize)]
pub struct StartedScript {
    pub fingerprint: u64,
    pub random: Random,
}

#[derive(Serialize, Deserialize)]
pub struct ScriptState {
    pub memory: Value,
    pub random: Random,
    pub started: Vec<StartedScript>,
}

/// A player's number, from 0.
pub type Side = u8;
/// Pixels of one row: y, left and right.
pub type Run = (u8, u16, u16);
/// A grey PNG in base64, whose shades are the palette's indexes.
pub type Picture = String;

#[derive(Serialize, Deserialize)]
pub enum Mode {
    Duel,
    Battle,
}

#[derive(Serialize, Deserialize)]
pub struct RuleSet {
    pub base: Source,
    pub mods: Vec<Source>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Assets {
    pub weapons: Vec<Source>,
    pub landscapes: Vec<Source>,
    pub is_landscape_chosen: bool,
    pub pictures: BTreeMap<String, Picture>,
}

#[derive(Serialize, Deserialize)]
pub struct Shot {
    pub aim: Aim,
    pub wind: i32,
    pub landing: Landing,
    pub end: Point,
    pub hit: Vec<bool>,
    pub path: Vec<(i32, i32)>,
}

#[derive(Serialize, Deserialize)]
pub struct Player {
    pub at: Point,
    pub aim: Aim,
    pub last: Option<Shot>,
    pub health: i32,
    pub fallen: i32,
    pub money: i32,
    pub weapon: String,
    pub weapons: BTreeMap<String, i32>,
    pub dealt: i32,
    pub throws: u32,
    pub longest_hit: i32,
}

#[derive(Serialize, Deserialize)]
pub struct Ground {
    pub colors: Picture,
    pub loose: Vec<Run>,
    pub anchors: Vec<Run>,
    pub is_disturbed: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Terrain {
    pub heights: Vec<i32>,
    pub craters: Vec<Crater>,
    pub ground: Option<Ground>,
}

#[derive(Serialize, Deserialize)]
pub struct Land {
    pub source: Option<Source>,
    pub seed: u64,
    pub water: i32,
    pub water_colors: [u8; 3],
    pub dirt: u8,
    pub colors: Vec<[u8; 3]>,
}

#[derive(Serialize, Deserialize)]
pub struct Thing {
    pub script: String,
    pub fields: Value,
}

#[derive(Serialize, Deserialize)]
pub struct Offer {
    pub name: String,
    pub price: i32,
    pub count: i32,
}

#[derive(Serialize, Deserialize)]
pub struct Flight {
    pub bombs: Vec<Bomb>,
    pub shot: Shot,
    pub back_by: u32,
}

#[derive(Serialize, Deserialize)]
pub enum Phase {
    Aiming,
    Walking {
        pixels: i32,
        ticks: u32,
    },
    Flying(Flight),
    Settling {
        ticks: u32,
    },
    Cheering {
        ticks: u32,
        point: Option<Side>,
        next: Side,
    },
    Shopping {
        next: Side,
    },
    Over,
}

#[derive(Serialize, Deserialize)]
pub struct Match {
    pub mode: Mode,
    pub level: u32,
    pub turn: Side,
    pub set: u32,
    pub score: Vec<u32>,
    pub winner: Option<Side>,
    pub wind: i32,
    pub players: Vec<Player>,
    pub hit: Vec<bool>,
    pub steps: i32,
    pub terrain: Terrain,
    pub land: Land,
    pub things: Vec<Thing>,
    pub phase: Phase,
    pub settings: Settings,
    pub changes: Fields,
    pub turns: u32,
    pub clock: u64,
    pub script_state: ScriptState,
    pub rules: Vec<RuleSet>,
    pub waiting_rules: Option<RuleSet>,
    pub assets: Assets,
    pub offers: Vec<Offer>,
    pub told: Vec<u64>,
}

#[derive(Serialize, Deserialize)]
pub struct Bot {
    pub state: ScriptState,
    pub has_failed: bool,
    pub failures_in_a_row: u32,
    pub walked_in: Option<u32>,
    pub source: Source,
}

#[derive(Serialize, Deserialize)]
pub struct Seat {
    pub name: Option<String>,
    pub bot: Option<Bot>,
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
    pub seed: u64,
    pub changes: Fields,
    pub actions: Vec<Entry>,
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

#[derive(Serialize, Deserialize)]
pub struct ScriptData {
    pub version: u32,
    pub script: String,
    pub values: std::collections::BTreeMap<String, Kept>,
}

/// A value of version 1, or a grid.
#[derive(Serialize, Deserialize)]
pub enum Kept {
    Unit,
    Bool(bool),
    Int(i64),
    Float(f64),
    Char(char),
    Text(String),
    List(Vec<Kept>),
    Map(std::collections::BTreeMap<String, Kept>),
    /// `cells` are words, row after row: `7`, `0.5`, `true`, or `#35` for the letter of that code.
    /// `12*0` is twelve zeros.
    Grid {
        width: u32,
        cells: String,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    pub version: u32,
    pub lang: Option<Lang>,
    pub fullscreen: bool,
    pub crt: bool,
    pub monitor: Monitor,
    pub volume: u8,
    pub mute: bool,
    pub flashes: bool,
    pub shutdown_command: Option<Vec<String>>,
    pub force_shutdown: bool,
    pub loop_plans: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            version: 2,
            lang: None,
            fullscreen: true,
            crt: true,
            monitor: Monitor::Color,
            volume: 5,
            mute: false,
            flashes: true,
            shutdown_command: None,
            force_shutdown: false,
            loop_plans: true,
        }
    }
}
