//! `==`, `!=`, `+`, `+=` and `switch`.

use super::functions::{call, plain};
use crate::{
    lang::rewrite::helpers::{ADDEND, UNSHARED},
    script::{
        api::{corrections::comparisons::order_of, failure::RhaiError},
        devices::meter::Meter,
        shared::{Collection, Heap, SharedArray, SharedMap, are_equal, unshared},
        values::{as_real, to_value},
    },
};
use rhai::{Array, Dynamic, Engine, Map, NativeCallContext};
use std::{any::TypeId, cmp::Ordering, rc::Rc};

/// A value that is too large to keep, as a ring is, matches no arm that is written out.
fn subject_of_switch(value: Dynamic) -> Dynamic {
    let plain = to_value(&value)
        .ok()
        .and_then(|_| unshared(&value, usize::MAX));
    plain.unwrap_or(value)
}

fn are_same(context: &NativeCallContext, a: &Dynamic, b: &Dynamic) -> Result<bool, RhaiError> {
    if let (Ok(a), Ok(b)) = (a.as_int(), b.as_int()) {
        return Ok(a == b);
    }
    if let (Some(a), Some(b)) = (as_real(a), as_real(b)) {
        return Ok(order_of(a, b) == Some(Ordering::Equal));
    }
    if let (Ok(a), Ok(b)) = (a.as_immutable_string_ref(), b.as_immutable_string_ref()) {
        return Ok(*a == *b);
    }
    if a.is_unit() || b.is_unit() {
        return Ok(a.is_unit() && b.is_unit());
    }
    let sides = &mut [&mut a.clone(), &mut b.clone()];
    Ok(context.call_native_fn_raw("==", true, sides)?.as_bool() == Ok(true))
}

pub fn register(engine: &mut Engine, heap: &Rc<Heap>, meter: &Rc<Meter>) {
    engine.register_fn(ADDEND, |value: Dynamic, _one: i64| {
        plain(&value).unwrap_or(value)
    });
    engine.register_fn(UNSHARED, subject_of_switch);
    let any = TypeId::of::<Dynamic>();
    let kinds = [
        (TypeId::of::<SharedArray>(), TypeId::of::<Array>(), "append"),
        (TypeId::of::<SharedMap>(), TypeId::of::<Map>(), "mixin"),
    ];
    for (shared, own_plain, extend) in kinds {
        for (sign, when_equal) in [("==", true), ("!=", false)] {
            for types in [
                [shared, any],
                [any, shared],
                [shared, TypeId::of::<()>()],
                [shared, shared],
            ] {
                let meter = meter.clone();
                engine.register_raw_fn(sign, types, move |context, sides| {
                    let mut leaves = |a: &Dynamic, b: &Dynamic| {
                        meter.spend(1);
                        are_same(&context, a, b)
                    };
                    Ok(are_equal(sides[0], sides[1], &mut leaves)? == when_equal)
                });
            }
        }
        for types in [[shared, shared], [shared, own_plain], [own_plain, shared]] {
            engine.register_raw_fn("+", types, move |context, sides| {
                let mut right = plain(sides[1]).unwrap_or_else(|| sides[1].take());
                let mut left = plain(sides[0]);
                context.call_native_fn_raw(
                    "+",
                    true,
                    &mut [left.as_mut().unwrap_or(sides[0]), &mut right],
                )
            });
        }
        let heap = heap.clone();
        engine.register_raw_fn("+=", [shared, any], move |context, sides| {
            let is_item = extend == "append" && sides[1].items().is_none();
            call(
                &context,
                if is_item { "push" } else { extend },
                true,
                &heap,
                sides,
            )
        });
    }
}
