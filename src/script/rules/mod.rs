//! Runs the hooks of rules, mods, bots, weapons and landscapes.
//!
//! They run on Rhai's tree walker, because their budgets are counted in its operations.

mod compiled;
mod memory;
mod sandbox;
mod spy;
#[cfg(test)]
mod tests;

pub use sandbox::Sandbox;
pub use spy::Spy;
