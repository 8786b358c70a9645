//! From the page's messages about keys and the pointer to our events.

use super::messages::{Chord, Input, PadReading, Spot, TouchPhase};
use crate::base::{
    geometry::{Point, point},
    input::{Event, Key, Modifier, Press, Touch},
    pad::{Pad, PadButton, PadId},
};

fn press(chord: &Chord, is_repeat: bool) -> Option<Press> {
    let key = Key::from_name(&chord.name)?;
    let mut press = Press::held_with(key, chord.ctrl, chord.alt, chord.shift);
    press.repeat = is_repeat;
    if chord.is_dotless {
        press.unshifted = Key::Char('ı');
    }
    Some(press)
}

fn pad(reading: &PadReading) -> (PadId, Pad) {
    let is_down = |button: PadButton| {
        reading
            .buttons
            .iter()
            .any(|name| PadButton::from_name(name) == Some(button))
    };
    (
        PadId::Device(reading.number),
        Pad::new(is_down, reading.x, reading.y),
    )
}

fn pixel(at: Spot) -> Point {
    point(at.x, at.y)
}

/// `None` for a key that Bomba has no name for.
pub fn event(input: Input) -> Option<Event> {
    Some(match input {
        Input::Press { chord, is_repeat } => Event::Press(press(&chord, is_repeat)?),
        Input::Release { chord } => Event::Release(press(&chord, false)?.unshifted),
        Input::Shift { is_down } => Event::Modifier(Modifier::Shift, is_down),
        Input::Ctrl { is_down } => Event::Modifier(Modifier::Ctrl, is_down),
        Input::Paste { text } => Event::Paste(text),
        Input::MouseMove { at } => Event::MouseMove(pixel(at)),
        Input::LeftButton { at, is_down: true } => Event::MouseDown(pixel(at)),
        Input::LeftButton { at, is_down: false } => Event::MouseUp(pixel(at)),
        Input::RightButton { is_down } => Event::RightButton(is_down),
        Input::Touch { phase, at } => {
            let touch = match phase {
                TouchPhase::Down => Touch::Down,
                TouchPhase::Move => Touch::Move,
                TouchPhase::Up => Touch::Up,
                TouchPhase::Cancel => Touch::Cancel,
            };
            Event::Touch(touch, pixel(at))
        }
        Input::Pads { pads } => Event::Pads(pads.iter().map(pad).collect()),
        Input::Wheel { lines } => Event::Wheel(lines),
        Input::Focus { has_focus: true } => Event::FocusGained,
        Input::Focus { has_focus: false } => Event::FocusLost,
    })
}
