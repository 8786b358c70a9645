//! One table describes the script API. Registration, help, completion, `check` and the manual all
//! come from it.

mod arguments;
mod basics;
mod constants;
mod corrections;
mod descriptions;
mod drawing;
mod engine;
mod failure;
mod function;
mod games;
pub(super) mod imported_methods;
pub mod manual;
mod matches;
pub mod search;
mod sharing;
mod table;
mod tasks;
mod text;

pub(super) use corrections::{comparisons, dialect_of, use_slow_operators};
pub(super) use descriptions::library;
pub(super) use engine::new_engine;
pub(super) use failure::{RhaiError, halted, thrown};
pub(super) use function::Function;
#[cfg(test)]
pub(super) use games::grids::METHODS as GRID_METHODS;
pub(super) use sharing::{call_field, callbacks, register_fields};
#[cfg(test)]
pub(super) use table::functions;
pub(super) use table::{Reach, find, has_no_effect};
pub(super) use tasks::trying_answers::needs_answer;
