//! What a task's tests call. `trying_answers` is the table, and the rest is its bodies.

mod calls;
mod fresh_inputs;
mod pictures;
mod probing;
mod reading;
mod results;
mod rules;
mod solution;
mod traces;
pub mod trials;
pub mod trying_answers;
