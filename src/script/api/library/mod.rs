//! Replacements for functions of Rhai's own library.

mod arrays;
mod bulk;
mod grids;
mod guards;
mod letter_case;
mod numbers;
mod sorting;

pub use numbers::use_portable_powers;

use crate::{duel::RulesLevel, script::devices::meter::Meter};
use rhai::Engine;
use std::rc::Rc;

pub fn register(engine: &mut Engine, meter: &Rc<Meter>, level: RulesLevel) {
    guards::register(engine, meter);
    grids::register(engine, meter);
    if level.has_corrected_library() {
        arrays::register(engine, level.counts_bulk_work().then(|| meter.clone()));
        numbers::register(engine);
    }
    if level.counts_bulk_work() {
        bulk::register(engine, meter);
    }
    if level.reads_text_freely() {
        letter_case::register(engine);
    }
}
