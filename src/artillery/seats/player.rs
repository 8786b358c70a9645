//! One person on the field, and what that player owns.

use super::side::{Aim, Side};
use crate::{
    artillery::{
        field::{mask::FIELD, terrain::Terrain},
        physics::shot::Shot,
    },
    base::{
        geometry::{Point, Rect, point, rect},
        message::Message,
        value::Value,
    },
};
use std::collections::BTreeMap;

pub const PERSON_WIDTH: i32 = 9;
pub const PERSON_HEIGHT: i32 = 15;
pub const FULL_HEALTH: i32 = 100;
pub const MOST_HEALTH: i32 = 999;
pub const MOST_MONEY: i32 = 999_999;
/// Of one weapon.
pub const MOST_OWNED: i32 = 99;
/// Where a person's top left can be.
pub const STANDING_ROOM: Rect = rect(
    0,
    0,
    FIELD.width() - PERSON_WIDTH + 1,
    FIELD.height() - PERSON_HEIGHT + 1,
);

/// The motion of a person who has jumped or been pushed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Leap {
    /// Pixels a second.
    pub vx: f64,
    pub vy: f64,
    /// The parts of a pixel that have been covered and not yet moved.
    pub rest_x: f64,
    pub rest_y: f64,
}

impl Leap {
    /// Along each axis.
    pub const FASTEST: f64 = 600.0;

    pub fn check(&self) -> Result<(), Message> {
        let check =
            |number: f64| Value::from(number).number_in("leap", -Self::FASTEST, Self::FASTEST);
        [self.vx, self.vy, self.rest_x, self.rest_y]
            .into_iter()
            .try_for_each(|number| check(number).map(drop))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    /// Those with the same number win together.
    pub team: Side,
    /// The person's top left.
    pub at: Point,
    pub aim: Aim,
    /// This player's last throw of the set.
    pub last: Option<Shot>,
    pub health: i32,
    /// The pixels of the fall that is going on.
    pub fallen: i32,
    pub leap: Option<Leap>,
    pub money: i32,
    /// The name of the weapon in hand. It is empty in a duel.
    pub weapon: String,
    /// How many are left of each weapon that can run out.
    pub weapons: BTreeMap<String, i32>,
    /// The damage done to others in this set.
    pub dealt: i32,
    /// In the whole match.
    pub throws: u32,
    /// The pixels to the farthest person that this one has hurt.
    pub longest_hit: i32,
}

impl Default for Player {
    fn default() -> Self {
        Self {
            at: Point::default(),
            aim: Aim::default(),
            last: None,
            health: FULL_HEALTH,
            fallen: 0,
            leap: None,
            team: Side::LEFT,
            money: 0,
            weapon: String::new(),
            weapons: BTreeMap::new(),
            dealt: 0,
            throws: 0,
            longest_hit: 0,
        }
    }
}

/// The middle of a body whose top left is `at`. On a landscape only this meets the ground, so that
/// people stand in a slope, and not beside it.
pub fn trunk(at: Point) -> Rect {
    rect(at.x, at.y, PERSON_WIDTH, PERSON_HEIGHT).inset(3, 0)
}

/// Whether there is ground, or the screen's foot, right below an area.
pub fn rests_on(terrain: &Terrain, area: Rect) -> bool {
    area.bottom >= FIELD.bottom
        || !terrain.is_clear(rect(area.left, area.bottom + 1, area.width(), 1))
}

impl Player {
    pub fn body(&self) -> Rect {
        rect(self.at.x, self.at.y, PERSON_WIDTH, PERSON_HEIGHT)
    }

    /// Where a bomb leaves the raised hand.
    pub fn hand(&self) -> Point {
        point(self.at.x + PERSON_WIDTH / 2, self.at.y - 4)
    }

    pub fn is_out(&self) -> bool {
        self.health == 0
    }

    /// Whether ground covers the head or the raised hand.
    pub fn is_buried(&self, terrain: &Terrain) -> bool {
        !terrain.is_clear(rect(self.hand().x, self.hand().y, 1, 7))
    }

    pub fn add_money(&mut self, amount: i32) {
        self.money = self.money.saturating_add(amount).clamp(0, MOST_MONEY);
    }

    pub fn add_weapon(&mut self, name: &str, count: i32) {
        let owned = self.weapons.entry(name.into()).or_default();
        *owned = owned.saturating_add(count).clamp(0, MOST_OWNED);
    }
}
