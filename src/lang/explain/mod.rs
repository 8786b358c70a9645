//! Puts mistakes into the user's words: what is wrong, why, and what to write.

mod advice;
pub mod floor_division;
mod habits;
mod missing_signs;
pub mod misuse;
pub mod names;
pub mod pages;
mod parsing;
pub mod sorts;
pub mod syntax_errors;
pub mod unknown_names;

pub use advice::Advice;
pub use parsing::{compile, failed_import, syntax_problem};
