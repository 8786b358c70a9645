//! Time, as a script sees it, and the time that its work really takes.

use crate::base::TICKS_PER_SECOND;
use std::{cell::Cell, rc::Rc, time::Duration};

/// Real time since some fixed moment. The front end provides it, and it only ever measures speed.
pub type Stopwatch = fn() -> Duration;

/// A stopwatch that stands still while the script waits. Its copies share the pauses.
#[derive(Clone, Default)]
pub struct WorkClock {
    stopwatch: Option<Stopwatch>,
    paused: Rc<Cell<Duration>>,
}

impl WorkClock {
    pub fn stopwatch(&self) -> Stopwatch {
        self.stopwatch.unwrap_or(|| Duration::ZERO)
    }
    pub fn new(stopwatch: Stopwatch) -> Self {
        Self {
            stopwatch: Some(stopwatch),
            paused: Rc::new(Cell::new(stopwatch())),
        }
    }

    /// With the pauses.
    pub fn real_time(&self) -> Duration {
        self.stopwatch
            .map_or(Duration::ZERO, |stopwatch| stopwatch())
    }

    pub fn now(&self) -> Duration {
        self.real_time().saturating_sub(self.paused.get())
    }

    pub fn pausing<T>(&self, wait: impl FnOnce() -> T) -> T {
        let before = self.now();
        let result = wait();
        self.paused
            .set(self.paused.get() + self.now().saturating_sub(before));
        result
    }
}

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
