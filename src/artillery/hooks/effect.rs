//! The changes that a hook can ask for. They are made once its answer has been accepted.

use crate::{
    artillery::{
        field::{crater::Crater, thing::Thing},
        flow::scoreboard::Verdict,
        seats::side::Side,
    },
    base::{
        geometry::{Point, Rect},
        value::Fields,
    },
    sound::Note,
};

/// In one call of a hook.
pub const MOST_EFFECTS: usize = 256;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Blast(Crater),
    Dig(Crater),
    /// With no colour, it has that of the landscape's dirt.
    Dirt(Crater, Option<u8>),
    Wall(Rect, Option<u8>),
    Hurt(Side, i32),
    SetHealth(Side, i32),
    Move(Side, Point),
    /// Pixels a second, added to a person's velocity.
    Push(Side, f64, f64),
    SetWater(i32),
    EndTurn,
    Finish(Verdict),
    /// All that the script keeps from match to match.
    Remember {
        script: String,
        values: Fields,
    },
    GiveMoney(Side, i32),
    GiveWeapon(Side, String, i32),
    AllowSteps(i32),
    AddThing(Box<Thing>),
    Announce(String),
    Play(Vec<Note>),
}
