//! One bomb: its motion through the air, and its sweep through the pixels.

use crate::{
    artillery::{
        field::{mask::FIELD, terrain::Terrain},
        seats::side::{Aim, MOST_PLAYERS},
        settings::Settings,
    },
    base::{
        SCREEN_HEIGHT, TICKS_PER_SECOND,
        geometry::{Point, Rect, point},
        message::{Message, message},
        value::{Fields, Value, fields},
    },
};

const TICK_SECONDS: f64 = 1.0 / TICKS_PER_SECOND as f64;
/// Bounds that no flight under allowed settings comes near. They keep a mod's numbers finite.
const FARTHEST: f64 = 1e8;
const FASTEST: f64 = 2e5;
pub const MOST_BOMBS: usize = 32;

/// Each player's body. One who is out has none.
pub type People = [Option<Rect>; MOST_PLAYERS];

/// Pixels and pixels a second; y grows downwards.
#[derive(Clone, Debug, PartialEq)]
pub struct Bomb {
    pub x: f64,
    pub y: f64,
    pub vx: f64,
    pub vy: f64,
    /// What a mod wrote on the bomb.
    pub extra: Fields,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Person,
    Building,
    Ground,
}

/// Where a bomb met something.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub obstacle: Obstacle,
    pub at: Point,
    /// Points out of the face that was struck.
    pub normal: Point,
}

impl Contact {
    pub fn to_value(self) -> Value {
        let what = match self.obstacle {
            Obstacle::Person => "player",
            Obstacle::Building => "building",
            Obstacle::Ground => "ground",
        };
        let Point { x, y } = self.at;
        let normal = self.normal;
        Value::map([
            ("what", what.into()),
            ("x", x.into()),
            ("y", y.into()),
            ("nx", normal.x.into()),
            ("ny", normal.y.into()),
        ])
    }
}

impl Bomb {
    pub fn thrown(from: Point, aim: Aim, settings: &Settings) -> Self {
        Self::launched(from, aim.angle.into(), aim.speed.into(), settings)
    }

    /// Leaves the middle of a pixel. The sine is libm's, which is the same on every platform.
    pub fn launched(from: Point, angle: f64, speed: f64, settings: &Settings) -> Self {
        let (sine, cosine) = libm::sincos(angle.to_radians());
        let speed = speed * settings.throw_power;
        let x = f64::from(from.x) + 0.5;
        let y = f64::from(from.y) + 0.5;
        Self {
            x,
            y,
            vx: speed * cosine,
            vy: -speed * sine,
            extra: Fields::new(),
        }
    }

    pub fn pixel(&self) -> Point {
        Point::containing(self.x, self.y)
    }

    /// The name of the weapon whose hooks it obeys. It is empty for a plain bomb.
    pub fn weapon(&self) -> &str {
        self.extra
            .get("weapon")
            .and_then(Value::as_text)
            .unwrap_or_default()
    }

    pub fn is_on_screen(&self) -> bool {
        FIELD.contains(self.pixel())
    }

    /// One tick of gravity, and of drag on the velocity relative to the air.
    pub fn advance(&mut self, settings: &Settings, wind: impl Into<f64>) {
        let air = wind.into() * settings.wind_power;
        self.vx += settings.drag * (air - self.vx) * TICK_SECONDS;
        self.vy += (settings.gravity - settings.drag * self.vy) * TICK_SECONDS;
        self.x += self.vx * TICK_SECONDS;
        self.y += self.vy * TICK_SECONDS;
    }

    /// Advances, visiting every pixel on the way, and stops just short of the first obstacle.
    pub fn sweep(
        &mut self,
        settings: &Settings,
        wind: impl Into<f64>,
        terrain: &Terrain,
        people: &People,
    ) -> Option<Contact> {
        let start = (self.x, self.y);
        let mut cell = self.pixel();
        self.advance(settings, wind);
        let end = self.pixel();
        if Rect::between(cell, end)
            .intersect(FIELD.inset(-1, -20))
            .is_empty()
        {
            return None;
        }
        let obstacle_at = |at: Point| match at {
            _ if people.iter().flatten().any(|person| person.contains(at)) => {
                Some(Obstacle::Person)
            }
            _ if terrain.is_solid(at) => Some(Obstacle::Building),
            _ if at.y == SCREEN_HEIGHT && (FIELD.left..=FIELD.right).contains(&at.x) => {
                Some(Obstacle::Ground)
            }
            _ => None,
        };
        let dx = self.x - start.0;
        let dy = self.y - start.1;
        let step = point((end.x - cell.x).signum(), (end.y - cell.y).signum());
        // The share of the tick after which the path leaves a pixel along one axis.
        let leaves = |cell: i32, last: i32, start: f64, delta: f64| match cell == last {
            true => f64::INFINITY,
            false => (f64::from(cell + i32::from(delta > 0.0)) - start) / delta,
        };
        let mut share = 0.0;
        let mut normal = point(0, -1);
        loop {
            if let Some(obstacle) = obstacle_at(cell) {
                self.x = start.0 + dx * share + f64::from(normal.x) * 0.01;
                self.y = start.1 + dy * share + f64::from(normal.y) * 0.01;
                return Some(Contact {
                    obstacle,
                    at: cell,
                    normal,
                });
            }
            if cell == end {
                return None;
            }
            let across = leaves(cell.x, end.x, start.0, dx);
            let down = leaves(cell.y, end.y, start.1, dy);
            (share, normal) = if across < down {
                (across, point(-step.x, 0))
            } else {
                (down, point(0, -step.y))
            };
            cell = cell.moved(-normal.x, -normal.y);
        }
    }

    pub fn to_value(&self) -> Value {
        let mut all = self.extra.clone();
        all.extend(fields([
            ("x", self.x.into()),
            ("y", self.y.into()),
            ("vx", self.vx.into()),
            ("vy", self.vy.into()),
        ]));
        all.into()
    }

    pub fn from_value(value: Value) -> Result<Self, Message> {
        let Value::Map(mut extra) = value else {
            return Err(message!(
                "a bomb is a map with x, y, vx and vy",
                "bomba x, y, vx ve vy alanları olan bir haritadır"
            ));
        };
        let mut take = |name: &str, most: f64| {
            extra
                .remove(name)
                .unwrap_or_default()
                .number_in(name, -most, most)
        };
        Ok(Self {
            x: take("x", FARTHEST)?,
            y: take("y", FARTHEST)?,
            vx: take("vx", FASTEST)?,
            vy: take("vy", FASTEST)?,
            extra,
        })
    }

    /// Reads no bomb, one bomb, or an array of them, of which there is room for `room`.
    pub fn list_from_value(value: Value, room: usize) -> Result<Vec<Self>, Message> {
        let items = value.into_items();
        if items.len() > room {
            return Err(message!(
                "too many bombs: at most {MOST_BOMBS} can be in the air",
                "çok fazla bomba: havada en çok {MOST_BOMBS} bomba olabilir"
            ));
        }
        items.into_iter().map(Self::from_value).collect()
    }
}
