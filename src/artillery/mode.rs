//! The two games that the engine plays.

use crate::base::value::{Fields, fields};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// Two people on a skyline.
    #[default]
    Duel,
    /// Two to four people on a landscape, with weapons and a shop.
    Battle,
}

impl Mode {
    /// The script with the game's own rules.
    pub const fn rules_file(self) -> &'static str {
        match self {
            Self::Duel => "scripts/duel.rhai",
            Self::Battle => "scripts/battle.rhai",
        }
    }

    /// A match of bots alone is a draw after this many turns.
    pub const fn turns_to_draw(self) -> u32 {
        match self {
            Self::Duel => 200,
            Self::Battle => 1000,
        }
    }

    /// What the rules' `settings` starts from. A battle has no use for these three, but a duel's
    /// mods and bots read them.
    pub fn first_settings(self) -> Fields {
        match self {
            Self::Duel => Fields::new(),
            Self::Battle => fields([
                ("buildings", 32.into()),
                ("max_height", 150.into()),
                ("sets_to_win", 2.into()),
            ]),
        }
    }
}
