//! Turns in which time runs while the thrower aims, because a script has the `control` hook.

use crate::{
    artillery::{Hook, Interpreter, Match, Phase},
    base::{TICKS_PER_SECOND, message::message, problem::Problem},
};

/// Rules that end more turns in a row before anyone can act would never give the match back.
const MOST_SKIPPED_TURNS: u32 = 16;

/// After half an hour of one turn, time stands still while the thrower aims. So no record can make a
/// replay wait for ever.
const LONGEST_TURN: u32 = 30 * 60 * TICKS_PER_SECOND;

impl Match {
    /// Whether a script follows the thrower's keys in this turn.
    pub fn is_controlled(&self, interpreter: &dyn Interpreter) -> bool {
        let provider = || {
            self.next_provider(
                Hook::Control,
                self.weapon_in_hand(),
                &[],
                false,
                interpreter,
            )
        };
        self.level.has_game_modes() && self.is_in_turn() && matches!(provider(), Ok(Some(_)))
    }

    /// Whether a tick would change anything.
    pub fn has_running_clock(&self, interpreter: &dyn Interpreter) -> bool {
        !self.is_waiting() || self.this_turn.ticks < LONGEST_TURN && self.is_controlled(interpreter)
    }

    pub(super) fn tick_control(&mut self, interpreter: &dyn Interpreter) {
        if !self.level.has_game_modes() || !self.is_in_turn() {
            return;
        }
        let weapon = self.weapon_in_hand().to_owned();
        let keys = self.this_turn.keys.to_value();
        self.notify_all(Hook::Control, &weapon, &[keys], interpreter);
        self.this_turn.ticks = self.this_turn.ticks.saturating_add(1);
    }

    /// The bombs in the air vanish, and the turn passes once the field is at rest.
    pub(in crate::artillery) fn cut_turn(&mut self) {
        let is_skip = self.is_aiming() && self.this_turn.ticks == 0;
        if is_skip && self.this_turn.skipped_before >= MOST_SKIPPED_TURNS {
            let why = message!(
                "end_turn: {MOST_SKIPPED_TURNS} turns in a row have ended before anyone could act, \
                 so this one is played",
                "end_turn: üst üste {MOST_SKIPPED_TURNS} tur, kimse oynayamadan bitti; bu tur \
                 oynanacak"
            );
            let warning = Problem::from(why).into_warning();
            return self.reports.add_once("skipped turns", warning);
        }
        self.this_turn.is_cut = self.is_in_turn();
        self.this_turn.is_skipped |= is_skip;
        if let Phase::Flying(flight) = &mut self.phase {
            flight.bombs.clear();
        }
    }
}
