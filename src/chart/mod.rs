//! Flow charts: a function's steps, their layout, and their pictures.

pub mod export;
pub mod flow;
mod joins;
mod layout;
mod model;
pub mod picture;
#[cfg(test)]
mod properties;
mod sizes;
mod wires;

pub use layout::lay_out;

pub use model::{Chart, Node, Stop};
