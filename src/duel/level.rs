//! The levels of the rules' interface.

/// What a match's scripts could see and do when it began. A match keeps its level for good, so new
/// hooks, new settings and corrected behaviour never reach an old save or replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RulesLevel {
    One = 1,
    Two = 2,
}

impl RulesLevel {
    pub const ALL: [Self; 2] = [Self::One, Self::Two];
    /// The level of new matches, and of every script that is not part of a match.
    pub const CURRENT: Self = Self::Two;

    /// At level 1, a script's top level runs again before every hook call.
    pub fn runs_top_level_once(self) -> bool {
        self >= Self::Two
    }
}
