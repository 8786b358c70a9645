//! What can be known of a script without running it: its imports, its types and its effects.

pub mod constants;
pub mod effects;
pub mod facts;
pub mod infer;
mod linking;
pub mod types;

pub use facts::{Facts, Role};
pub use linking::{Surroundings, analyse};
