//! Replacements for functions of Rhai's own library.

mod arrays;
mod grids;
mod guards;
mod numbers;
mod sorting;

pub use numbers::use_portable_powers;

use super::table::Reach;
use crate::{duel::RulesLevel, script::devices::meter::Meter};
use rhai::Engine;
use std::rc::Rc;

pub fn register(engine: &mut Engine, meter: &Rc<Meter>, reach: Reach, level: RulesLevel) {
    guards::register(engine, meter);
    grids::register(engine, meter);
    if level.has_corrected_library() {
        arrays::register(engine);
        numbers::register(engine, reach);
    }
}
