//! Makes Rhai's syntax and functions work on shared arrays and maps as they do on plain ones.

pub mod callbacks;
mod functions;
mod operators;
mod parts;

pub use functions::{call_field, closure_field};
pub use parts::register_fields;

use crate::script::{
    devices::meter::Meter,
    shared::{Heap, SharedArray, SharedMap},
};
use rhai::Engine;
use std::rc::Rc;

pub fn register(engine: &mut Engine, heap: &Rc<Heap>, meter: &Rc<Meter>) {
    engine.register_type_with_name::<SharedArray>("array");
    engine.register_type_with_name::<SharedMap>("map");
    parts::register(engine, heap);
    functions::register(engine, heap);
    operators::register(engine, heap, meter);
}
