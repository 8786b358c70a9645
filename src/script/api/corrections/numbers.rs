//! Rhai's functions that refuse a whole number beside a fraction, or differ between systems.

use crate::script::{api::failure::RhaiError, values::as_real};
use rhai::{Dynamic, Engine, NativeCallContext};
use std::ops::{Range, RangeInclusive};

type RealFunction = fn(f64) -> f64;

/// The system's own differ from machine to machine in their last digit.
const HYPERBOLIC: [(&str, RealFunction); 6] = [
    ("sinh", libm::sinh),
    ("cosh", libm::cosh),
    ("tanh", libm::tanh),
    ("asinh", libm::asinh),
    ("acosh", libm::acosh),
    ("atanh", libm::atanh),
];

/// Rhai's `range` with a step wants three numbers of one kind.
fn mixed_range(
    context: NativeCallContext,
    from: f64,
    to: f64,
    step: f64,
) -> Result<Dynamic, RhaiError> {
    context.call_native_fn("range", (from, to, step))
}

fn register_mixed_ranges(engine: &mut Engine) {
    let [whole, real] = [std::any::TypeId::of::<i64>(), std::any::TypeId::of::<f64>()];
    let mixes = [
        [whole, whole, real],
        [whole, real, whole],
        [whole, real, real],
        [real, whole, whole],
        [real, whole, real],
        [real, real, whole],
    ];
    for types in mixes {
        engine.register_raw_fn("range", types, |context, values| {
            let [from, to, step] =
                [0, 1, 2].map(|index| as_real(values[index]).unwrap_or_default());
            mixed_range(context, from, to, step)
        });
    }
}

pub fn register(engine: &mut Engine) {
    for (name, function) in HYPERBOLIC {
        engine.register_fn(name, move |x: f64| function(x));
        engine.register_fn(name, move |x: i64| function(x as f64));
    }
    engine.register_fn("int", |x: i64| x);
    engine.register_fn("fraction", |_: i64| 0.0);
    engine.register_fn("is_nan", |_: i64| false);
    engine.register_fn("is_infinite", |_: i64| false);
    engine.register_fn("is_finite", |_: i64| true);
    engine.register_fn("contains", |range: &mut Range<i64>, x: f64| {
        (range.start as f64..range.end as f64).contains(&x)
    });
    engine.register_fn("contains", |range: &mut RangeInclusive<i64>, x: f64| {
        (*range.start() as f64..=*range.end() as f64).contains(&x)
    });
    register_mixed_ranges(engine);
}
