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

    /// At level 1, Rhai's own `sort`, `index_of` and the like are used, with their faults.
    pub fn has_corrected_library(self) -> bool {
        self >= Self::Two
    }

    /// At level 1, `**` on fractions comes from the system, and may differ between systems.
    pub fn has_portable_powers(self) -> bool {
        self >= Self::Two
    }

    /// At level 1, `line_rel` and `move_rel` round each step.
    pub fn keeps_pen_fractions(self) -> bool {
        self >= Self::Two
    }

    /// At level 1, a skyline that someone cannot win always gives way to a flat one.
    pub fn keeps_designed_skylines(self) -> bool {
        self >= Self::Two
    }

    /// At level 1, a bot that keeps failing forfeits throw after throw.
    pub fn ends_on_failing_bot(self) -> bool {
        self >= Self::Two
    }

    /// Level 1 has only the first table of hooks, and no function that acts on a match.
    pub fn has_wide_hooks(self) -> bool {
        self >= Self::Two
    }

    /// At level 1, a script's top level runs again before every hook call.
    pub fn runs_top_level_once(self) -> bool {
        self >= Self::Two
    }
}
