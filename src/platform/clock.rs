//! The real clock, and a simulated one.

use crate::base::{
    TICKS_PER_SECOND,
    clock::{Clock, Moment},
    message::message,
    problem::Problem,
};
use jiff::{Timestamp, ZonedDateTime};

pub fn now() -> Moment {
    let now = ZonedDateTime::now();
    Moment {
        unix_millis: now.timestamp().as_millisecond(),
        utc_offset_seconds: now.offset().seconds(),
    }
}

/// Where `BOMBA_CLOCK` starts a headless run's clock. The local time is then UTC.
pub fn fixed_time() -> Result<Option<Moment>, Problem> {
    let Ok(text) = std::env::var("BOMBA_CLOCK") else {
        return Ok(None);
    };
    let time: Timestamp = text.parse().map_err(|_| {
        message!(
            "BOMBA_CLOCK must look like 2030-01-31T12:00:00Z, not '{text}'",
            "BOMBA_CLOCK 2030-01-31T12:00:00Z gibi olmalı; '{text}' olamaz"
        )
    })?;
    Ok(Some(Moment {
        unix_millis: time.as_millisecond(),
        utc_offset_seconds: 0,
    }))
}

/// A wall clock that moves only with the ticks.
pub struct SimulatedClock {
    start: Moment,
    ticks: i64,
    /// With `BOMBA_CLOCK`, files are stamped with the simulated time too, so that a run repeats
    /// exactly.
    is_fixed: bool,
}

impl SimulatedClock {
    pub fn new(fixed: Option<Moment>) -> Self {
        Self {
            start: fixed.unwrap_or_else(self::now),
            ticks: 0,
            is_fixed: fixed.is_some(),
        }
    }

    pub fn advance(&mut self) -> Clock {
        let now = self
            .start
            .plus_millis(self.ticks * 1000 / i64::from(TICKS_PER_SECOND));
        self.ticks += 1;
        Clock {
            now,
            stamp: if self.is_fixed { now } else { self::now() },
        }
    }
}
