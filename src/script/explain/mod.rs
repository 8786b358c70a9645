//! Puts errors into the user's words: what is wrong, why, and what to write.

mod advice;
pub mod floor_division;
mod habits;
mod missing_signs;
pub mod misuse;
pub mod names;
pub mod pages;
mod parsing;
mod running;
mod sorts;
mod syntax_errors;
#[cfg(test)]
mod tests;
mod value_errors;

pub use advice::Advice;
pub use parsing::parse;
pub use running::{Loaded, failed_import, of_running};
