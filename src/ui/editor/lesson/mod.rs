//! A task beside the text: its lesson, its picture, and what the latest check found.

mod panel;
mod pictures;
mod state;
mod verdict;

pub use pictures::Pictures;
pub use state::{Lesson, Verdict};
