//! Everything that a match is at one tick.

use super::{
    Aim, Bomb, Crater, Flight, RuleSet, RulesLevel, ScriptState, Settings, Shot, Side, Terrain,
    bomb::MOST_BOMBS, terrain::FIELD,
};
use crate::base::{
    geometry::{Point, Rect, point, rect},
    message::{Message, message},
    problem::Problem,
    text,
    value::{Fields, Value, fields},
};

pub const PERSON_WIDTH: i32 = 9;
pub const PERSON_HEIGHT: i32 = 15;
pub const STRONGEST_WIND: i32 = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Player {
    /// The person's top left.
    pub at: Point,
    pub aim: Aim,
    /// This player's last throw of the set.
    pub last: Option<Shot>,
}

impl Player {
    pub fn body(&self) -> Rect {
        rect(self.at.x, self.at.y, PERSON_WIDTH, PERSON_HEIGHT)
    }

    /// Where a bomb leaves the raised hand.
    pub fn hand(&self) -> Point {
        point(self.at.x + PERSON_WIDTH / 2, self.at.y - 4)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Aiming,
    Flying(Flight),
    /// The smoke clears and people drop.
    Settling {
        ticks: u32,
        hit: [bool; 2],
    },
    /// A set has ended. `next` throws first in the next one.
    Cheering {
        ticks: u32,
        point: Option<Side>,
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
    SetEnded,
    NewTurn,
    /// A script failed, and the match went on without it.
    Problem(Problem),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub level: RulesLevel,
    pub turn: Side,
    pub set: u32,
    pub score: [u32; 2],
    pub winner: Option<Side>,
    pub wind: i32,
    pub players: [Player; 2],
    pub terrain: Terrain,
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
    pub events: Vec<MatchEvent>,
}

impl Match {
    pub fn thrower(&self) -> &Player {
        &self.players[self.turn.index()]
    }

    pub fn is_aiming(&self) -> bool {
        matches!(self.phase, Phase::Aiming)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over)
    }

    pub fn bombs(&self) -> &[Bomb] {
        match &self.phase {
            Phase::Flying(flight) => &flight.bombs,
            _ => &[],
        }
    }

    pub(super) fn bodies(&self) -> [Rect; 2] {
        self.players.each_ref().map(Player::body)
    }

    pub(super) fn report(&mut self, event: MatchEvent) {
        self.events.push(event);
    }

    pub fn take_events(&mut self) -> Vec<MatchEvent> {
        std::mem::take(&mut self.events)
    }

    /// The match as scripts see it.
    pub fn state(&self) -> Fields {
        let players = self.players.iter().map(|&Player { at, aim, .. }| {
            let size = [
                ("x", at.x),
                ("y", at.y),
                ("width", PERSON_WIDTH),
                ("height", PERSON_HEIGHT),
            ];
            let pairs = size
                .into_iter()
                .chain([("angle", aim.angle), ("speed", aim.speed)]);
            pairs
                .map(|(name, number)| (name.to_owned(), number.into()))
                .collect::<Fields>()
        });
        let flight_ticks = match &self.phase {
            Phase::Flying(flight) => flight.ticks(),
            _ => 0,
        };
        fields([
            ("turn", self.turn.into()),
            ("turns", self.turns.into()),
            ("set", self.set.into()),
            ("score", Value::list(self.score)),
            ("winner", self.winner.into()),
            ("wind", self.wind.into()),
            ("flight_ticks", flight_ticks.into()),
            (
                "heights",
                Value::list(self.terrain.heights().iter().copied()),
            ),
            ("settings", self.settings.to_fields().into()),
            ("players", Value::list(players)),
        ])
    }

    /// A hash of what decides the rest of the match. Replays hold these, so the recipe must never
    /// change.
    pub fn checksum(&self) -> u64 {
        let next_random = rand::Rng::next_u64(&mut self.script_state.random.clone());
        let counts = [
            self.turn.index() as u32,
            self.set,
            self.score[0],
            self.score[1],
        ]
        .map(|count| count as i32);
        let places = self
            .players
            .iter()
            .flat_map(|player| [player.at.x, player.at.y]);
        let craters = self
            .terrain
            .craters()
            .iter()
            .flat_map(|hole| [hole.centre.x, hole.centre.y, hole.diameter]);
        let numbers = counts
            .into_iter()
            .chain([self.wind])
            .chain(places)
            .chain(self.terrain.heights().iter().copied());
        let bytes = numbers
            .chain(craters)
            .flat_map(i32::to_le_bytes)
            .chain(next_random.to_le_bytes());
        text::fingerprint(bytes)
    }

    pub fn check_aim(&self, aim: Aim) -> Result<(), Message> {
        Value::from(aim.angle).whole_in("angle", 0, 359)?;
        Value::from(aim.speed)
            .whole_in("speed", 1, self.settings.max_speed)
            .map(drop)
    }

    /// Refuses numbers that only a badly edited file can hold.
    pub fn validate(&self) -> Result<(), Message> {
        Settings::from_fields(self.settings.to_fields())?;
        Value::from(self.wind).whole_in("wind", -STRONGEST_WIND, STRONGEST_WIND)?;
        for (name, count) in [
            ("set", self.set),
            ("score", self.score[0].max(self.score[1])),
            ("turns", self.turns),
        ] {
            Value::from(count).whole_in(name, 0, 1_000_000_000)?;
        }
        Value::from(self.clock as f64).number_in("clock", 0.0, 1e15)?;
        for player in &self.players {
            self.check_aim(player.aim)?;
            Value::from(player.at.x).whole_in("x", 0, FIELD.width() - PERSON_WIDTH)?;
            Value::from(player.at.y).whole_in("y", 0, FIELD.height() - PERSON_HEIGHT)?;
        }
        Bomb::list_from_value(
            Value::list(self.bombs().iter().map(Bomb::to_value)),
            MOST_BOMBS,
        )?;
        if self.rules.is_empty() || (self.is_over() && self.winner.is_none()) {
            return Err(message!(
                "the rules or the winner are missing",
                "kurallar ya da kazanan eksik"
            ));
        }
        Ok(())
    }
}
