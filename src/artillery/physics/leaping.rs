//! People in the air: jumps, and pushes from blasts and scripts.

use crate::{
    artillery::{Leap, Match, MatchEvent, Phase, Side, seats::player::STANDING_ROOM},
    base::{TICKS_PER_SECOND, geometry::Point},
};

const TICK_SECONDS: f64 = 1.0 / TICKS_PER_SECOND as f64;
/// People fall faster than bombs, or a jump would look like floating.
const WEIGHT: f64 = 2.5;
/// A landing hurts as a fall does that ends as fast under this gravity, which is the stock battle's.
const USUAL_GRAVITY: f64 = 250.0;
/// On the level, this is 14 pixels up and 16 across.
const JUMP: (f64, f64) = (24.0, -85.0);
pub const STEPS_PER_JUMP: i32 = 12;
/// The share of its speed that a slide keeps at each tick, and the speed at which it stops.
const GRIP: f64 = 0.8;
const SLOWEST_SLIDE: f64 = 20.0;
/// A bump of so many pixels does not stop a leap.
const HIGHEST_BUMP: i32 = 2;

/// Takes the whole pixels out of a distance.
fn whole_pixels(rest: &mut f64, speed: f64) -> i32 {
    *rest += speed * TICK_SECONDS;
    let pixels = rest.trunc();
    *rest -= pixels;
    pixels as i32
}

impl Match {
    pub fn can_jump(&self) -> bool {
        self.level.has_game_modes() && self.is_battle() && self.steps >= STEPS_PER_JUMP
    }

    pub fn jump(&mut self, direction: i32) {
        if self.can_jump() {
            self.steps -= STEPS_PER_JUMP;
            self.push(self.turn, JUMP.0 * f64::from(direction.signum()), JUMP.1);
            self.phase = Phase::Walking {
                pixels: 0,
                ticks: 0,
            };
            self.reports.add(MatchEvent::Jumped);
        }
    }

    /// Adds to a person's velocity.
    pub fn push(&mut self, side: Side, vx: f64, vy: f64) {
        let leap = self.player_mut(side).leap.get_or_insert_default();
        leap.vx = (leap.vx + vx).clamp(-Leap::FASTEST, Leap::FASTEST);
        leap.vy = (leap.vy + vy).clamp(-Leap::FASTEST, Leap::FASTEST);
    }

    fn has_room(&self, at: Point) -> bool {
        STANDING_ROOM.contains(at) && self.field.terrain.is_clear(self.footprint(at))
    }

    /// One tick of a leap. On the tick of a landing, it gives the height of a fall as hard.
    pub(super) fn fly_person(&mut self, side: Side, mut leap: Leap) -> Option<i32> {
        let mut at = self.player(side).at;
        leap.vy = (leap.vy + self.settings.gravity * WEIGHT * TICK_SECONDS).min(Leap::FASTEST);
        let across = whole_pixels(&mut leap.rest_x, leap.vx);
        for _ in 0..across.abs() {
            let mut places = (0..=HIGHEST_BUMP).map(|rise| at.moved(across.signum(), -rise));
            match places.find(|&place| self.has_room(place)) {
                Some(place) => at = place,
                None if leap.vy < 0.0 => break,
                None => leap.vx = 0.0,
            }
        }
        let down = whole_pixels(&mut leap.rest_y, leap.vy);
        for _ in 0..down.abs() {
            if self.has_room(at.moved(0, down.signum())) {
                at.y += down.signum();
            } else {
                leap.vy = leap.vy.max(0.0);
            }
        }
        let has_landed = leap.vy >= 0.0 && !self.has_room(at.moved(0, 1));
        let height = (leap.vy * leap.vy / (2.0 * USUAL_GRAVITY)) as i32;
        if has_landed {
            leap = Leap {
                vx: leap.vx * GRIP,
                vy: 0.0,
                rest_y: 0.0,
                ..leap
            };
        }
        let player = self.player_mut(side);
        player.at = at;
        player.leap = (!has_landed || leap.vx.abs() >= SLOWEST_SLIDE).then_some(leap);
        has_landed.then_some(height)
    }
}
