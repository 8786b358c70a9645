//! How the engine asks scripts, what they see, and what they can change.

pub mod about;
pub mod asking;
pub mod assets;
pub mod drawing_hooks;
pub mod effect;
pub mod field_access;
pub mod fields_read;
pub mod hook;
pub mod providers;
pub mod rule_set;
pub mod rulebook;
pub mod script_state;
pub mod script_view;
