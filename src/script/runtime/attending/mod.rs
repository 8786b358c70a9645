//! A program that the app can reach while it runs: `program` runs it and takes the app's requests,
//! `lines` answers the console, and `changes` takes up a saved file.

mod changes;
mod lines;
mod program;

pub use program::Program;
