//! The arrays and maps that `share` makes. A script holds a handle, and copies only that.

mod copying;
mod equality;
mod handles;
mod heap;

pub use copying::unshared;
pub use equality::are_equal;
pub use handles::{Collection, Contents, Key, Shared, SharedArray, SharedMap, position};
pub use heap::Heap;
