//! Runs loops over plain numbers outside Rhai, which looks each operator and function up again at
//! every use.
//!
//! Only the ordinary case is done here. At anything else, such as an overflow or a string, the rest
//! of the loop goes to Rhai's tree walker, so every error is Rhai's own.

mod number;
mod plan;
mod run;
mod splice;
#[cfg(test)]
mod tests;

pub use splice::LoopPlans;
