//! Scripts: the only place that knows Rhai.
//!
//! Each folder uses only those before it: `syntax`, `devices` and `assets`, `api`, `explain`,
//! `check` and `outline`, `runtime` and `packing`, `rules`, `process`.

mod api;
pub mod assets;
mod check;
mod devices;
mod explain;
mod name_pattern;
mod outline;
pub mod packing;
mod process;
mod rules;
mod runtime;
pub mod syntax;
#[cfg(test)]
mod tests;
mod values;

pub use api::manual;
pub use check::{before_match, check, members_at, parses, plays_as, syntax_problem};
pub use devices::{
    clock::Stopwatch,
    link::Suspender,
    memory::Recycling,
    memory::keep_freed_pages,
    meter::HOOK as HOOK_LIMITS,
    profiler::Profile,
    protocol::{
        DebugCommand, Ending, Environment, Exam, Job, Output, Pace, Pause, Report, Status,
        Stepping, TestResult, Tick, Variable,
    },
};
pub use explain::pages;
pub use outline::flows;
pub use process::{
    AtOnce, Coroutine, HookWorker, Launcher, Process, ProcessSetup, Resumed, ScriptBody,
    TEST_BUDGET, TestRun, Work, WorkQueue, corpus,
};
pub use rules::Sandbox;
pub use runtime::PanicGuard;
