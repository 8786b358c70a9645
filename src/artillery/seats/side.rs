//! The sides of a match, and a thrower's aim.

use crate::base::{message::Message, value::Value};

pub const MOST_PLAYERS: usize = 4;

/// A player's number, from 0. A duel has two, and a battle up to four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Side(u8);

impl Side {
    pub const LEFT: Self = Self(0);
    pub const RIGHT: Self = Self(1);
    pub const BOTH: [Self; 2] = [Self::LEFT, Self::RIGHT];

    pub const fn nth(index: usize) -> Self {
        Self((index % MOST_PLAYERS) as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The opponent in a duel.
    pub const fn other(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// Reads `()`, or the number of one of so many players.
    pub fn from_value(value: &Value, name: &str, players: usize) -> Result<Option<Self>, Message> {
        let Some(value) = value.given() else {
            return Ok(None);
        };
        let index = value.whole_in(name, 0, players as i32 - 1)?;
        Ok(Some(Self::nth(index as usize)))
    }

    /// Reads an array with each player's team, or `()`.
    pub fn teams_from_value(value: &Value) -> Result<Vec<Self>, Message> {
        let team = |value: &Value| value.whole_in("teams", 0, MOST_PLAYERS as i32 - 1);
        let teams = value.clone().into_items();
        teams
            .iter()
            .map(|value| Ok(Self::nth(team(value)? as usize)))
            .collect()
    }

    /// An angle measured from the ground on a duel opponent's side, as a direction on the screen.
    pub const fn facing(self, angle: i32) -> i32 {
        if self.0 == 0 { angle } else { 180 - angle }
    }
}

impl From<Side> for Value {
    fn from(side: Side) -> Self {
        side.index().into()
    }
}

/// Degrees anticlockwise from the right, and a speed from 1 to `max_speed`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    pub angle: i32,
    pub speed: i32,
}
