//! Questions that have the screen to themselves. Each file asks about one thing.

pub mod arrival;
pub mod earlier_data;
pub mod guessed_files;
pub mod keeping;
mod question;
pub mod recovery;
