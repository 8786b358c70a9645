//! Follows values through variables, calls, arrays and maps.
//!
//! Everything that can hold a value has a cell with a type, which only ever grows. A node is worked
//! out again whenever a cell that it read has grown, until nothing grows. Order is ignored: a
//! variable has every type that it is ever given.

mod calls;
mod cells;
mod nodes;
mod operators;

pub use calls::WITH_ITEMS;
pub use cells::Types;
pub use nodes::infer;
