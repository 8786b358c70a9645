//! A moment on the wall clock. The front ends read the real clock; everything else is told the
//! time.

use jiff::{Timestamp, civil::DateTime, tz::Offset};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub unix_millis: i64,
    pub utc_offset_seconds: i32,
}

impl Moment {
    pub fn plus_millis(self, millis: i64) -> Self {
        Self {
            unix_millis: self.unix_millis.saturating_add(millis),
            ..self
        }
    }

    /// Whole seconds from here to `later`, rounded up and never negative.
    pub fn seconds_until(self, later: Self) -> i64 {
        (later.unix_millis.saturating_sub(self.unix_millis).max(0) as u64).div_ceil(1000) as i64
    }

    pub fn local(self) -> DateTime {
        let offset = Offset::from_seconds(self.utc_offset_seconds).unwrap_or(Offset::UTC);
        offset.to_datetime(Timestamp::from_millisecond(self.unix_millis).unwrap_or_default())
    }

    /// The local time, through a `strftime` pattern.
    pub fn format(self, pattern: &str) -> String {
        self.local().strftime(pattern).to_string()
    }

    /// A file name that sorts by time.
    pub fn file_stem(self) -> String {
        self.format("%Y-%m-%d-%H%M%S")
    }
}

/// The time as a front end reports it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// What scripts and the shutdown timer see. A headless run simulates it.
    pub now: Moment,
    /// What files are stamped with, so that their order holds from one run to the next.
    pub stamp: Moment,
}
