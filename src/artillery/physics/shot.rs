//! What a throw has done, and the bombs that it still has in the air.

use super::bomb::Bomb;
use crate::{
    artillery::seats::side::Aim,
    base::{geometry::Point, value::Value},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Landing {
    Player,
    Building,
    Ground,
    #[default]
    Lost,
}

/// What a throw did, or has done so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shot {
    pub aim: Aim,
    pub wind: i32,
    pub landing: Landing,
    pub end: Point,
    /// For each player.
    pub hit: Vec<bool>,
    /// The leading bomb's pixel at each tick.
    pub path: Vec<(i32, i32)>,
}

impl Shot {
    pub fn to_value(&self) -> Value {
        let result = match self.landing {
            Landing::Player => "player",
            Landing::Building => "building",
            Landing::Ground => "ground",
            Landing::Lost => "lost",
        };
        let count = self.hit.iter().filter(|&&is_hit| is_hit).count();
        let only_one_hit = self.hit.iter().position(|&is_hit| is_hit && count == 1);
        Value::map([
            ("result", result.into()),
            ("x", self.end.x.into()),
            ("y", self.end.y.into()),
            ("hit", only_one_hit.into()),
            ("both", (count > 1).into()),
            ("angle", self.aim.angle.into()),
            ("speed", self.aim.speed.into()),
            ("wind", self.wind.into()),
            (
                "path",
                Value::list(self.path.iter().map(|&(x, y)| Value::list([x, y]))),
            ),
        ])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Flight {
    pub bombs: Vec<Bomb>,
    pub shot: Shot,
    /// The tick by which a bomb is known to be back on screen.
    pub back_by: u32,
}

impl Flight {
    pub fn ticks(&self) -> u32 {
        self.shot.path.len() as u32
    }

    pub fn is_out_of_sight(&self) -> bool {
        !self.bombs.iter().any(Bomb::is_on_screen)
    }
}
