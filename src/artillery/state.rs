//! Everything that a match is at one tick.

use super::{
    Armoury, Assets, Bomb, Effect, Field, Flight, Mode, Player, Reports, Rulebook, RulesLevel,
    Scoreboard, ScriptState, Settings, Side, physics::bomb::People,
};
use std::{collections::VecDeque, sync::Arc};

pub const STRONGEST_WIND: i32 = 100;

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Aiming,
    /// The thrower walks so many pixels to the right, and the field comes to rest. Then the same
    /// player aims on.
    Walking {
        pixels: i32,
        ticks: u32,
    },
    Flying(Flight),
    /// The smoke clears and people drop.
    Settling {
        ticks: u32,
    },
    /// A set has ended. `next` throws first in the next one.
    Cheering {
        ticks: u32,
        point: Option<Side>,
        next: Side,
    },
    /// The players buy in turn.
    Shopping {
        next: Side,
    },
    Over,
}

/// A `Game` or a `Playback` lends its match only for reading, so every change is in the record.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub mode: Mode,
    pub level: RulesLevel,
    pub phase: Phase,
    /// Ticks so far, not counting the time spent aiming.
    pub clock: u64,
    pub turn: Side,
    pub players: Vec<Player>,
    /// For each player, whether this turn's blasts and blows have reached that person.
    pub hit: Vec<bool>,
    /// The pixels that the thrower may still walk.
    pub steps: i32,
    pub field: Field,
    pub scoreboard: Scoreboard,
    pub armoury: Armoury,
    pub rulebook: Rulebook,
    pub settings: Settings,
    pub assets: Arc<Assets>,
    pub script_state: ScriptState,
    /// What hooks have asked for in this tick, each with the player that it is done for.
    pub effects: VecDeque<(Effect, Side)>,
    pub reports: Reports,
}

impl Match {
    pub fn is_battle(&self) -> bool {
        self.mode == Mode::Battle
    }

    pub fn sides(&self) -> impl Iterator<Item = Side> + use<> {
        (0..self.players.len()).map(Side::nth)
    }

    pub fn player(&self, side: Side) -> &Player {
        &self.players[side.index()]
    }

    pub(super) fn player_mut(&mut self, side: Side) -> &mut Player {
        &mut self.players[side.index()]
    }

    pub fn thrower(&self) -> &Player {
        self.player(self.turn)
    }

    /// The player whose number follows, or 0 after the last.
    pub fn after(&self, side: Side) -> Side {
        Side::nth((side.index() + 1) % self.players.len())
    }

    /// Each player once, in the order of their turns.
    pub fn sides_from(&self, first: Side) -> impl Iterator<Item = Side> {
        std::iter::successors(Some(first), |&side| Some(self.after(side))).take(self.players.len())
    }

    pub fn is_aiming(&self) -> bool {
        matches!(self.phase, Phase::Aiming)
    }

    pub fn is_shopping(&self) -> bool {
        matches!(self.phase, Phase::Shopping { .. })
    }

    /// Whether the next round starts when the player in the shop leaves it.
    pub fn has_last_shopper(&self) -> bool {
        self.is_shopping() && self.after(self.turn) == Side::LEFT
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over)
    }

    /// Whether time stands still until someone acts.
    pub fn is_waiting(&self) -> bool {
        self.is_aiming() || self.is_shopping() || self.is_over()
    }

    /// Whether a match of bots alone would stop here, as a draw.
    pub fn has_dragged_on(&self) -> bool {
        self.is_aiming() && self.scoreboard.turns() >= self.mode.turns_to_draw()
    }

    pub fn bombs(&self) -> &[Bomb] {
        match &self.phase {
            Phase::Flying(flight) => &flight.bombs,
            _ => &[],
        }
    }

    pub(super) fn people(&self) -> People {
        std::array::from_fn(|index| {
            let player = self.players.get(index)?;
            (!player.is_out()).then(|| player.body())
        })
    }
}
