//! Everything that a match is at one tick.

use super::{
    Assets, Bomb, Crater, Effect, Flight, Land, Mode, Player, RuleSet, RulesLevel, ScriptState,
    Settings, Side, Terrain, Thing, bomb::People,
};
use crate::{
    base::{geometry::Point, problem::Problem, text, value::Fields},
    sound::Note,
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

/// What the screen and the speaker may want to show.
#[derive(Clone, Debug, PartialEq)]
pub enum MatchEvent {
    Thrown,
    Blast(Crater),
    Bounce,
    /// Ground was added or quietly taken away.
    Dust(Crater),
    Splash(Point),
    /// A person's health has changed by this much.
    Health {
        side: Side,
        by: Side,
        change: i32,
    },
    Announce(String),
    Tune(Vec<Note>),
    SetEnded,
    NewTurn,
    /// A script failed, and the match went on without it.
    Problem(Problem),
}

/// A weapon that works, and so is in the shop.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub name: String,
    /// At 0 everyone has it, and it never runs out.
    pub price: i32,
    pub count: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub mode: Mode,
    pub level: RulesLevel,
    pub turn: Side,
    pub set: u32,
    pub score: Vec<u32>,
    pub winner: Option<Side>,
    pub wind: i32,
    pub players: Vec<Player>,
    /// For each player, whether this turn's blasts and blows have reached that person.
    pub hit: Vec<bool>,
    /// The pixels that the thrower may still walk.
    pub steps: i32,
    pub terrain: Terrain,
    pub land: Land,
    pub things: Vec<Thing>,
    pub phase: Phase,
    pub settings: Settings,
    /// Settings changed for this match alone. They outlast a reload of the rules.
    pub changes: Fields,
    /// Turns finished so far.
    pub turns: u32,
    /// Ticks so far, not counting the time spent aiming.
    pub clock: u64,
    pub script_state: ScriptState,
    /// The rules in force are the last; the others are there to fall back on.
    pub rules: Vec<RuleSet>,
    pub waiting_rules: Option<RuleSet>,
    pub assets: Arc<Assets>,
    /// The cheapest first.
    pub offers: Vec<Offer>,
    /// The fingerprints of the broken scripts and the warnings that have been told.
    pub told: Vec<u64>,
    /// What hooks have asked for in this tick, each with the player that it is done for.
    pub effects: VecDeque<(Effect, Side)>,
    pub events: Vec<MatchEvent>,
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
        self.is_aiming() && self.turns >= self.mode.turns_to_draw()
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

    pub(super) fn report(&mut self, event: MatchEvent) {
        self.events.push(event);
    }

    pub(super) fn has_told(&self, words: &str) -> bool {
        self.told.contains(&text::fingerprint(words.bytes()))
    }

    /// Tells a problem, unless one about the same `words` has been told in this match.
    pub(super) fn tell_once(&mut self, words: &str, problem: Problem) {
        if !self.has_told(words) {
            self.told.push(text::fingerprint(words.bytes()));
            self.report(MatchEvent::Problem(problem));
        }
    }

    pub fn take_events(&mut self) -> Vec<MatchEvent> {
        std::mem::take(&mut self.events)
    }
}
