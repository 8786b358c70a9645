//! Replacements for functions of Rhai's own library.

mod guards;

pub use guards::register;
