//! A script that runs beside the app, in lock step with its ticks.

mod handle;
mod launcher;
mod test_run;
mod worker;

pub use handle::Process;
pub use launcher::{Coroutine, Launcher, Resumed, ScriptBody};
pub use test_run::{TEST_BUDGET, TestRun};
pub use worker::ProcessSetup;
