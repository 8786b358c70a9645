//! Linux's pads, from `/dev/input`.

use crate::base::pad::{Pad, PadButton, PadId};
use evdev::{AbsoluteAxisCode as Axis, Device, KeyCode};
use std::{
    collections::BTreeMap,
    fs,
    path::PathBuf,
    time::{Duration, Instant},
};

const SEARCH_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Driver {
    /// Each device that has been opened, with its number if it is a pad.
    seen: BTreeMap<PathBuf, Option<(usize, Device)>>,
    pads_found: usize,
    last_search: Option<Instant>,
}

/// The codes that may stand for it: a gamepad's, and those of a cheap pad that calls itself a joystick.
fn codes(button: PadButton) -> &'static [KeyCode] {
    match button {
        PadButton::Left => &[KeyCode::BTN_DPAD_LEFT],
        PadButton::Right => &[KeyCode::BTN_DPAD_RIGHT],
        PadButton::Up => &[KeyCode::BTN_DPAD_UP],
        PadButton::Down => &[KeyCode::BTN_DPAD_DOWN],
        PadButton::A => &[KeyCode::BTN_SOUTH, KeyCode::BTN_THUMB2],
        PadButton::B => &[KeyCode::BTN_EAST, KeyCode::BTN_THUMB],
        // Xbox pads send these two the other way round from what the names say.
        PadButton::X => &[KeyCode::BTN_NORTH, KeyCode::BTN_TOP],
        PadButton::Y => &[KeyCode::BTN_WEST, KeyCode::BTN_TRIGGER],
        PadButton::Start => &[KeyCode::BTN_START, KeyCode::BTN_BASE4],
        PadButton::Back => &[KeyCode::BTN_SELECT, KeyCode::BTN_BASE3],
        PadButton::L => &[KeyCode::BTN_TL, KeyCode::BTN_TOP2],
        PadButton::R => &[KeyCode::BTN_TR, KeyCode::BTN_PINKIE],
    }
}

fn is_pad(device: &Device) -> bool {
    device
        .supported_keys()
        .is_some_and(|keys| codes(PadButton::A).iter().any(|&code| keys.contains(code)))
}

/// `None` once it is unplugged.
fn state_of(device: &Device) -> Option<Pad> {
    let keys = device.get_key_state().ok()?;
    let axes: Vec<_> = device.get_absinfo().into_iter().flatten().collect();
    let tilt = |wanted: Axis| {
        let found = axes
            .iter()
            .find(|(axis, range)| *axis == wanted && range.maximum() > range.minimum());
        found.map_or(0.0, |(_, range)| {
            let [least, now, most] =
                [range.minimum(), range.value(), range.maximum()].map(|number| number as f32);
            2.0 * (now - least) / (most - least) - 1.0
        })
    };
    // Most pads report their cross as two more axes.
    let is_on_cross = |button: PadButton| match button {
        PadButton::Left => tilt(Axis::ABS_HAT0X) < -0.5,
        PadButton::Right => tilt(Axis::ABS_HAT0X) > 0.5,
        PadButton::Up => tilt(Axis::ABS_HAT0Y) < -0.5,
        PadButton::Down => tilt(Axis::ABS_HAT0Y) > 0.5,
        _ => false,
    };
    let is_down = |button: PadButton| {
        is_on_cross(button) || codes(button).iter().any(|&code| keys.contains(code))
    };
    Some(Pad::new(is_down, tilt(Axis::ABS_X), tilt(Axis::ABS_Y)))
}

impl Driver {
    /// A new device may be opened only a moment after it appears, so one that refuses is tried again.
    fn search(&mut self) {
        self.last_search = Some(Instant::now());
        self.seen.retain(|path, _| path.exists());
        for entry in fs::read_dir("/dev/input").into_iter().flatten().flatten() {
            let is_new = entry.file_name().to_string_lossy().starts_with("event")
                && !self.seen.contains_key(&entry.path());
            if is_new && let Ok(device) = Device::open(entry.path()) {
                self.pads_found += usize::from(is_pad(&device));
                self.seen.insert(
                    entry.path(),
                    is_pad(&device).then_some((self.pads_found, device)),
                );
            }
        }
    }

    pub fn read(&mut self) -> Vec<(PadId, Pad)> {
        if self
            .last_search
            .is_none_or(|last| last.elapsed() >= SEARCH_INTERVAL)
        {
            self.search();
        }
        let mut plugged = Vec::new();
        self.seen.retain(|_, pad| {
            let Some((number, device)) = pad else {
                return true;
            };
            let state = state_of(device);
            plugged.extend(state.map(|state| (PadId::Device(*number), state)));
            state.is_some()
        });
        plugged
    }
}
