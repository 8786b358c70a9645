//! The keys, the mouse and the pads, as a script sees them.

use crate::base::{
    geometry::Point,
    input::{Chord, Event, Key, Modifier, Press},
    pad::{MOST_PADS, Pad, PadButton},
};
use std::collections::VecDeque;

/// Input beyond this is dropped while a script reads none.
pub const MOST_WAITING: usize = 20_000;

/// Whatever can be held down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Button {
    Key(Key),
    Modifier(Modifier),
    LeftMouse,
    RightMouse,
    Pad(usize, PadButton),
}

const FRAMES_BEFORE_REPEAT: u32 = 18;
const FRAMES_BETWEEN_REPEATS: u32 = 4;

/// What a pad's button presses in a script that knows nothing of pads.
fn key_for(button: PadButton) -> Option<Key> {
    Some(match button {
        PadButton::Left => Key::Left,
        PadButton::Right => Key::Right,
        PadButton::Up => Key::Up,
        PadButton::Down => Key::Down,
        PadButton::A => Key::Char(' '),
        PadButton::Start => Key::Enter,
        PadButton::Back => Key::Esc,
        _ => return None,
    })
}

/// What went down in a stretch of time, and how far the wheel turned.
#[derive(Default)]
struct News {
    pressed: Vec<Button>,
    /// The modifiers that those keys came with, which may be up again by the frame's turn.
    modifiers: Vec<Modifier>,
    wheel: i32,
}

#[derive(Default)]
pub struct Input {
    waiting: VecDeque<Event>,
    held: Vec<Button>,
    /// Pressed in the latest tick: a tap shorter than a tick still counts as held once.
    tapped: Vec<Button>,
    /// A frame may take several ticks, so its news is gathered until the next begins.
    next_frame: News,
    this_frame: News,
    /// For how many frames each button has been held.
    held_frames: Vec<(Button, u32)>,
    pub pads: [Pad; MOST_PADS],
    /// It has asked about a pad. From then on, only Back is a key too.
    pub knows_pads: bool,
    /// It waits in a menu, where the buttons are always keys.
    pub is_in_menu: bool,
    pub mouse: Point,
    /// Looks for input that found none, in this tick.
    pub empty_looks: u32,
}

impl Input {
    fn set(&mut self, button: Button, is_down: bool) {
        self.held.retain(|held| *held != button);
        if is_down {
            self.held.push(button);
            self.tapped.push(button);
            if !self.next_frame.pressed.contains(&button) {
                self.next_frame.pressed.push(button);
            }
        }
    }

    fn take_pad(&mut self, player: usize, pad: Pad) {
        let before = std::mem::replace(&mut self.pads[player], pad);
        for (button, is_down) in pad.changes_since(before) {
            self.set(Button::Pad(player, button), is_down);
            let is_key = !self.knows_pads || self.is_in_menu || button == PadButton::Back;
            match key_for(button) {
                Some(key) if !is_down => self.take(Event::Release(key)),
                Some(key) if is_key => self.take(Event::Press(Press::plain(key))),
                _ => {}
            }
        }
    }

    pub fn receive(&mut self, events: Vec<Event>) {
        self.tapped.clear();
        self.empty_looks = 0;
        events.into_iter().for_each(|event| self.take(event));
    }

    fn take(&mut self, event: Event) {
        match event {
            Event::Pad(player, pad) => self.take_pad(player, pad),
            Event::Press(press) if !press.repeat => {
                self.set(Button::Key(press.unshifted), true);
                let chord = [
                    (Modifier::Shift, press.shift),
                    (Modifier::Ctrl, press.chord == Chord::Ctrl),
                ];
                for (modifier, _) in chord.into_iter().filter(|&(_, is_down)| is_down) {
                    self.tapped.push(Button::Modifier(modifier));
                    if !self.next_frame.modifiers.contains(&modifier) {
                        self.next_frame.modifiers.push(modifier);
                    }
                }
            }
            Event::Release(key) => self.set(Button::Key(key.unshifted()), false),
            Event::Modifier(modifier, is_down) => self.set(Button::Modifier(modifier), is_down),
            Event::RightButton(is_down) => self.set(Button::RightMouse, is_down),
            Event::FocusLost => {
                self.held.clear();
                self.pads = Default::default();
            }
            Event::MouseDown(at) | Event::MouseUp(at) => {
                self.mouse = at;
                self.set(Button::LeftMouse, event == Event::MouseDown(at));
            }
            Event::MouseMove(at) => self.mouse = at,
            Event::Wheel(lines) => {
                self.next_frame.wheel = self.next_frame.wheel.saturating_add(lines)
            }
            _ => {}
        }
        let is_kept = matches!(
            event,
            Event::Press(_) | Event::Paste(_) | Event::Line(_) | Event::MouseDown(_)
        );
        if is_kept && self.waiting.len() < MOST_WAITING {
            self.waiting.push_back(event);
        }
    }

    pub fn next_event(&mut self) -> Option<Event> {
        self.waiting.pop_front()
    }

    /// The next key, left in place. Clicks before it are dropped, and text is spelled out as keys.
    pub fn peek_key(&mut self) -> Option<Key> {
        loop {
            let (text, ending) = match self.waiting.pop_front()? {
                Event::Press(press) => {
                    self.waiting.push_front(Event::Press(press));
                    return Some(press.key);
                }
                Event::Paste(text) => (text, None),
                Event::Line(text) => (text, Some(Key::Enter)),
                _ => continue,
            };
            let keys: Vec<Key> = text
                .chars()
                .take(MOST_WAITING)
                .map(Key::Char)
                .chain(ending)
                .collect();
            keys.into_iter()
                .rev()
                .for_each(|key| self.waiting.push_front(Event::Press(Press::plain(key))));
        }
    }

    pub fn is_held(&self, button: Button) -> bool {
        let came_with_a_key = match button {
            Button::Modifier(modifier) => self.this_frame.modifiers.contains(&modifier),
            _ => false,
        };
        self.held.contains(&button) || self.tapped.contains(&button) || came_with_a_key
    }

    pub fn begin_frame(&mut self) {
        self.this_frame = std::mem::take(&mut self.next_frame);
        let frames = |&button: &Button| {
            let earlier = self
                .held_frames
                .iter()
                .find(|(held, _)| *held == button && !self.was_hit(button));
            (
                button,
                earlier.map_or(0, |(_, frames)| frames.saturating_add(1)),
            )
        };
        self.held_frames = self.held.iter().map(frames).collect();
    }

    /// By frames, and not by the system's own repeat, so that it is the same on every machine.
    pub fn was_hit_or_repeats(&self, button: Button) -> bool {
        let repeats = |&(held, frames): &(Button, u32)| {
            let late = frames.checked_sub(FRAMES_BEFORE_REPEAT);
            held == button && late.is_some_and(|late| late.is_multiple_of(FRAMES_BETWEEN_REPEATS))
        };
        self.was_hit(button) || self.held_frames.iter().any(repeats)
    }

    /// Ends the frame's news, for a function that has used it up.
    pub fn forget_hits(&mut self) {
        self.this_frame = News::default();
        self.next_frame = News::default();
    }

    pub fn was_hit(&self, button: Button) -> bool {
        self.this_frame.pressed.contains(&button)
    }

    pub fn wheel(&self) -> i32 {
        self.this_frame.wheel
    }

    pub fn take_unread(&mut self) -> Vec<Event> {
        self.waiting.drain(..).collect()
    }
}
