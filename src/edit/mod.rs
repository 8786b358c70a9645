//! Text being edited. One model serves the editor, the console and `read_line`.

mod document;
mod keys;
mod search;

#[cfg(test)]
mod tests;

pub use document::{Document, Spot};
pub use search::Matching;
