//! Showing a script while it runs.

pub mod missions;
pub mod runner;
pub mod sample;
pub mod script_run;
pub mod tracing;
pub mod trying;
