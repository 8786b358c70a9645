//! Runs scripts: the bodies of the API, the devices, processes and hooks.
//!
//! Each folder uses only those before it: `shared`, `values`, `record`, `devices`, `api`, `errors` and `questions`,
//! `assets` and `project`, `runtime` and `packing`, `rules`, `process`.

mod api;
pub mod assets;
#[cfg(test)]
mod checker_tests;
mod devices;
mod errors;
pub mod packing;
mod process;
mod project;
mod questions;
pub mod record;
mod rules;
mod runtime;
mod shared;
#[cfg(test)]
mod tests;
mod values;

pub use api::{manual, search};
#[cfg(target_family = "wasm")]
pub use devices::link::NewStack;
pub use devices::{
    clock::Stopwatch,
    link::Suspender,
    memory::Recycling,
    meter::REPLAYED_HOOK as HOOK_LIMITS,
    profiler::Profile,
    protocol::{
        Debugging, Ending, Environment, Errand, Exam, Feedback, Job, Output, Pace, Report, Request,
        RunOptions, Status, TestResult, Tick, Uptake, WantedPicture,
    },
};
pub use process::{
    AtOnce, Coroutine, HookWorker, Launcher, Process, ProcessSetup, Resumed, ScriptBody,
    TEST_BUDGET, TestRun, Work, WorkQueue, corpus,
};
pub use project::{Project, check};
pub use questions::{
    before_match, box_text, change_chart, flows, flows_to_build, is_for_battle, plays_as,
    tries_an_answer,
};
pub use rules::Sandbox;
pub use runtime::{OptionalRewrites, PanicGuard};
