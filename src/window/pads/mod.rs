//! Gamepads. They have a thread of their own, since opening a device can take many frames.

#[cfg_attr(target_os = "linux", path = "evdev.rs")]
#[cfg_attr(not(target_os = "linux"), path = "gilrs.rs")]
mod driver;

use crate::base::input::Event;
use std::{thread, time::Duration};

const LOOK_INTERVAL: Duration = Duration::from_millis(8);
const IDLE_INTERVAL: Duration = Duration::from_millis(500);

/// Tells of each change, until `send` says that nobody listens.
pub fn watch(send: impl Fn(Event) -> bool + Send + 'static) {
    let _ = thread::Builder::new().spawn(move || {
        let mut driver = driver::Driver::default();
        let mut known = Vec::new();
        loop {
            let plugged = driver.read();
            if plugged != known && !send(Event::Pads(plugged.clone())) {
                return;
            }
            known = plugged;
            thread::sleep(if known.is_empty() {
                IDLE_INTERVAL
            } else {
                LOOK_INTERVAL
            });
        }
    });
}
