//! Numbers, arrays, time and kept data.

pub mod lists;
pub mod numbers;
pub mod system;
#[cfg(target_family = "wasm")]
pub mod timestamps;
