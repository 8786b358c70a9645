//! Puts Rhai's errors into the user's terms and language, with a hint where there is one.

pub mod hints;
mod parsing;
mod running;

pub use parsing::parse;
pub use running::{Loaded, of_running, unknown_function, unknown_variable};
