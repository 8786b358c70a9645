//! A match as its seed, its rules and its actions: all that a replay needs.

use super::{Aim, RuleSet, RulesLevel};
use crate::base::value::Fields;

/// A match between two bots is a draw after this many turns.
pub const DRAW_AFTER_TURNS: u32 = 200;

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
    pub level: RulesLevel,
    pub names: [Option<String>; 2],
    pub seed: u64,
    pub changes: Fields,
    pub actions: Vec<Entry>,
    /// One for the start, and one after each turn.
    pub checksums: Vec<u64>,
    pub rules: Vec<RuleSet>,
}
