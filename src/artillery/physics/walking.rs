//! A few steps before the throw.

use crate::{
    artillery::{
        Match, Phase,
        seats::player::{PERSON_HEIGHT, STANDING_ROOM, rests_on, trunk},
    },
    base::geometry::Point,
};

/// In pixels, for each pixel across.
const HIGHEST_CLIMB: i32 = 4;
/// A walker stops before a deeper drop, so that no slip of a finger is deadly.
const DEEPEST_STEP: i32 = 12;
const TICKS_PER_STEP: u32 = 2;

impl Match {
    /// Where a step to the right (1) or the left (-1) would take the thrower.
    fn step_target(&self, direction: i32) -> Option<Point> {
        let from = self.thrower().at;
        let fits =
            |at: &Point| STANDING_ROOM.contains(*at) && self.field.terrain.is_clear(trunk(*at));
        let to = (0..=HIGHEST_CLIMB)
            .map(|rise| from.moved(direction, -rise))
            .find(fits)?;
        let mut landings = (0..=DEEPEST_STEP).map(|drop| to.moved(0, drop));
        let landing = landings.find(|&at| rests_on(&self.field.terrain, trunk(at)))?;
        (landing.y + PERSON_HEIGHT <= self.field.landscape.water).then_some(to)
    }

    pub fn can_walk(&self, pixels: i32) -> bool {
        pixels != 0 && self.steps > 0 && self.step_target(pixels.signum()).is_some()
    }

    pub fn start_walking(&mut self, pixels: i32) {
        if self.can_walk(pixels) {
            let pixels = pixels.clamp(-self.steps, self.steps);
            self.phase = Phase::Walking { pixels, ticks: 0 };
        }
    }

    /// One tick of a walk. Gives the pixels that are left of it.
    pub fn walk(&mut self, pixels: i32, ticks: u32) -> i32 {
        if pixels == 0 || self.steps == 0 || self.thrower().is_out() {
            return 0;
        }
        if !ticks.is_multiple_of(TICKS_PER_STEP) || !self.is_standing(self.thrower()) {
            return pixels;
        }
        let Some(to) = self.step_target(pixels.signum()) else {
            return 0;
        };
        self.player_mut(self.turn).at = to;
        self.steps -= 1;
        pixels - pixels.signum()
    }
}
