//! The levels of the rules' interface.

/// What a match's scripts could see and do when it began. A match keeps its level for good, so new
/// hooks, new settings and corrected behaviour never reach an old save or replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RulesLevel {
    One = 1,
    Two = 2,
    Three = 3,
}

impl RulesLevel {
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];
    /// The level of new matches, and of every script that is not part of a match.
    pub const CURRENT: Self = Self::Three;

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

    /// Below level 3, a hook decides in the user's language, so `by_lang` can change a match.
    pub fn decides_in_english(self) -> bool {
        self >= Self::Three
    }

    /// Below level 3, `()` from `launch` is no bomb at all, and only some scripts may pass so.
    pub fn lets_any_hook_pass(self) -> bool {
        self >= Self::Three
    }

    /// Below level 3, rules that are saved while a player aims wait for the next turn.
    pub fn reloads_while_aiming(self) -> bool {
        self >= Self::Three
    }

    /// Below level 3, a coordinate's half goes away from zero, a box with a negative side touches
    /// nothing, and stroke text ignores the XOR mode.
    pub fn has_even_geometry(self) -> bool {
        self >= Self::Three
    }

    /// Below level 3, sorting, shifting or searching counts as one operation, whatever its size.
    pub fn counts_bulk_work(self) -> bool {
        self >= Self::Three
    }

    /// Below level 3, names have only their listed spellings, `to_number` knows no thousands, and
    /// `to_lower` leaves a loose dot after the i of İ.
    pub fn reads_text_freely(self) -> bool {
        self >= Self::Three
    }
}
