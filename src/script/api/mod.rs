//! One table describes the script API. Registration, help, completion, `check` and the manual all
//! come from it.

mod arguments;
mod art;
mod channels;
mod collisions;
mod constants;
mod corrections;
mod crt;
mod descriptions;
mod engine;
mod failure;
mod field;
mod function;
mod grids;
mod images;
mod input;
mod lists;
pub mod manual;
mod matches;
mod modes;
mod numbers;
mod reading;
mod shading;
mod shapes;
mod sprites;
mod styles;
mod system;
mod table;
mod tasks;
mod text_files;
#[cfg(target_family = "wasm")]
mod timestamps;
mod words;

pub(super) use corrections::{comparisons, dialect_of, use_slow_operators};
pub(super) use descriptions::library;
pub(super) use engine::new_engine;
pub(super) use failure::{RhaiError, halted};
pub(super) use function::Function;
#[cfg(test)]
pub(super) use grids::METHODS as GRID_METHODS;
#[cfg(test)]
pub(super) use table::functions;
pub(super) use table::{Reach, find, has_no_effect};
