//! The scripts that a match follows as they change, and the files that it writes.

pub mod bot_files;
pub mod reloading;
pub mod rule_files;
pub mod rule_warnings;
pub mod storing;
