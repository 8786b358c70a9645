//! What the user does, in a form that owes nothing to a window system.

use super::{
    geometry::Point,
    pad::{Pad, PadId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Char(char),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    F(u8),
}

const KEY_NAMES: [(&str, Key); 14] = [
    ("up", Key::Up),
    ("down", Key::Down),
    ("left", Key::Left),
    ("right", Key::Right),
    ("enter", Key::Enter),
    ("space", Key::Char(' ')),
    ("esc", Key::Esc),
    ("tab", Key::Tab),
    ("backspace", Key::Backspace),
    ("delete", Key::Delete),
    ("home", Key::Home),
    ("end", Key::End),
    ("pageup", Key::PageUp),
    ("pagedown", Key::PageDown),
];

impl Key {
    /// Reads a key's name as key files and scripts write it.
    pub fn from_name(name: &str) -> Option<Self> {
        let mut letters = name.chars();
        if let (Some(letter), None) = (letters.next(), letters.next()) {
            return Some(Self::Char(letter));
        }
        let name = name.to_ascii_lowercase();
        let function = name
            .strip_prefix('f')
            .and_then(|n| n.parse().ok())
            .filter(|n| (1..=12).contains(n));
        function.map(Self::F).or_else(|| {
            KEY_NAMES
                .iter()
                .find(|(known, _)| *known == name)
                .map(|&(_, key)| key)
        })
    }

    pub fn name(self) -> String {
        match (KEY_NAMES.iter().find(|(_, key)| *key == self), self) {
            (Some((name, _)), _) => (*name).into(),
            (None, Self::F(number)) => format!("f{number}"),
            (None, Self::Char(letter)) => letter.into(),
            (None, _) => String::new(),
        }
    }

    /// The same key whatever Shift and Caps Lock do to it.
    pub fn unshifted(self) -> Self {
        match self {
            Self::Char(letter) => Self::Char(letter.to_lowercase().next().unwrap_or(letter)),
            other => other,
        }
    }
}

/// A key that games may watch, though it types nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Modifier {
    Shift,
    Ctrl,
}

impl Modifier {
    pub fn from_name(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().as_str() {
            "shift" => Some(Self::Shift),
            "ctrl" => Some(Self::Ctrl),
            _ => None,
        }
    }
}

/// The modifier that turns a key into a shortcut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chord {
    Plain,
    Ctrl,
    Alt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub key: Key,
    /// The key as it would be without Shift and Caps Lock. Only the layout knows whose capital I
    /// is.
    pub unshifted: Key,
    pub chord: Chord,
    pub shift: bool,
    /// The system's own repeat of a held key.
    pub repeat: bool,
}

impl Press {
    pub fn plain(key: Key) -> Self {
        Self {
            key,
            unshifted: key.unshifted(),
            chord: Chord::Plain,
            shift: false,
            repeat: false,
        }
    }

    /// Reads a name such as `ctrl+shift+left`.
    pub fn from_name(mut name: &str) -> Option<Self> {
        let mut ctrl = false;
        let mut alt = false;
        let mut shift = false;
        while let Some((prefix, rest)) = name.split_once('+').filter(|(_, rest)| !rest.is_empty()) {
            match prefix.to_ascii_lowercase().as_str() {
                "ctrl" => ctrl = true,
                "alt" => alt = true,
                "shift" => shift = true,
                _ => return None,
            }
            name = rest;
        }
        let key = match Key::from_name(name)? {
            Key::Char(letter) if shift => Key::Char(letter.to_uppercase().next().unwrap_or(letter)),
            key => key,
        };
        Some(Self::held_with(key, ctrl, alt, shift))
    }

    /// Ctrl and Alt together are AltGr, which types a character and is never a shortcut.
    pub fn held_with(key: Key, ctrl: bool, alt: bool, shift: bool) -> Self {
        let (chord, key) = match (ctrl, alt) {
            (true, false) => (Chord::Ctrl, key.unshifted()),
            (false, true) => (Chord::Alt, key.unshifted()),
            _ => (Chord::Plain, key),
        };
        Self {
            key,
            unshifted: key.unshifted(),
            chord,
            shift,
            repeat: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Down,
    Move,
    Up,
    /// The system has taken the finger for something else, such as zooming.
    #[cfg_attr(
        not(target_family = "wasm"),
        allow(dead_code, reason = "only the page tells this")
    )]
    Cancel,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Press(Press),
    Release(Key),
    Paste(String),
    /// A whole line from standard input: it replaces the entry and confirms it.
    Line(String),
    MouseDown(Point),
    MouseUp(Point),
    MouseMove(Point),
    /// The right button goes down, or comes up.
    RightButton(bool),
    /// Shift or Ctrl goes down, or comes up.
    Modifier(Modifier, bool),
    /// Lines to scroll; positive is down.
    Wheel(i32),
    /// A finger. The app turns it into the mouse's events and swipes, so no screen sees it.
    Touch(Touch, Point),
    /// Columns and rows to scroll; positive is to the right and down.
    Swipe(Point),
    /// Every pad that is plugged in, whenever one has changed. No screen sees it.
    Pads(Vec<(PadId, Pad)>),
    /// What the app makes of that for a script: one player's pad. Other screens get keys.
    Pad(usize, Pad),
    /// A file, by its path.
    Dropped(String),
    FocusLost,
    FocusGained,
    Close,
}

impl Event {
    /// The key pressed, with its modifier.
    pub fn chord(&self) -> Option<(Chord, Key)> {
        match self {
            Self::Press(press) => Some((press.chord, press.key)),
            _ => None,
        }
    }

    /// The key pressed, if it is no shortcut.
    pub fn key(&self) -> Option<Key> {
        self.chord()
            .filter(|(chord, _)| *chord == Chord::Plain)
            .map(|(_, key)| key)
    }

    /// The same, whatever Shift and Caps Lock do to it.
    pub fn unshifted_key(&self) -> Option<Key> {
        match self {
            Self::Press(press) if press.chord == Chord::Plain => Some(press.unshifted),
            _ => None,
        }
    }

    /// The lines that the wheel or a swipe scrolls.
    pub fn scrolled_lines(&self) -> Option<i32> {
        match self {
            Self::Wheel(lines) => Some(*lines),
            Self::Swipe(steps) => Some(steps.y),
            _ => None,
        }
    }

    pub fn is_ctrl(&self, letter: char) -> bool {
        self.chord() == Some((Chord::Ctrl, Key::Char(letter)))
    }

    pub fn is_repeat(&self) -> bool {
        matches!(self, Self::Press(press) if press.repeat)
    }

    pub fn is_shifted(&self) -> bool {
        matches!(self, Self::Press(press) if press.shift)
    }

    /// A new key press or a click: what "press any key" waits for.
    pub fn is_any_key(&self) -> bool {
        matches!(self, Self::Press(_) | Self::MouseDown(_)) && !self.is_repeat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_read_back() {
        for name in ["up", "space", "f12", "ğ", "+", "pagedown"] {
            assert_eq!(Press::from_name(name).unwrap().key.name(), name);
        }
        assert_eq!(
            Press::from_name("ctrl++").map(|p| (p.chord, p.key)),
            Some((Chord::Ctrl, Key::Char('+')))
        );
        assert_eq!(Press::from_name("f13"), None);
        assert_eq!(Press::from_name("meta+a"), None);
    }

    #[test]
    fn alt_gr_is_no_shortcut() {
        assert_eq!(
            Press::from_name("ctrl+alt+{"),
            Some(Press::plain(Key::Char('{')))
        );
    }
}
