//! Lets a function of ours do something first, and then call Rhai's own function of the same name.

use crate::script::{api::failure::RhaiError, devices::memory};
use rhai::{
    Array, Blob, Caches, Dynamic, Engine, EvalContext, GlobalRuntimeState, ImmutableString, Scope,
};
use std::{
    any::TypeId,
    cell::{OnceCell, RefCell},
    ops::{Range, RangeInclusive},
    rc::Rc,
};

/// The types of a function's parameters, from a letter for each.
pub fn types_of(letters: &str) -> Vec<TypeId> {
    let type_of = |letter: char| match letter {
        'a' => TypeId::of::<Array>(),
        'b' => TypeId::of::<Blob>(),
        't' => TypeId::of::<ImmutableString>(),
        'c' => TypeId::of::<char>(),
        'i' => TypeId::of::<i64>(),
        'f' => TypeId::of::<f64>(),
        'r' => TypeId::of::<Range<i64>>(),
        'R' => TypeId::of::<RangeInclusive<i64>>(),
        _ => TypeId::of::<Dynamic>(),
    };
    letters.chars().map(type_of).collect()
}

struct Started {
    engine: Engine,
    state: RefCell<(GlobalRuntimeState, Caches)>,
}

/// An engine that has nothing but Rhai's own library. It is made when it is first needed.
#[derive(Clone, Default)]
pub struct PlainEngine(Rc<OnceCell<Started>>);

impl PlainEngine {
    pub fn call(&self, name: &str, values: &mut [&mut Dynamic]) -> Result<Dynamic, RhaiError> {
        let start = || {
            let engine = Engine::new();
            let state = RefCell::new((engine.new_global_runtime_state(), Caches::new()));
            Started { engine, state }
        };
        let started = self.0.get_or_init(|| memory::uncounted(start));
        let (global, caches) = &mut *started.state.borrow_mut();
        EvalContext::new(&started.engine, global, caches, &mut Scope::new(), None)
            .call_native_fn_raw(name, true, values)
    }
}
