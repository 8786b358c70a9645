//! Rhai counts one operation for a call, though it may move or search millions of items. These
//! stand-ins count such work by its size, and then call Rhai's own function.
//!
//! Work that makes a copy needs none: the meter sees every allocation.

use crate::script::{
    api::failure::RhaiError,
    devices::{memory, meter::Meter},
};
use rhai::{
    Array, Blob, Caches, Dynamic, Engine, EvalContext, GlobalRuntimeState, ImmutableString, Scope,
};
use std::{
    any::TypeId,
    cell::{OnceCell, RefCell},
    ops::{Range, RangeInclusive},
    rc::Rc,
};

const ITEMS_PER_OPERATION: usize = 32;
const BYTES_PER_OPERATION: usize = 128;

/// Each function with its parameters, a letter for each: see `type_of`.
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

fn type_of(letter: char) -> TypeId {
    match letter {
        'a' => TypeId::of::<Array>(),
        'b' => TypeId::of::<Blob>(),
        't' => TypeId::of::<ImmutableString>(),
        'c' => TypeId::of::<char>(),
        'i' => TypeId::of::<i64>(),
        'r' => TypeId::of::<Range<i64>>(),
        'R' => TypeId::of::<RangeInclusive<i64>>(),
        _ => TypeId::of::<Dynamic>(),
    }
}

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

/// An engine that has nothing but Rhai's own library.
struct PlainEngine {
    engine: Engine,
    state: RefCell<(GlobalRuntimeState, Caches)>,
}

impl PlainEngine {
    fn new() -> Self {
        let engine = Engine::new();
        Self {
            state: RefCell::new((engine.new_global_runtime_state(), Caches::new())),
            engine,
        }
    }

    fn call(&self, name: &str, values: &mut [&mut Dynamic]) -> Result<Dynamic, RhaiError> {
        let (global, caches) = &mut *self.state.borrow_mut();
        EvalContext::new(&self.engine, global, caches, &mut Scope::new(), None)
            .call_native_fn_raw(name, true, values)
    }
}

pub fn register(engine: &mut Engine, meter: &Rc<Meter>) {
    let plain: Rc<OnceCell<PlainEngine>> = Rc::default();
    for (name, overloads) in FUNCTIONS {
        for letters in overloads {
            let types: Vec<TypeId> = letters.chars().map(type_of).collect();
            let (meter, plain) = (meter.clone(), plain.clone());
            engine.register_raw_fn(name, types, move |_, values| {
                meter.spend(cost_of(values[0]));
                let plain = plain.get_or_init(|| memory::uncounted(PlainEngine::new));
                plain.call(name, values)
            });
        }
    }
}
