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

    /// At level 1, `**` on fractions comes from the system, and may differ between systems. Level 2
    /// corrected that by slowing every operator of such a script.
    pub fn slows_operators_for_powers(self) -> bool {
        self == Self::Two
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

    /// Level 1 has only the duel's hooks, and no function that reads or changes the field.
    pub fn has_field_hooks(self) -> bool {
        self >= Self::Two
    }

    /// At level 2, a mod or a bot has the newer hooks, and sees all of the state, only if it says
    /// `const HOOKS = 2;`.
    pub fn gives_every_hook(self) -> bool {
        self >= Self::Three
    }

    /// Below level 3, scripts get Rhai 1.27's results: a tiny number is zero, `continue` skips a `do`
    /// loop's test, `push(a.b, 1)` changes a copy, and a text can name a function.
    pub fn has_corrected_language(self) -> bool {
        self >= Self::Three
    }

    /// Below level 3, a replay's hooks must pass their limits just where the match's did.
    pub fn records_overruns(self) -> bool {
        self >= Self::Three
    }

    /// Below level 3, the checksum leaves out `this`, the weapons, the settings and more.
    pub fn has_full_checksum(self) -> bool {
        self >= Self::Three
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

    /// Below level 3, a match has no teams and no ending of a mod's own, time stands still while a
    /// player aims, nobody jumps or is thrown, and all ground is firm.
    pub fn has_game_modes(self) -> bool {
        self >= Self::Three
    }

    /// Below level 3, names have only their listed spellings, `to_number` knows no thousands, and
    /// `to_lower` leaves a loose dot after the i of İ.
    pub fn reads_text_freely(self) -> bool {
        self >= Self::Three
    }
}
