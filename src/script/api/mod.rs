//! One table describes the script API. Registration, help, completion, `check` and the manual all
//! come from it.

mod arguments;
mod constants;
mod crt;
mod engine;
mod failure;
mod function;
mod images;
mod input;
mod library;
pub mod manual;
mod matches;
mod numbers;
mod shapes;
mod signature;
mod styles;
mod system;
mod table;
mod words;

pub(super) use constants::{constant, constants};
pub(super) use engine::{native_functions, new_engine};
pub(super) use failure::{RhaiError, halted};
pub(super) use function::Function;
pub(super) use library::use_portable_powers;
#[cfg(test)]
pub(super) use table::functions;
pub(super) use table::{Reach, Role, find, has_no_effect, role};
