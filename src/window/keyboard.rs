//! From winit's key events to ours, on any layout.

use crate::base::input::{Event, Key, Modifier, Press};
use winit::{
    event::KeyEvent,
    keyboard::{Key as Logical, ModifiersState, NamedKey, PhysicalKey},
    platform::modifier_supplement::KeyEventExtModifierSupplement,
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
    modifiers: ModifiersState,
    /// What each held key meant when it went down, since the modifiers may change before it comes
    /// up.
    held: Vec<(PhysicalKey, Key)>,
}

/// `text` is what the key types, with any dead key before it worked in.
fn presses_of(logical: &Logical, text: Option<&str>, modifiers: ModifiersState) -> Vec<Press> {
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

/// Text that an input method has put together, as keys that go down and up at once.
pub fn taps(text: &str) -> impl Iterator<Item = Event> {
    let keys = text.chars().map(Key::Char);
    keys.flat_map(|key| [Event::Press(Press::plain(key)), Event::Release(key)])
}

impl Keyboard {
    pub fn set_modifiers(&mut self, now: ModifiersState) -> Vec<Event> {
        // Windows sends AltGr as Ctrl and Alt.
        let held =
            |state: ModifiersState| [state.shift_key(), state.control_key() && !state.alt_key()];
        let before = held(std::mem::replace(&mut self.modifiers, now));
        let mut events = Vec::new();
        for (index, modifier) in [Modifier::Shift, Modifier::Ctrl].into_iter().enumerate() {
            if held(now)[index] != before[index] {
                events.push(Event::Modifier(modifier, held(now)[index]));
            }
        }
        events
    }

    pub fn translate(&mut self, event: &KeyEvent) -> Vec<Event> {
        let mut presses = Vec::new();
        if event.state.is_pressed() {
            presses = presses_of(&event.logical_key, event.text.as_deref(), self.modifiers);
        }
        if event.key_without_modifiers() == Logical::Character("ı".into()) {
            for press in presses
                .iter_mut()
                .filter(|press| press.key == Key::Char('I'))
            {
                press.unshifted = Key::Char('ı');
            }
        }
        self.change(event.physical_key, presses, event.repeat)
    }

    /// `presses` is what the key means now: nothing, once it is up.
    fn change(&mut self, physical: PhysicalKey, presses: Vec<Press>, repeat: bool) -> Vec<Event> {
        let taken = self.held.extract_if(.., |(held, _)| *held == physical);
        let was_held: Vec<Key> = taken.map(|(_, key)| key).collect();
        let mut events = Vec::new();
        // A key that repeats can change its meaning, as `!` becomes `1` when Shift comes up.
        for &key in &was_held {
            if presses.iter().all(|press| press.unshifted != key) {
                events.push(Event::Release(key));
            }
        }
        for mut press in presses {
            press.repeat = repeat || !was_held.is_empty();
            self.held.push((physical, press.unshifted));
            events.push(Event::Press(press));
        }
        events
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
    fn a_key_that_changes_its_meaning_lets_the_old_one_go() {
        let mut keyboard = Keyboard::default();
        let one = PhysicalKey::Code(winit::keyboard::KeyCode::Digit1);
        keyboard.change(one, named("!"), false);
        let events = keyboard.change(one, named("1"), true);
        assert_eq!(events[0], Event::Release(Key::Char('!')));
        assert_eq!(
            keyboard.change(one, Vec::new(), false),
            [Event::Release(Key::Char('1'))]
        );
    }

    #[test]
    fn what_a_key_types_is_what_arrives() {
        let none = ModifiersState::empty();
        let ctrl = ModifiersState::CONTROL;
        let letter = |text: &str| Logical::Character(text.into());
        assert_eq!(
            presses_of(&letter("{"), Some("{"), ctrl | ModifiersState::ALT),
            named("{"),
            "AltGr as Windows sends it"
        );
        assert_eq!(presses_of(&Logical::Dead(Some('^')), None, none), []);
        assert_eq!(presses_of(&letter("a"), Some("â"), none), named("â"));
        assert_eq!(
            presses_of(&Logical::Named(NamedKey::Space), Some("^"), none),
            named("^")
        );
        assert_eq!(
            presses_of(&letter("c"), Some("\u{3}"), ctrl),
            named("ctrl+c")
        );
        assert_eq!(
            presses_of(&Logical::Named(NamedKey::Enter), Some("\r"), none),
            named("enter")
        );
    }
}
