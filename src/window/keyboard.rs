//! From winit's key events to ours, on any layout.

use crate::base::input::{Event, Key, Press};
use winit::{
    event::KeyEvent,
    keyboard::{Key as Logical, ModifiersState, NamedKey, PhysicalKey},
};

const NAMED: [(NamedKey, Key); 26] = [
    (NamedKey::ArrowUp, Key::Up),
    (NamedKey::ArrowDown, Key::Down),
    (NamedKey::ArrowLeft, Key::Left),
    (NamedKey::ArrowRight, Key::Right),
    (NamedKey::Enter, Key::Enter),
    (NamedKey::Escape, Key::Esc),
    (NamedKey::Tab, Key::Tab),
    (NamedKey::Space, Key::Char(' ')),
    (NamedKey::Backspace, Key::Backspace),
    (NamedKey::Delete, Key::Delete),
    (NamedKey::Home, Key::Home),
    (NamedKey::End, Key::End),
    (NamedKey::PageUp, Key::PageUp),
    (NamedKey::PageDown, Key::PageDown),
    (NamedKey::F1, Key::F(1)),
    (NamedKey::F2, Key::F(2)),
    (NamedKey::F3, Key::F(3)),
    (NamedKey::F4, Key::F(4)),
    (NamedKey::F5, Key::F(5)),
    (NamedKey::F6, Key::F(6)),
    (NamedKey::F7, Key::F(7)),
    (NamedKey::F8, Key::F(8)),
    (NamedKey::F9, Key::F(9)),
    (NamedKey::F10, Key::F(10)),
    (NamedKey::F11, Key::F(11)),
    (NamedKey::F12, Key::F(12)),
];

#[derive(Default)]
pub struct Keyboard {
    pub modifiers: ModifiersState,
    /// What each held key meant when it went down, since the modifiers may change before it comes
    /// up.
    held: Vec<(PhysicalKey, Key)>,
}

/// `text` is what the key types, with any dead key before it worked in.
fn presses(logical: &Logical, text: Option<&str>, modifiers: ModifiersState) -> Vec<Press> {
    let is_mac = cfg!(target_os = "macos");
    let typed = text.filter(|text| !text.contains(char::is_control));
    let keys: Vec<Key> = match (logical, typed) {
        (
            Logical::Named(NamedKey::Space) | Logical::Character(_) | Logical::Dead(_),
            Some(typed),
        ) => typed.chars().map(Key::Char).collect(),
        (Logical::Named(named), _) => NAMED
            .iter()
            .filter(|(known, _)| known == named)
            .map(|&(_, key)| key)
            .collect(),
        // With no text and no Ctrl, the key is in the middle of a dead-key sequence.
        (Logical::Character(letters), None)
            if !modifiers.difference(ModifiersState::SHIFT).is_empty() =>
        {
            letters.chars().map(Key::Char).collect()
        }
        _ => Vec::new(),
    };
    let press = |key: Key| {
        // A Mac types with Option where others use AltGr, and takes its shortcuts with Command.
        let alt = modifiers.alt_key() && !(is_mac && matches!(key, Key::Char(_)));
        Press::held_with(
            key,
            modifiers.control_key() || (is_mac && modifiers.super_key()),
            alt,
            modifiers.shift_key(),
        )
    };
    keys.into_iter().map(press).collect()
}

impl Keyboard {
    pub fn translate(&mut self, event: &KeyEvent) -> Vec<Event> {
        let was_held: Vec<Key> = self
            .held
            .extract_if(.., |(physical, _)| *physical == event.physical_key)
            .map(|(_, key)| key)
            .collect();
        if !event.state.is_pressed() {
            return was_held.into_iter().map(Event::Release).collect();
        }
        let presses = presses(&event.logical_key, event.text.as_deref(), self.modifiers);
        self.held
            .extend(presses.iter().map(|press| (event.physical_key, press.key)));
        presses
            .into_iter()
            .map(|press| {
                Event::Press(Press {
                    repeat: event.repeat || !was_held.is_empty(),
                    ..press
                })
            })
            .collect()
    }

    pub fn release_all(&mut self) -> Vec<Event> {
        self.held
            .drain(..)
            .map(|(_, key)| Event::Release(key))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(name: &str) -> Vec<Press> {
        vec![Press::from_name(name).unwrap()]
    }

    #[test]
    fn what_a_key_types_is_what_arrives() {
        let none = ModifiersState::empty();
        let ctrl = ModifiersState::CONTROL;
        let letter = |text: &str| Logical::Character(text.into());
        assert_eq!(
            presses(&letter("{"), Some("{"), ctrl | ModifiersState::ALT),
            named("{"),
            "AltGr as Windows sends it"
        );
        assert_eq!(presses(&Logical::Dead(Some('^')), None, none), []);
        assert_eq!(presses(&letter("a"), Some("â"), none), named("â"));
        assert_eq!(
            presses(&Logical::Named(NamedKey::Space), Some("^"), none),
            named("^")
        );
        assert_eq!(presses(&letter("c"), Some("\u{3}"), ctrl), named("ctrl+c"));
        assert_eq!(
            presses(&Logical::Named(NamedKey::Enter), Some("\r"), none),
            named("enter")
        );
    }
}
