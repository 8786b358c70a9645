//! The ways in which a person aims, walks and throws.

pub mod arrow_keys;
pub mod held_keys;
pub mod mouse_aim;
pub mod thrower;
pub mod typed_aim;
