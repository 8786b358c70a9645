//! The real clock and the standard streams, for both front ends and the command line.

use crate::base::{clock::Moment, message::message, problem::Problem};
use jiff::{Timestamp, ZonedDateTime};
use std::{
    io::{self, Write},
    sync::Mutex,
};

static LAST_PANIC_PLACE: Mutex<String> = Mutex::new(String::new());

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

/// False once the reader has gone. Unlike `print!`, it never panics.
pub fn print(text: &str) -> bool {
    !io::stdout()
        .write_all(text.as_bytes())
        .is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

pub fn flush() {
    // There is nowhere left to tell of a failure here, or in `warn`.
    let _ = io::stdout().flush();
}

pub fn warn(line: &str) {
    flush();
    let _ = writeln!(io::stderr(), "{line}");
}

/// Panics are caught and told in the user's terms, so the hook only notes where they were.
pub fn quiet_panics() {
    std::panic::set_hook(Box::new(|panic| {
        if let (Ok(mut place), Some(location)) = (LAST_PANIC_PLACE.lock(), panic.location()) {
            *place = location.to_string();
        }
    }));
}

pub fn last_panic_place() -> String {
    LAST_PANIC_PLACE
        .lock()
        .map(|place| place.clone())
        .unwrap_or_default()
}
