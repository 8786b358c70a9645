//! What the app asks a screen about itself.

use crate::base::{SCREEN_HEIGHT, SCREEN_WIDTH, VGA_SIZE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolution {
    /// 320x200.
    Low,
    /// 640x400, so that 80 columns fit.
    High,
    /// 640x480, for scripts that ask for it.
    Vga,
}

impl Resolution {
    pub const ALL: [Self; 3] = [Self::Low, Self::High, Self::Vga];

    pub const fn size(self) -> (i32, i32) {
        match self {
            Self::Low => (SCREEN_WIDTH, SCREEN_HEIGHT),
            Self::High => (SCREEN_WIDTH * 2, SCREEN_HEIGHT * 2),
            Self::Vga => VGA_SIZE,
        }
    }
}

/// What a screen is doing, for drivers that let time pass until it is the user's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    WaitingForUser,
    Animating,
    /// It is another machine's turn, so a simulated clock must not race ahead.
    WaitingForOthers,
    /// A script is computing, perhaps for ever.
    Computing,
    /// A file that the user asked for is being made.
    Exporting,
}
