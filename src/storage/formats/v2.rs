//! Version 2 of saves, replays, script data and settings. Frozen: a change needs a new version.
//!
//! The parts that did not change are those of version 1.

use super::v1::{
    Aim, Fields, Lang, Moment, Monitor, Phase, Player, Random, RuleSet, Settings, Side, Source,
    Terrain, Value,
};
use serde::{Deserialize, Serialize};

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

#[derive(Serialize, Deserialize)]
pub struct Match {
    pub level: u32,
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
    pub script_state: ScriptState,
    pub rules: Vec<RuleSet>,
    pub waiting_rules: Option<RuleSet>,
}

#[derive(Serialize, Deserialize)]
pub struct Bot {
    pub state: ScriptState,
    pub has_failed: bool,
    pub failures_in_a_row: u32,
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
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub clock: u64,
    pub aim: Aim,
    pub action: Action,
}

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub level: u32,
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
    pub script: String,
    pub values: Fields,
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
