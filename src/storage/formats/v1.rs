//! Version 1 of every kind of file. Frozen: a change needs a new version.

pub use super::match_script::Source;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, path::PathBuf};

pub type Fields = BTreeMap<String, Value>;
/// Written as `(s: (a, b, c, d))`. The real files in the tests hold rand to that.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

#[derive(Serialize, Deserialize)]
pub enum Value {
    Unit,
    Bool(bool),
    Int(i64),
    Float(f64),
    Char(char),
    Text(String),
    List(Vec<Value>),
    Map(Fields),
}

#[derive(Serialize, Deserialize)]
pub struct Moment {
    pub unix_millis: i64,
    pub utc_offset_seconds: i32,
}

#[derive(Serialize, Deserialize)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

#[derive(Serialize, Deserialize)]
pub enum Side {
    Left,
    Right,
}

#[derive(Serialize, Deserialize)]
pub struct Aim {
    pub angle: i32,
    pub speed: i32,
}

#[derive(Serialize, Deserialize)]
pub enum Landing {
    Player,
    Building,
    Ground,
    Lost,
}

#[derive(Serialize, Deserialize)]
pub struct Shot {
    pub aim: Aim,
    pub wind: i32,
    pub landing: Landing,
    pub end: Point,
    pub hit: [bool; 2],
    pub path: Vec<(i32, i32)>,
}

#[derive(Serialize, Deserialize)]
pub struct Player {
    pub at: Point,
    pub aim: Aim,
    pub last: Option<Shot>,
}

#[derive(Serialize, Deserialize)]
pub struct Crater {
    pub centre: Point,
    pub diameter: i32,
}

#[derive(Serialize, Deserialize)]
pub struct Terrain {
    pub heights: Vec<i32>,
    pub craters: Vec<Crater>,
}

#[derive(Serialize, Deserialize)]
pub struct Bomb {
    pub x: f64,
    pub y: f64,
    pub vx: f64,
    pub vy: f64,
    #[serde(default, skip_serializing_if = "Fields::is_empty")]
    pub extra: Fields,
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
    Flying(Flight),
    Settling {
        ticks: u32,
        hit: [bool; 2],
    },
    Cheering {
        ticks: u32,
        point: Option<Side>,
        next: Side,
    },
    Over,
}

#[derive(Serialize, Deserialize)]
pub struct Settings {
    pub buildings: i32,
    pub max_height: i32,
    pub gravity: f64,
    pub drag: f64,
    pub max_wind: i32,
    pub wind_power: f64,
    pub max_speed: i32,
    pub throw_power: f64,
    pub crater_diameter: i32,
    pub sets_to_win: i32,
    pub flight_seconds: i32,
    pub start_angle: i32,
    pub start_speed: i32,
    #[serde(default, skip_serializing_if = "Fields::is_empty")]
    pub extra: Fields,
}

#[derive(Serialize, Deserialize)]
pub struct Mind {
    pub memory: Value,
    pub random: Random,
}

#[derive(Serialize, Deserialize)]
pub struct RuleSet {
    pub base: Source,
    pub modification: Option<Source>,
}

#[derive(Serialize, Deserialize)]
pub struct Match {
    pub turn: Side,
    pub set: u32,
    pub score: [u32; 2],
    pub winner: Option<Side>,
    pub wind: i32,
    pub players: [Player; 2],
    pub terrain: Terrain,
    pub phase: Phase,
    pub settings: Settings,
    pub changes: Fields,
    pub turns: u32,
    pub clock: u64,
    pub mind: Mind,
    pub rules: Vec<RuleSet>,
    pub waiting_rules: Option<RuleSet>,
}

#[derive(Serialize, Deserialize)]
pub struct Bot {
    pub mind: Mind,
    pub has_failed: bool,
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
    Key(String),
    SetWind(i32),
    Change(Fields),
    Reload(RuleSet),
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub clock: u64,
    pub aim: Aim,
    pub action: Action,
}

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub names: [Option<String>; 2],
    pub seed: u64,
    pub changes: Fields,
    pub actions: Vec<Entry>,
    pub checksums: Vec<u64>,
    pub rules: Vec<RuleSet>,
}

#[derive(Serialize, Deserialize)]
pub struct Game {
    pub duel: Match,
    pub seats: [Seat; 2],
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
    pub score: [u32; 2],
    pub record: Record,
}

#[derive(Serialize, Deserialize)]
pub struct ScriptData {
    pub version: u32,
    pub values: Fields,
}

#[derive(Serialize, Deserialize)]
pub struct Recovery {
    pub version: u32,
    pub name: String,
    pub path: Option<PathBuf>,
    pub text: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    #[serde(alias = "En", alias = "EN")]
    En,
    #[serde(alias = "Tr", alias = "TR")]
    Tr,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Monitor {
    Color,
    Green,
    Amber,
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
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            version: 1,
            lang: None,
            fullscreen: true,
            crt: true,
            monitor: Monitor::Color,
            volume: 5,
            mute: false,
            flashes: true,
            shutdown_command: None,
        }
    }
}
