//! What a translation must know of a script beyond its tree: which parts run, the one type of each
//! value, what each part reads and changes, and which whole numbers are never negative.

pub mod bounds;
pub mod natives;
mod resolving;
pub mod script;
pub mod shapes;
pub mod touches;
mod typing;

pub use resolving::Types;
