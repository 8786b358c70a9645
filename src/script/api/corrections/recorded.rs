//! The library as matches of levels 1 and 2 had it. Their saves and replays must go on as they
//! did, so these keep faults that Rhai or Bomba has since corrected.

use super::{
    guards::changing,
    plain_engine::{PlainEngine, types_of},
    sorting::{rearrange, sorted_indices},
};
use crate::script::api::failure::RhaiError;
use rhai::{Array, Dynamic, Engine, FnPtr, NativeCallContext};
use std::{convert::Infallible, ops::RangeInclusive};

/// Changes the arguments so that today's function gives the old result.
type Adjust = fn(&mut [&mut Dynamic]);

/// An index before the start meant the first item.
const FROM_START: Adjust = |values| {
    let length = values[0].as_array_ref().map_or(0, |array| array.len());
    if values[1]
        .as_int()
        .is_ok_and(|index| index < -(length as i64))
    {
        *values[1] = 0_i64.into();
    }
};

/// `2..=1` held one item.
const NEVER_EMPTY: Adjust = |values| {
    if let Some(mut range) = values[1].write_lock::<RangeInclusive<i64>>() {
        let start = (*range.start()).max(0);
        *range = start..=(*range.end()).max(start);
    }
};

/// Keeping no items kept them all.
const KEEP_ALL: Adjust = |values| {
    let length = values[0].as_array_ref().map_or(0, |array| array.len()) as i64;
    let [start, count] = [1, 2].map(|index| values[index].as_int().unwrap_or(0));
    if count <= 0 || start >= length {
        (*values[1], *values[2]) = (0_i64.into(), i64::MAX.into());
    }
};

/// Splitting a text at 0 split it at its end.
const AT_END: Adjust = |values| {
    if values[1].as_int() == Ok(0) {
        *values[1] = i64::MAX.into();
    }
};

const NAN_IS_ZERO: Adjust = |values| {
    if values[0].as_float().is_ok_and(f64::is_nan) {
        *values[0] = 0.0.into();
    }
};

/// Each function with its parameters, as `types_of` reads them.
const ADJUSTED: [(&str, &str, Adjust); 11] = [
    ("get", "ai", FROM_START),
    ("set", "aix", FROM_START),
    ("extract", "aR", NEVER_EMPTY),
    ("drain", "aR", NEVER_EMPTY),
    ("retain", "aR", NEVER_EMPTY),
    ("splice", "aRa", NEVER_EMPTY),
    ("sub_string", "tR", NEVER_EMPTY),
    ("crop", "tR", NEVER_EMPTY),
    ("retain", "aii", KEEP_ALL),
    ("split", "ti", AT_END),
    ("to_int", "f", NAN_IS_ZERO),
];

pub fn register(engine: &mut Engine, plain: &PlainEngine) {
    for (name, letters, adjust) in ADJUSTED {
        let plain = plain.clone();
        engine.register_raw_fn(name, types_of(letters), move |_, values| {
            // The first value may be the script's own variable, which only an array may change.
            let mut copy = values[0].is_float().then(|| values[0].clone());
            let (first, rest) = values.split_at_mut(1);
            let first = copy.as_mut().unwrap_or(first[0]);
            let mut values: Vec<&mut Dynamic> = std::iter::once(first)
                .chain(rest.iter_mut().map(|value| &mut **value))
                .collect();
            adjust(&mut values);
            plain.call(name, &mut values)
        });
    }
}

/// At level 1, a comparer that fails or gives a fraction leaves its two items as they are.
fn sort_forgivingly(context: &NativeCallContext, array: &mut Array, comparer: &FnPtr) {
    let mut precedes = |a: usize, b: usize| {
        let answer = comparer.call_raw(context, None, [array[a].clone(), array[b].clone()]);
        let says_first = |answer: Dynamic| {
            answer
                .as_int()
                .map_or(answer.as_bool() == Ok(true), |sign| sign < 0)
        };
        Ok::<bool, Infallible>(answer.is_ok_and(says_first))
    };
    let Ok(order) = sorted_indices(array.len(), &mut precedes);
    rearrange(array, &order);
}

pub fn register_first_sorting(engine: &mut Engine) {
    for name in ["sort", "sort_by"] {
        let sort = |context: NativeCallContext, array: &mut Array, comparer: FnPtr| {
            sort_forgivingly(&context, array, &comparer)
        };
        changing(name).register_into_engine(engine, sort);
    }
    for name in ["order", "order_by"] {
        engine.register_fn(
            name,
            |context: NativeCallContext, mut copy: Array, comparer: FnPtr| {
                sort_forgivingly(&context, &mut copy, &comparer);
                copy
            },
        );
    }
    let by_name = |context: NativeCallContext, array: &mut Array, name: &str| {
        FnPtr::new(name).map(|comparer| sort_forgivingly(&context, array, &comparer))
    };
    changing("sort").register_into_engine(engine, by_name);
}

/// At level 2, a text can name one of the script's functions.
pub fn register_calls_by_name(engine: &mut Engine) {
    use super::arrays::{dedup_by, index_of_text, sort_by};
    let sort = |context: NativeCallContext, array: &mut Array, name: &str| {
        sort_by(context, array, FnPtr::new(name)?)
    };
    changing("sort").register_into_engine(engine, sort);
    let dedup = |context: NativeCallContext, array: &mut Array, name: &str| {
        dedup_by(context, array, FnPtr::new(name)?)
    };
    changing("dedup").register_into_engine(engine, dedup);
    fn from(
        context: NativeCallContext,
        array: &mut Array,
        text: &str,
        start: i64,
    ) -> Result<i64, RhaiError> {
        let mut libraries = context.iter_namespaces();
        let is_test =
            libraries.any(|all| (1..=2).any(|count| all.get_script_fn(text, count).is_some()));
        if is_test && !array.iter().any(|item| item.is_string() || item.is_char()) {
            return context.call_native_fn("index_of", (array.clone(), FnPtr::new(text)?, start));
        }
        Ok(index_of_text(array, text, start))
    }
    engine.register_fn("index_of", from);
    engine.register_fn(
        "index_of",
        |context: NativeCallContext, array: &mut Array, text: &str| from(context, array, text, 0),
    );
}
