//! Time, as a script sees it: what the latest tick told it.

use crate::base::TICKS_PER_SECOND;

#[derive(Default)]
pub struct TickClock {
    /// The latest tick's number.
    pub tick: u64,
    /// The part of a tick that `delay` has been asked for and has not waited yet.
    owed_ticks: f64,
}

impl TickClock {
    pub fn millis(&self) -> u64 {
        self.tick * 1000 / u64::from(TICKS_PER_SECOND)
    }

    /// How many ticks to wait. Short waits add up, so `delay(1)` in a loop takes a millisecond
    /// each time and not a whole tick.
    pub fn ticks_for(&mut self, seconds: f64) -> u64 {
        let asked = seconds.clamp(0.0, 1e9) * f64::from(TICKS_PER_SECOND);
        // The tiny extra keeps a whole number of ticks from rounding down.
        let ticks = self.owed_ticks + asked + 1e-9;
        self.owed_ticks = ticks.fract();
        ticks as u64
    }
}
