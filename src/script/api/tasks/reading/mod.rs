//! Finding the result in what a program printed, whatever else it says.
//!
//! `tokens` splits the text, `stances` tells what is stated from what is asked or denied, and
//! `numbers` and `words` judge the statements.

mod literal;
pub mod numbers;
mod stances;
mod suffixes;
#[cfg(test)]
mod tests;
mod tokens;
pub mod words;

pub use literal::{has_words, numbers_in, rows_like};
