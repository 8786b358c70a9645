//! The arrow keys: one step for a tap, and a repeat that speeds up while one is held.

use crate::base::input::{Event, Key};

/// A change of the angle in degrees, and a change of the speed.
pub type Adjustment = (i32, i32);

fn step(key: Key) -> Option<Adjustment> {
    match key {
        Key::Up => Some((0, 1)),
        Key::Down => Some((0, -1)),
        Key::Left => Some((1, 0)),
        Key::Right => Some((-1, 0)),
        _ => None,
    }
}

/// The repeat counts ticks, not the system's own repeats, so it is the same on every machine.
#[derive(Default)]
pub struct Controls {
    /// Each held key, with the ticks since it went down.
    held: Vec<(Key, u32)>,
}

impl Controls {
    pub fn press(&mut self, event: &Event) -> Option<Adjustment> {
        if event.is_repeat() {
            return None;
        }
        let key = event.key()?;
        let adjustment = step(key)?;
        self.release(key);
        self.held.push((key, 0));
        Some(adjustment)
    }

    pub fn release(&mut self, key: Key) {
        self.held.retain(|(held, _)| *held != key);
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }

    pub fn tick(&mut self) -> impl Iterator<Item = Adjustment> {
        self.held.iter_mut().filter_map(|(key, ticks)| {
            *ticks = ticks.saturating_add(1);
            let period = match *ticks {
                0..18 => return None,
                18..48 => 6,
                48..78 => 3,
                _ => 1,
            };
            let is_due = *ticks % period == 0;
            if is_due { step(*key) } else { None }
        })
    }
}
