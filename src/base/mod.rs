//! Plain types that every layer shares.

pub mod alphabet;
pub mod clock;
pub mod encoding;
pub mod geometry;
pub mod grid;
pub mod input;
pub mod message;
pub mod numerals;
pub mod pad;
pub mod problem;
pub mod sizes;
pub mod source;
pub mod table;
pub mod text;
pub mod value;

/// The generator behind every random number. It gives the same numbers on every platform.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

pub const TICKS_PER_SECOND: u32 = 60;
pub const SCREEN_WIDTH: i32 = 320;
pub const SCREEN_HEIGHT: i32 = 200;
/// The larger screen that a script may choose.
pub const VGA_SIZE: (i32, i32) = (640, 480);

/// A number from 0 to `count - 1`. Replays depend on this exact mapping, so it is not left to a
/// crate's version.
pub fn random_below(random: &mut Random, count: u64) -> u64 {
    ((u128::from(rand::Rng::next_u64(random)) * u128::from(count)) >> 64) as u64
}

pub fn seeded(seed: u64) -> Random {
    rand::SeedableRng::seed_from_u64(seed)
}
