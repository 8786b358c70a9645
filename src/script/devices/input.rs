//! The keys and the mouse, as a script sees them.

use crate::base::{
    geometry::Point,
    input::{Chord, Event, Key, Modifier, Press},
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

    pub fn receive(&mut self, events: Vec<Event>) {
        self.tapped.clear();
        self.empty_looks = 0;
        for event in events {
            match event {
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
                Event::FocusLost => self.held.clear(),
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
