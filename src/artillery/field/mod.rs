//! What the field is made of, and how each round's is laid out.

pub mod crater;
pub mod landscape;
pub mod landscape_setup;
pub mod mask;
pub mod painted_ground;
pub mod parts;
pub mod skyline_setup;
pub mod terrain;
pub mod thing;
