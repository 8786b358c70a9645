//! Follows a script from point to point: `recorder` writes each step down, and `debugger` stops at
//! those that the user has asked for.

mod debugger;
mod looking;
mod recorder;

pub use debugger::{Debugger, Server};
