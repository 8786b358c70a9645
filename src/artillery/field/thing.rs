//! Something that a script has left on the field: a mine, a flame, a shield.

use crate::{
    artillery::seats::side::Side,
    base::{
        geometry::Point,
        message::{Message, message},
        value::{Fields, Value, fields},
    },
};

pub const MOST_THINGS: usize = 64;
/// What a thing's own fields may hold, since all of it is copied at each tick.
const MOST_ITEMS: usize = 1000;
const FARTHEST: f64 = 1e6;

#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    /// The name of the script that made it, which alone is asked about it.
    pub script: String,
    pub owner: Side,
    pub x: f64,
    pub y: f64,
    /// In ticks.
    pub age: i32,
    /// The person that it follows.
    pub on: Option<Side>,
    /// How many turns it has left.
    pub turns: Option<i32>,
    /// The turn waits for it.
    pub is_busy: bool,
    pub falls: bool,
    /// What the script wrote on it.
    pub extra: Fields,
}

impl Thing {
    pub fn pixel(&self) -> Point {
        Point::containing(self.x, self.y)
    }

    pub fn to_value(&self) -> Value {
        let mut all = self.extra.clone();
        all.extend(fields([
            ("x", self.x.into()),
            ("y", self.y.into()),
            ("owner", self.owner.into()),
            ("age", self.age.into()),
            ("busy", self.is_busy.into()),
            ("falls", self.falls.into()),
        ]));
        all.extend(self.on.map(|side| ("on".into(), side.into())));
        all.extend(self.turns.map(|turns| ("turns".into(), turns.into())));
        all.into()
    }

    /// `owner` is for a thing that names none.
    pub fn from_value(
        value: Value,
        script: &str,
        owner: Side,
        players: usize,
    ) -> Result<Self, Message> {
        let turns = value.whole_field("turns", 0, 10_000)?;
        let age = value.whole_field("age", 0, i32::MAX)?;
        let Value::Map(mut extra) = value else {
            return Err(message!(
                "a thing is a map such as #{{ x: 100, y: 50 }}",
                "nesne, #{{ x: 100, y: 50 }} gibi bir haritadır"
            ));
        };
        extra.retain(|name, _| name != "turns" && name != "age");
        let mut take = |name: &str| extra.remove(name).unwrap_or_default();
        let on = Side::from_value(&take("on"), "on", players)?;
        let mut coordinate = |name: &str| match take(name) {
            Value::Unit if on.is_some() => Ok(0.0),
            value => value.number_in(name, -FARTHEST, FARTHEST),
        };
        let thing = Self {
            script: script.into(),
            x: coordinate("x")?,
            y: coordinate("y")?,
            owner: Side::from_value(&take("owner"), "owner", players)?.unwrap_or(owner),
            age: age.unwrap_or(0),
            on,
            turns,
            is_busy: take("busy") == Value::Bool(true),
            falls: take("falls") == Value::Bool(true),
            extra,
        };
        let items: usize = thing
            .extra
            .iter()
            .map(|(name, field)| field.items_as_field(name))
            .sum();
        if items > MOST_ITEMS {
            return Err(message!(
                "a thing holds at most {MOST_ITEMS} items",
                "bir nesnede en çok {MOST_ITEMS} öğe olabilir"
            ));
        }
        Ok(thing)
    }
}
