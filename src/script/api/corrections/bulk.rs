//! Rhai counts one operation for a call, though it may move or search millions of items. These
//! stand-ins count such work by its size, and then call Rhai's own function.
//!
//! Work that makes a copy needs none: the meter sees every allocation.

use super::plain_engine::{PlainEngine, types_of};
use crate::script::devices::meter::Meter;
use rhai::{Array, Blob, Dynamic, Engine};
use std::rc::Rc;

const ITEMS_PER_OPERATION: usize = 32;
const BYTES_PER_OPERATION: usize = 128;

/// Each function with its parameters, as `types_of` reads them.
const FUNCTIONS: [(&str, &[&str]); 19] = [
    ("reverse", &["a", "b"]),
    ("shift", &["a", "b"]),
    ("insert", &["aix", "bii"]),
    ("chop", &["ai", "bi"]),
    ("drain", &["aii", "ar", "aR", "bii", "br", "bR"]),
    ("splice", &["aiia", "ara", "aRa", "biib", "brb", "bRb"]),
    ("remove", &["ai", "bi", "tt", "tc"]),
    ("contains", &["bi", "tt", "tc"]),
    ("index_of", &["tt", "tc", "tti", "tci"]),
    ("len", &["t"]),
    ("get$len", &["t"]),
    ("get", &["ti"]),
    ("set", &["tic"]),
    ("sub_string", &["ti", "tii", "tr", "tR"]),
    ("crop", &["ti", "tii", "tr", "tR"]),
    ("truncate", &["ti"]),
    ("trim", &["t"]),
    ("to_upper", &["t"]),
    ("make_upper", &["t"]),
];

fn cost_of(value: &Dynamic) -> usize {
    if let Ok(text) = value.as_immutable_string_ref() {
        text.len() / BYTES_PER_OPERATION
    } else if let Some(array) = value.read_lock::<Array>() {
        array.len() / ITEMS_PER_OPERATION
    } else {
        value
            .read_lock::<Blob>()
            .map_or(0, |blob| blob.len() / BYTES_PER_OPERATION)
    }
}

pub fn register(engine: &mut Engine, meter: &Rc<Meter>, plain: &PlainEngine) {
    for (name, overloads) in FUNCTIONS {
        for letters in overloads {
            let (meter, plain) = (meter.clone(), plain.clone());
            engine.register_raw_fn(name, types_of(letters), move |_, values| {
                meter.spend(cost_of(values[0]));
                plain.call(name, values)
            });
        }
    }
}
