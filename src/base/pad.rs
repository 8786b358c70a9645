//! Gamepads, in a form that owes nothing to a driver.

pub const MOST_PADS: usize = 4;
/// A stick's axis goes from minus this to this. Positive is right and down.
pub const FULL_TILT: i16 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    Left,
    Right,
    Up,
    Down,
    A,
    B,
    X,
    Y,
    Start,
    Back,
    L,
    R,
}

impl PadButton {
    pub const ALL: [Self; 12] = [
        Self::Left,
        Self::Right,
        Self::Up,
        Self::Down,
        Self::A,
        Self::B,
        Self::X,
        Self::Y,
        Self::Start,
        Self::Back,
        Self::L,
        Self::R,
    ];
    pub const NAMES: [&str; 12] = [
        "left", "right", "up", "down", "a", "b", "x", "y", "start", "back", "l", "r",
    ];

    pub fn from_name(name: &str) -> Option<Self> {
        let index = Self::NAMES
            .iter()
            .position(|known| known.eq_ignore_ascii_case(name))?;
        Some(Self::ALL[index])
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pad {
    /// A bit for each button.
    buttons: u16,
    pub x: i16,
    pub y: i16,
}

impl Pad {
    /// The stick's numbers go from -1 to 1.
    pub fn new(is_down: impl Fn(PadButton) -> bool, x: f32, y: f32) -> Self {
        let tilt = |share: f32| (share.clamp(-1.0, 1.0) * f32::from(FULL_TILT)) as i16;
        let mut pad = Self {
            buttons: 0,
            x: tilt(x),
            y: tilt(y),
        };
        for button in PadButton::ALL {
            pad.set(button, is_down(button));
        }
        pad
    }

    pub fn is_down(self, button: PadButton) -> bool {
        self.buttons & 1 << button as u16 != 0
    }

    pub fn set(&mut self, button: PadButton, is_down: bool) {
        self.buttons = self.buttons & !(1 << button as u16) | u16::from(is_down) << button as u16;
    }

    /// The buttons that have gone down or come up since then.
    pub fn changes_since(self, before: Self) -> impl Iterator<Item = (PadButton, bool)> {
        let changed = PadButton::ALL
            .into_iter()
            .filter(move |&button| self.is_down(button) != before.is_down(button));
        changed.map(move |button| (button, self.is_down(button)))
    }
}

/// How a front end knows one of its pads again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadId {
    /// It becomes the first player who has none.
    Device(usize),
    /// A key file says whose it is.
    Player(usize),
}
