//! Everything that a match is at one tick.

use super::{
    Armoury, Assets, Bomb, Effect, Field, Flight, Keys, Mode, Player, Reports, Rulebook,
    RulesLevel, Scoreboard, ScriptState, Settings, Side, physics::bomb::People,
};
use crate::base::value::Fields;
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

/// What starts afresh with each turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TurnState {
    pub keys: Keys,
    pub ticks: u32,
    /// A script has ended it.
    pub is_cut: bool,
    /// That was before the thrower could act.
    pub is_skipped: bool,
    /// How many turns in a row were skipped before this one.
    pub skipped_before: u32,
}

/// A `Game` or a `Playback` lends its match only for reading, so every change is in the record.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub mode: Mode,
    pub level: RulesLevel,
    pub phase: Phase,
    /// Ticks so far. Aiming counts only in a turn that is controlled.
    pub clock: u64,
    pub turn: Side,
    pub this_turn: TurnState,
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
    /// What each script keeps from match to match, by the script's name.
    pub remembered: Arc<Fields>,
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

    /// A player and all who share that one's wins, by their numbers.
    pub fn team_of(&self, side: Side) -> impl Iterator<Item = Side> {
        self.sides()
            .filter(move |&other| self.are_friends(side, other))
    }

    pub fn are_friends(&self, one: Side, other: Side) -> bool {
        self.player(one).team == self.player(other).team
    }

    pub fn has_teams(&self) -> bool {
        self.sides().any(|side| self.team_of(side).count() > 1)
    }

    /// Whether the turn's throw is still to come.
    pub fn is_before_throw(&self) -> bool {
        matches!(self.phase, Phase::Aiming | Phase::Walking { .. })
    }

    pub fn is_in_turn(&self) -> bool {
        self.is_before_throw() || matches!(self.phase, Phase::Flying(_) | Phase::Settling { .. })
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

    /// Whether nothing moves until someone acts.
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
