//! The two sides, and a thrower's aim.

use crate::base::{message::Message, value::Value};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Side {
    #[default]
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    /// Reads 0, 1 or `()`.
    pub fn from_value(value: &Value, name: &str) -> Result<Option<Self>, Message> {
        if *value == Value::Unit {
            Ok(None)
        } else {
            Ok(Some(Self::BOTH[value.whole_in(name, 0, 1)? as usize]))
        }
    }

    /// An angle measured from the ground on the opponent's side, as a direction on the screen.
    pub const fn facing(self, angle: i32) -> i32 {
        match self {
            Self::Left => angle,
            Self::Right => 180 - angle,
        }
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
