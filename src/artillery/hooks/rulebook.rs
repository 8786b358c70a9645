//! The rules in force, the older ones to fall back on, and the settings that the players changed.

use super::rule_set::RuleSet;
use crate::base::value::Fields;

/// How many sets of rules a match keeps to fall back on.
const RULES_KEPT: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Rulebook {
    history: Vec<RuleSet>,
    waiting: Option<RuleSet>,
    changes: Fields,
}

impl Rulebook {
    pub fn new(history: Vec<RuleSet>, waiting: Option<RuleSet>, changes: Fields) -> Self {
        Self {
            history,
            waiting,
            changes,
        }
    }

    /// The rules in force are the last. The others are there to fall back on.
    pub fn history(&self) -> &[RuleSet] {
        &self.history
    }

    pub fn current(&self) -> Option<&RuleSet> {
        self.history.last()
    }

    /// Rules that have been reloaded, and come into force with the next turn.
    pub fn waiting(&self) -> Option<&RuleSet> {
        self.waiting.as_ref()
    }

    /// The settings that were changed for this match alone. They outlast a reload of the rules.
    pub fn changes(&self) -> &Fields {
        &self.changes
    }

    pub fn propose(&mut self, rules: RuleSet) {
        self.waiting = Some(rules);
    }

    /// False if no rules were waiting.
    pub(super) fn adopt_waiting(&mut self) -> bool {
        let Some(rules) = self.waiting.take() else {
            return false;
        };
        if self.history.len() >= RULES_KEPT {
            self.history.remove(1);
        }
        self.history.push(rules);
        true
    }

    /// Leaves out the script that has failed. False if that was the stock rules themselves.
    pub(super) fn fall_back(&mut self, script: &str, stock: RuleSet) -> bool {
        let Some(mut failed) = self.history.pop() else {
            return false;
        };
        let has_older_version = self.current().is_some_and(|older| older.has_mod(script));
        if failed.mods.len() > 1 && failed.has_mod(script) && !has_older_version {
            failed.mods.retain(|source| source.name != script);
            self.history.push(failed);
            return true;
        }
        if self.history.is_empty() {
            let is_stock = failed.has_same_text(&stock);
            self.history.push(stock);
            return !is_stock;
        }
        true
    }

    pub(super) fn add_changes(&mut self, changes: &Fields) {
        self.changes.extend(changes.clone());
    }

    pub(super) fn drop_changes(&mut self) {
        self.changes.clear();
    }
}
