//! What a hook can read of its match through functions, and the picture that it paints on.

use super::assets::Assets;
use crate::{
    artillery::{
        field::terrain::Terrain,
        physics::bomb::{Bomb, People},
        seats::side::Side,
        settings::Settings,
    },
    base::{
        SCREEN_HEIGHT, SCREEN_WIDTH,
        geometry::{Point, point},
        value::{Fields, Value},
    },
    gfx::{
        Surface,
        palette::{FIRST_SPARE, Rgb, STANDARD},
    },
};
use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

pub const MOST_MIXED_COLORS: usize = 32;

#[derive(Clone)]
pub struct Stage {
    pub terrain: Terrain,
    pub people: People,
    pub players: usize,
    /// The player on whose behalf the hook acts.
    pub actor: Side,
    pub assets: Arc<Assets>,
    /// Only a bot in a battle has it.
    pub sights: Option<Box<Sights>>,
    pub remembered: Arc<Fields>,
    /// Only a hook that decides alone has it.
    pub below: Option<Below>,
}

/// What `below()` gives. Scripts cannot run within each other, so the first call stops its hook.
/// The match then asks the script below, and calls the hook again with the answer.
#[derive(Clone, Default)]
pub struct Below {
    answer: Option<Value>,
    is_wanted: Arc<AtomicBool>,
}

impl Below {
    pub fn answered(answer: Value) -> Self {
        Self {
            answer: Some(answer),
            ..Self::default()
        }
    }

    pub fn ask(&self) -> Option<Value> {
        self.is_wanted
            .store(self.answer.is_none(), Ordering::Relaxed);
        self.answer.clone()
    }

    /// Whether the hook has asked in vain, so that nothing it did counts.
    pub fn is_wanted(&self) -> bool {
        self.is_wanted.load(Ordering::Relaxed)
    }
}

/// What it takes to work a plain throw out.
#[derive(Clone)]
pub struct Sights {
    pub hand: Point,
    pub settings: Settings,
    pub water: i32,
}

impl Sights {
    /// How far right of the target a bomb comes down to its height. `None` if it never gets as
    /// high.
    fn miss(&self, angle: f64, speed: f64, target: Point, wind: f64) -> Option<f64> {
        let mut bomb = Bomb::launched(self.hand, angle, speed, &self.settings);
        let mut was_above = self.hand.y <= target.y;
        for _ in 0..self.settings.flight_ticks() {
            bomb.advance(&self.settings, wind);
            let is_above = bomb.y < f64::from(target.y);
            if bomb.vy > 0.0 && !is_above {
                break;
            }
            was_above |= is_above;
        }
        was_above.then(|| bomb.x - f64::from(target.x))
    }

    /// The speed that takes a bomb to the target, with no ground in the way.
    pub fn speed_for(&self, angle: f64, target: Point, wind: f64) -> Option<f64> {
        let forward = if angle <= 90.0 { 1.0 } else { -1.0 };
        let is_enough = |speed: f64| {
            self.miss(angle, speed, target, wind)
                .is_some_and(|miss| miss * forward >= 0.0)
        };
        let mut low = 0.0;
        let mut high = f64::from(self.settings.max_speed);
        if !is_enough(high) {
            return None;
        }
        while high - low > 0.1 {
            let middle = low.midpoint(high);
            if is_enough(middle) {
                high = middle;
            } else {
                low = middle;
            }
        }
        Some(high)
    }

    pub fn landing(&self, angle: f64, speed: f64, wind: f64, stage: &Stage) -> Point {
        let mut bomb = Bomb::launched(self.hand, angle, speed, &self.settings);
        for _ in 0..self.settings.flight_ticks() {
            if let Some(contact) = bomb.sweep(&self.settings, wind, &stage.terrain, &stage.people) {
                return contact.at;
            }
            if bomb.y >= f64::from(self.water) {
                break;
            }
        }
        point(bomb.pixel().x, bomb.pixel().y.min(self.water))
    }
}

/// The colours that a landscape has mixed. They take the place of the city's in the palette.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MixedColors(pub Vec<Rgb>);

impl MixedColors {
    /// They count down, so that the dusk sky's entries, which come first, are the last to go.
    pub fn entry(nth: usize) -> u8 {
        FIRST_SPARE + (MOST_MIXED_COLORS - 1 - nth) as u8
    }

    /// The entry that has this colour or gets it. Once all are taken, the nearest.
    pub fn mix(&mut self, color: Rgb) -> u8 {
        if !self.0.contains(&color) && self.0.len() < MOST_MIXED_COLORS {
            self.0.push(color);
        }
        let mut palette = STANDARD;
        for (nth, mixed) in self.0.iter().enumerate() {
            if *mixed == color {
                return Self::entry(nth);
            }
            palette.0[usize::from(Self::entry(nth))] = *mixed;
        }
        // Colour 0 would be air, and the first grey is as black.
        match palette.nearest(color, usize::from(FIRST_SPARE) + MOST_MIXED_COLORS) {
            0 => 16,
            entry => entry,
        }
    }
}

/// What a hook draws on.
#[derive(Clone)]
pub struct Sheet {
    pub surface: Surface,
    /// `None` in a duel, whose city needs every spare entry.
    pub colors: Option<MixedColors>,
}

impl Sheet {
    pub fn new(paper: u8, colors: Option<MixedColors>) -> Self {
        Self {
            surface: Surface::filled(SCREEN_WIDTH, SCREEN_HEIGHT, paper),
            colors,
        }
    }
}
