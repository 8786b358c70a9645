//! Work on a whole grid at once, which a script would be slow at.

mod arithmetic;
mod moving;
mod noise;
mod search;
#[cfg(test)]
mod tests;

pub use arithmetic::{Operand, Operation, combine, neighbours, remap, sum};
pub use moving::{fill, part, paste, shift};
pub use noise::{random_cells, smooth_noise};
pub use search::{flood, shortest_path};
