//! What can be known of a script without running it: its imports, its types and its effects.

pub mod call_graph;
pub mod constants;
pub mod effects;
pub mod facts;
pub mod infer;
mod linking;
pub mod types;

pub use facts::{Facts, Role};
pub use linking::{Surroundings, analyse, gives_way, imported_methods, link, link_alone};
