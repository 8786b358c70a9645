//! Puts the errors of a running script into the user's words.

mod running;
#[cfg(test)]
mod tests;
mod value_errors;

pub use running::{Loaded, of_running};
