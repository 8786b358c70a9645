//! The timers that `run --profile` has in each function.

use crate::{
    base::{
        sizes,
        source::{Place, Source},
    },
    lang::{
        self,
        rewrite::{
            NumberTimer,
            helpers::{START_TIMER, TIMED},
        },
    },
    script::devices::profiler::Profiler,
};
use rhai::{Dynamic, Engine};
use std::rc::Rc;

pub fn install(engine: &mut Engine, profiler: Profiler) {
    engine.register_fn(START_TIMER, move |number: i64| {
        Dynamic::from(Rc::new(profiler.enter(sizes::count(number))))
    });
    engine.register_fn(TIMED, |_timer: Dynamic, result: Dynamic| result);
}

/// Each function is listed by its name and the line that the name is on.
pub fn numbering(source: &Source, profiler: Profiler) -> NumberTimer<'_> {
    let tree = lang::parse(source);
    Box::new(move |name: &str, body: Place| {
        let function = tree
            .named_functions(0)
            .find(|one| tree.places[one.body] == body);
        let line = function.map_or(body.line, |function| function.place.line);
        profiler.number_of(name, &format!("{}:{line}", source.name))
    })
}
