//! A script that runs beside the app, in lock step with its ticks.

pub mod corpus;
mod handle;
mod hook_worker;
mod launcher;
mod test_run;
#[cfg(test)]
mod tests;
mod work_queue;
mod worker;

pub use handle::Process;
pub use hook_worker::HookWorker;
pub use launcher::{Coroutine, Launcher, Resumed, ScriptBody};
pub use test_run::{TEST_BUDGET, TestRun};
pub use work_queue::{AtOnce, Work, WorkQueue};
pub use worker::ProcessSetup;
