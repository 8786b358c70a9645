//! The script machine: the only place that knows Rhai.

pub mod api;
mod check;
mod convert;
mod debugger;
mod engine;
mod errors;
mod guards;
mod hints;
mod hooks;
mod host;
mod imports;
mod inbox;
mod limits;
mod link;
mod lint;
mod loops;
#[allow(unsafe_code)]
pub mod memory;
mod outline;
mod process;
mod repl;
mod source_map;
#[cfg(test)]
mod tests;
mod tree;
mod worker;

pub use check::{check, syntax_problem};
pub use debugger::{Orders, Pause, Stepping};
pub use hooks::{CLEAR, Sandbox};
pub use limits::on_big_stack;
pub use link::{Ending, Job, Output, Pace, Status, Surroundings, TestResult};
pub use outline::flows;
pub use process::{Process, Setup};
#[cfg(feature = "internals")]
pub use worker::bare_engine;
