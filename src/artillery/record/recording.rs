//! A match as its seed, its rules and its actions: all that a replay needs.

use crate::{
    artillery::{Aim, Assets, Keys, Mode, Overrun, RuleSet, RulesLevel, Side},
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
    /// To the right (1) or the left (-1).
    Jump(i32),
    /// The keys that the thrower holds from now on.
    Hold(Keys),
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

impl Action {
    /// Whether a player's own keys can do it. All else comes from the console or from a file.
    pub fn is_players_own(&self) -> bool {
        use Action::*;
        !matches!(
            self,
            SetWind(_) | Change(_) | Reload(_) | Restock(_) | Give { .. }
        )
    }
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
    /// The name under which its stars are kept, if it is a mission.
    pub mission: Option<String>,
    /// Each player's. With none, everyone plays alone.
    pub teams: Vec<Side>,
    /// What the scripts had kept from earlier matches, by their names.
    pub remembered: Fields,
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
    /// Whether its result goes into the user's progress.
    pub fn counts(&self) -> bool {
        self.opponent.is_some() || self.mission.is_some()
    }
    /// The number of the step that follows so many actions and ticks.
    pub fn step_after(actions: usize, clock: u64) -> u64 {
        1 + actions as u64 + clock
    }
}
