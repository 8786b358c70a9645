//! A small interpreter for loops over numbers, which Rhai runs slowly because it looks each operator
//! and function up again at every use.
//!
//! On an overflow or any other type, Rhai's tree walker finishes the loop, so every error is Rhai's
//! own. Do not extend it: we write no engine of our own.

mod number;
mod plan;
mod registry;
mod run;
#[cfg(test)]
mod tests;

pub use registry::LoopPlans;
