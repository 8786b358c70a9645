//! The pads of Windows and macOS.

use crate::base::pad::{Pad, PadButton, PadId};
use gilrs::{Axis, Button, Gilrs};

pub struct Driver(Option<Gilrs>);

impl Default for Driver {
    fn default() -> Self {
        Self(Gilrs::new().ok())
    }
}

fn code(button: PadButton) -> Button {
    match button {
        PadButton::Left => Button::DPadLeft,
        PadButton::Right => Button::DPadRight,
        PadButton::Up => Button::DPadUp,
        PadButton::Down => Button::DPadDown,
        PadButton::A => Button::South,
        PadButton::B => Button::East,
        PadButton::X => Button::West,
        PadButton::Y => Button::North,
        PadButton::Start => Button::Start,
        PadButton::Back => Button::Select,
        PadButton::L => Button::LeftTrigger,
        PadButton::R => Button::RightTrigger,
    }
}

impl Driver {
    pub fn read(&mut self) -> Vec<(PadId, Pad)> {
        let Some(gilrs) = &mut self.0 else {
            return Vec::new();
        };
        // Taking the events brings the pads' states up to date.
        while gilrs.next_event().is_some() {}
        let states = gilrs.gamepads().map(|(id, pad)| {
            let is_down = |button: PadButton| pad.is_pressed(code(button));
            let state = Pad::new(
                is_down,
                pad.value(Axis::LeftStickX),
                -pad.value(Axis::LeftStickY),
            );
            (PadId::Device(id.into()), state)
        });
        states.collect()
    }
}
