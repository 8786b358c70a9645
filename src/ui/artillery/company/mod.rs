//! Playing with people on other machines.

pub mod letter_screen;
pub mod lobby;
pub mod sending;
pub mod session;
