//! Replacements for functions of Rhai's own library.

mod arrays;
mod bulk;
pub mod comparisons;
mod grids;
mod guards;
mod letter_case;
mod numbers;
mod plain_engine;
mod powers;
mod recorded;
mod sorting;

pub use powers::use_slow_operators;

use crate::{artillery::RulesLevel, lang::rewrite::Dialect, script::devices::meter::Meter};
use plain_engine::PlainEngine;
use rhai::Engine;
use std::rc::Rc;

pub fn dialect_of(level: RulesLevel) -> Dialect {
    if level.has_corrected_language() {
        Dialect::Corrected
    } else {
        Dialect::Recorded
    }
}

pub fn register(engine: &mut Engine, meter: &Rc<Meter>, level: RulesLevel) {
    let plain = PlainEngine::default();
    guards::register(engine, meter);
    grids::register(engine, meter);
    comparisons::register(engine, meter, dialect_of(level));
    if level.has_corrected_library() {
        arrays::register(
            engine,
            level.counts_bulk_work().then(|| meter.clone()),
            level.has_corrected_language(),
        );
        numbers::register(engine);
    }
    match level {
        RulesLevel::One => recorded::register_first_sorting(engine),
        RulesLevel::Two => recorded::register_calls_by_name(engine),
        RulesLevel::Three => {}
    }
    if level.has_corrected_language() {
        powers::register(engine, meter);
    } else {
        recorded::register(engine, &plain);
    }
    if level.counts_bulk_work() {
        bulk::register(engine, meter, &plain);
    }
    if level.reads_text_freely() {
        letter_case::register(engine);
    }
}
