//! The real program in a real window. `.ci/run` installs what these need. Run them with
//! `cargo test --test window -- --ignored --test-threads 1`.
#![cfg(target_os = "linux")]

mod desktop;
mod sound;
mod wayland;
mod x11;

use std::{
    process::Child,
    thread::sleep,
    time::{Duration, Instant},
};

/// Ends the process when the test does.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

#[track_caller]
fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(
            start.elapsed() < Duration::from_secs(90),
            "it never happened that {what}"
        );
        sleep(Duration::from_millis(50));
    }
}
