//! Runs the hooks of rules, mods, bots, weapons and landscapes.
//!
//! They run on Rhai's tree walker, because their budgets are counted in its operations, and a
//! replay must run out of budget exactly where its match did.

mod compiled;
mod hook_facts;
mod memory;
mod sandbox;
#[cfg(test)]
mod tests;
mod writes;

pub use sandbox::Sandbox;
