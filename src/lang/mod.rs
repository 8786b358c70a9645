//! Understands and rewrites a script's text. It runs nothing, and knows nothing of graphics,
//! storage or matches: its callers hand it a [`library::Library`] and a way to read imports.
//!
//! A script goes the way that it would in a compiler. `syntax` splits it into tokens, `parser`
//! builds the `tree`, and `analysis` infers types. `check`, `questions` and `translate` read it.
//! `rewrite` is the one pass over Rhai's own tree, which is what finally runs.

pub mod analysis;
pub mod building;
pub mod check;
pub mod explain;
pub mod library;
mod parser;
pub mod questions;
pub mod rewrite;
pub mod syntax;
pub mod translate;
pub mod tree;

pub use parser::parse;
