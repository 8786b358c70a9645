//! The places of a picture that mean something to a finger or the mouse. They are marked as the
//! picture is drawn, so they are always where it shows them.

use crate::base::{
    geometry::{Point, Rect},
    input::{Key, Press},
};

const MOST_SPOTS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A click or a tap counts as this key.
    Key(Press),
    /// A tap brings up a phone's keyboard.
    Typing,
}

/// Where two overlap, the later counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spots {
    all: Vec<(Rect, Purpose)>,
    /// Where typed text goes. A page that is zoomed keeps it in view.
    pub caret: Option<Point>,
}

/// A key as a line of keys writes it, such as `Ctrl+F7`, `Del` or `←`.
fn press_named(label: &str) -> Option<Press> {
    let name = match label {
        "←" => "left",
        "→" => "right",
        "↑" => "up",
        "↓" => "down",
        "Del" => "delete",
        "Boşluk" => "space",
        name => name,
    };
    let press = Press::from_name(name)?;
    Some(match press.key {
        // A line of keys has capitals, though nobody holds Shift for them.
        Key::Char(_) if !press.shift => Press {
            key: press.unshifted,
            ..press
        },
        _ => press,
    })
}

/// The keys that a label names: one, or several as in `←→`, `A/D` and `Q W`.
pub fn keys_in(label: &str) -> Option<Vec<Press>> {
    if let Some(press) = press_named(label) {
        return Some(vec![press]);
    }
    let keys: Vec<String> = match label.chars().all(|sign| "←→↑↓".contains(sign)) {
        true => label.chars().map(String::from).collect(),
        false => label.split(['/', ' ']).map(String::from).collect(),
    };
    let presses: Option<Vec<Press>> = keys.iter().map(|key| press_named(key)).collect();
    presses.filter(|presses| !presses.is_empty())
}

impl Spots {
    pub fn mark(&mut self, area: Rect, purpose: Purpose) {
        self.all.retain(|(old, _)| *old != area);
        if self.all.len() == MOST_SPOTS {
            self.all.remove(0);
        }
        self.all.push((area, purpose));
    }

    /// The keys share the area, from left to right.
    pub fn mark_keys(&mut self, area: Rect, keys: &[Press]) {
        let edge = |index: usize| area.left + area.width() * index as i32 / keys.len() as i32;
        for (index, &press) in keys.iter().enumerate() {
            let part = Rect {
                left: edge(index),
                right: edge(index + 1) - 1,
                ..area
            };
            self.mark(part, Purpose::Key(press));
        }
    }

    pub fn at(&self, at: Point) -> Option<Purpose> {
        let found = self.all.iter().rfind(|(area, _)| area.contains(at));
        found.map(|&(_, purpose)| purpose)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Rect, Purpose)> {
        self.all.iter().copied()
    }

    /// For when a window takes the keys from the fields beneath it.
    pub fn forget_typing(&mut self) {
        self.all.retain(|(_, purpose)| *purpose != Purpose::Typing);
        self.caret = None;
    }

    /// For when another line of keys is drawn over the last.
    pub fn forget_keys(&mut self) {
        self.all.retain(|(_, purpose)| *purpose == Purpose::Typing);
    }
}
