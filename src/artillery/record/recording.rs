//! A match as its seed, its rules and its actions: all that a replay needs.

use crate::{
    artillery::{Aim, Assets, Mode, Overrun, RuleSet, RulesLevel, Side},
    base::value::Fields,
};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Throw,
    /// The turn passes with no throw.
    Forfeit,
    /// The thrower gives the match up.
    Resign,
    /// A key for the rules' `key` hook.
    Key(String),
    SetWind(i32),
    Change(Fields),
    /// New rules, in force from the next turn.
    Reload(RuleSet),
    /// New weapons, landscapes and pictures.
    Restock(Arc<Assets>),
    /// Pixels to the right.
    Walk(i32),
    Choose(String),
    Give {
        side: Side,
        weapon: String,
        count: i32,
    },
    Buy(String),
    /// The player in the shop is done.
    Ready,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The match's clock when it was done.
    pub clock: u64,
    /// The thrower's aim at that moment.
    pub aim: Aim,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub mode: Mode,
    pub level: RulesLevel,
    /// One for each player.
    pub names: Vec<Option<String>>,
    /// The ladder's opponent, by its file's name, if the match counts for the ladder.
    pub opponent: Option<String>,
    pub seed: u64,
    pub changes: Fields,
    pub actions: Vec<Entry>,
    pub overruns: Vec<Overrun>,
    /// One for the start, and one after each turn.
    pub checksums: Vec<u64>,
    pub rules: Vec<RuleSet>,
    pub assets: Arc<Assets>,
}

impl Record {
    /// The number of the step that follows so many actions and ticks.
    pub fn step_after(actions: usize, clock: u64) -> u64 {
        1 + actions as u64 + clock
    }
}
