//! The keys that the `control` hook is told of.

use crate::{
    artillery::Keys,
    base::input::{Event, Key},
};

#[derive(Default)]
pub struct HeldKeys {
    down: Keys,
    /// A tap that ends before the next tick still counts in it.
    tapped: Keys,
}

fn name_of(key: Key) -> String {
    match key {
        Key::Enter | Key::Char(' ') => "fire".into(),
        _ => key.name(),
    }
}

impl HeldKeys {
    pub fn press(&mut self, event: &Event) {
        if let Some(key) = event.key().filter(|_| !event.is_repeat()) {
            self.down.set(&name_of(key), true);
            self.tapped.set(&name_of(key), true);
        }
    }

    pub fn release(&mut self, key: Key) {
        self.down.set(&name_of(key), false);
    }

    /// For one tick.
    pub fn take(&mut self) -> Keys {
        Keys::from_bits(self.down.bits() | std::mem::take(&mut self.tapped).bits())
    }
}
