//! One table describes the script API. Registration, help, completion, `check` and the manual all
//! come from it.

mod arguments;
mod art;
mod channels;
mod collisions;
mod constants;
mod crt;
mod engine;
mod failure;
mod field;
mod function;
mod grids;
mod images;
mod input;
mod library;
mod lists;
pub mod manual;
mod matches;
mod modes;
mod numbers;
mod reading;
mod rhai_library;
mod shading;
mod shapes;
mod signature;
mod sprites;
mod styles;
mod system;
mod table;
mod tasks;
mod text_files;
#[cfg(target_family = "wasm")]
mod timestamps;
mod words;

pub(super) use arguments::Gives;
pub(super) use constants::{constant, constants, in_any_case as constant_in_any_case};
pub(super) use engine::new_engine;
pub(super) use failure::{RhaiError, halted};
pub(super) use function::Function;
#[cfg(test)]
pub(super) use grids::METHODS as GRID_METHODS;
pub(super) use library::use_portable_powers;
pub(super) use rhai_library::{Entry, Receiver, acts, entries, methods, results, takes};
#[cfg(test)]
pub(super) use table::functions;
pub(super) use table::{Reach, Role, find, grid_method, has_no_effect, is_barred_in_hooks, role};
