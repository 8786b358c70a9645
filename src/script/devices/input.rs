//! The keys and the mouse, as a script sees them.

use crate::base::{
    geometry::Point,
    input::{Event, Key, Press},
};
use std::collections::VecDeque;

/// Input beyond this is dropped while a script reads none.
pub const MOST_WAITING: usize = 20_000;

#[derive(Default)]
pub struct Input {
    waiting: VecDeque<Event>,
    held: Vec<Key>,
    /// Pressed in the latest tick: a tap shorter than a tick still counts as held once.
    tapped: Vec<Key>,
    pub mouse: Point,
    is_button_held: bool,
    was_button_tapped: bool,
    /// Looks for input that found none, in this tick.
    pub empty_looks: u32,
}

impl Input {
    pub fn receive(&mut self, events: Vec<Event>) {
        self.tapped.clear();
        self.was_button_tapped = false;
        self.empty_looks = 0;
        for event in events {
            match event {
                Event::Press(press) if !press.repeat => {
                    self.held.retain(|key| *key != press.unshifted);
                    self.held.push(press.unshifted);
                    self.tapped.push(press.unshifted);
                }
                Event::Release(released) => self.held.retain(|key| *key != released.unshifted()),
                Event::FocusLost => {
                    self.held.clear();
                    self.is_button_held = false;
                }
                Event::MouseDown(at) => {
                    self.mouse = at;
                    self.is_button_held = true;
                    self.was_button_tapped = true;
                }
                Event::MouseUp(at) => {
                    self.mouse = at;
                    self.is_button_held = false;
                }
                Event::MouseMove(at) => self.mouse = at,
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

    pub fn is_held(&self, key: Key) -> bool {
        self.held.contains(&key.unshifted()) || self.tapped.contains(&key.unshifted())
    }

    pub fn is_button_down(&self) -> bool {
        self.is_button_held || self.was_button_tapped
    }

    pub fn take_unread(&mut self) -> Vec<Event> {
        self.waiting.drain(..).collect()
    }
}
