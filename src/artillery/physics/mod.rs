//! What moves: bombs, blasts, falling ground, people and things.

pub mod blows;
pub mod bomb;
pub mod flight;
pub mod leaping;
pub mod settling;
pub mod shot;
pub mod thing_motion;
pub mod walking;
