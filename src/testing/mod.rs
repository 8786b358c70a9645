//! What tests, benchmarks and fuzzers share. None of it is in the program itself.

#[cfg(feature = "internals")]
pub mod internals;
#[cfg(test)]
pub mod programs;
#[cfg(test)]
mod shared;
pub mod table;
mod test_app;
#[cfg(test)]
mod translations;
mod wires;

#[cfg(test)]
pub use crate::storage::memory_home;
#[cfg(test)]
pub use shared::*;
pub use test_app::{TestApp, disk_home, new_sandbox};
pub use wires::Wires;
