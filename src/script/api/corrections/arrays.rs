//! Rhai's array functions that swallow an error, refuse mixed numbers or take a text for a
//! function's name, corrected.

use super::{
    guards::changing,
    sorting::{rearrange, sorted_indices},
};
use crate::{
    base::{
        message::{Message, message},
        sizes,
    },
    script::{
        api::failure::{RhaiError, thrown},
        devices::meter::Meter,
        values::{self, as_real},
    },
};
use rhai::{Array, Dynamic, Engine, EvalAltResult, FnPtr, NativeCallContext, Position};
use std::{cmp::Ordering, rc::Rc};

const COMPARISONS_PER_OPERATION: usize = 8;

type Outcome<T> = Result<T, RhaiError>;

/// `None` for two values that have no order between them.
fn natural_order(a: &Dynamic, b: &Dynamic) -> Option<Ordering> {
    if let (Ok(a), Ok(b)) = (a.as_int(), b.as_int()) {
        return Some(a.cmp(&b));
    }
    if let (Some(a), Some(b)) = (as_real(a), as_real(b)) {
        // NaN goes last.
        return a.partial_cmp(&b).or(Some(a.is_nan().cmp(&b.is_nan())));
    }
    if let (Ok(a), Ok(b)) = (a.as_immutable_string_ref(), b.as_immutable_string_ref()) {
        return Some(a.cmp(&b));
    }
    if let (Ok(a), Ok(b)) = (a.as_char(), b.as_char()) {
        return Some(a.cmp(&b));
    }
    if let (Ok(a), Ok(b)) = (a.as_bool(), b.as_bool()) {
        return Some(a.cmp(&b));
    }
    (a.is_unit() && b.is_unit()).then_some(Ordering::Equal)
}

fn unordered(a: &Dynamic, b: &Dynamic) -> Message {
    let a = values::quoted(a, 30);
    let b = values::quoted(b, 30);
    message!(
        "sort cannot tell whether {a} or {b} comes first; give it a comparer, as in \
         sort(|a, b| a.mark - b.mark)",
        "sort, {a} ile {b} değerlerinden hangisinin önce geldiğini bilemez; bir karşılaştırıcı \
         verin: sort(|a, b| a.puan - b.puan)"
    )
}

/// `first` is how an earlier item compares with a later one.
fn sort_naturally(
    array: &mut Array,
    first: Ordering,
    keeps_nan_last: bool,
    meter: Option<&Meter>,
) -> Outcome<()> {
    if let Some(meter) = meter {
        let passes = array.len().max(1).ilog2() as usize + 1;
        meter.spend(array.len() / COMPARISONS_PER_OPERATION * passes);
    }
    let without_order = array
        .iter()
        .skip(1)
        .find(|item| natural_order(&array[0], item).is_none());
    if let Some(item) = without_order {
        return Err(thrown(unordered(&array[0], item)));
    }
    if array.iter().all(Dynamic::is_int) {
        // The usual case needs no care, and the standard sort is faster.
        array.sort_unstable_by_key(|item| item.as_int().ok());
        if first == Ordering::Greater {
            array.reverse();
        }
        return Ok(());
    }
    let is_nan = |index: usize| keeps_nan_last && array[index].as_float().is_ok_and(f64::is_nan);
    let mut precedes = |a: usize, b: usize| {
        let is_first = natural_order(&array[a], &array[b]) == Some(first);
        Outcome::Ok(!is_nan(a) && (is_nan(b) || is_first))
    };
    let order = sorted_indices(array.len(), &mut precedes)?;
    rearrange(array, &order);
    Ok(())
}

fn ask(
    context: &NativeCallContext,
    comparer: &FnPtr,
    a: &Dynamic,
    b: &Dynamic,
) -> Outcome<Dynamic> {
    let answer = comparer.call_raw(context, None, [a.clone(), b.clone()]);
    // As Rhai's own `map` does, so that the message can show the way to the error.
    answer.map_err(|error| match *error {
        EvalAltResult::ErrorTerminated(..) | EvalAltResult::Exit(..) => error,
        _ => {
            let caller = context.fn_name().into();
            let file = context.call_source().unwrap_or_default().into();
            EvalAltResult::ErrorInFunctionCall(caller, file, error, Position::NONE).into()
        }
    })
}

/// A comparer puts its first value first by a negative number or by `true`.
fn says_first(answer: &Dynamic) -> Outcome<bool> {
    if let Some(number) = as_real(answer) {
        return Ok(number < 0.0);
    }
    if answer.is_unit() {
        return Ok(false);
    }
    answer.as_bool().map_err(|_| {
        let answer = values::quoted(answer, 30);
        thrown(message!(
            "a comparer must give a number or true/false, not {answer}",
            "karşılaştırıcı bir sayı ya da true/false vermeli; verdiği: {answer}"
        ))
    })
}

/// If the comparer fails, the array stays as it was.
pub fn sort_by(context: NativeCallContext, array: &mut Array, comparer: FnPtr) -> Outcome<()> {
    let mut precedes =
        |a: usize, b: usize| says_first(&ask(&context, &comparer, &array[a], &array[b])?);
    let order = sorted_indices(array.len(), &mut precedes)?;
    rearrange(array, &order);
    Ok(())
}

pub fn dedup_by(context: NativeCallContext, array: &mut Array, are_same: FnPtr) -> Outcome<()> {
    let mut kept: Vec<usize> = Vec::new();
    for (index, item) in array.iter().enumerate() {
        let is_repeat = match kept.last() {
            Some(&last) => ask(&context, &are_same, &array[last], item)?.as_bool() == Ok(true),
            None => false,
        };
        if !is_repeat {
            kept.push(index);
        }
    }
    rearrange(array, &kept);
    Ok(())
}

/// Rhai would take the text for a function's name.
pub fn index_of_text(array: &Array, text: &str, start: i64) -> i64 {
    // A negative start counts from the end.
    let skipped = if start < 0 {
        (array.len() as i64).saturating_add(start).max(0)
    } else {
        start
    };
    let is_wanted = |item: &Dynamic| match item.as_char() {
        Ok(letter) => text.chars().eq([letter]),
        Err(_) => item
            .as_immutable_string_ref()
            .is_ok_and(|item| *item == text),
    };
    let found = array.iter().skip(sizes::count(skipped)).position(is_wanted);
    found.map_or(-1, |found| skipped + found as i64)
}

/// With no meter, sorting and searching count as one operation each. Old matches put NaN
/// first in a descending order.
pub fn register(engine: &mut Engine, meter: Option<Rc<Meter>>, keeps_nan_last: bool) {
    for (sort, order, first) in [
        ("sort", "order", Ordering::Less),
        ("sort_desc", "order_desc", Ordering::Greater),
    ] {
        let own = meter.clone();
        changing(sort).register_into_engine(engine, move |array: &mut Array| {
            sort_naturally(array, first, keeps_nan_last, own.as_deref())
        });
        let own = meter.clone();
        engine.register_fn(order, move |mut copy: Array| {
            sort_naturally(&mut copy, first, keeps_nan_last, own.as_deref()).map(|()| copy)
        });
    }
    for name in ["sort", "sort_by"] {
        changing(name).register_into_engine(engine, sort_by);
    }
    for name in ["order", "order_by"] {
        let order_by = |context: NativeCallContext, mut copy: Array, comparer: FnPtr| {
            sort_by(context, &mut copy, comparer).map(|()| copy)
        };
        engine.register_fn(name, order_by);
    }
    changing("dedup").register_into_engine(engine, dedup_by);
    for name in ["sort", "dedup"] {
        engine.register_fn(name, move |_: &mut Array, text: &str| -> Outcome<()> {
            Err(thrown(message!(
                "{name} takes a function, not a text: write {name}({text}), without quotes",
                "{name} metin değil, fonksiyon ister: tırnaksız olarak {name}({text}) yazın"
            )))
        });
    }
    let from = move |array: &mut Array, text: &str, start: i64| {
        if let Some(meter) = &meter {
            meter.spend(array.len() / COMPARISONS_PER_OPERATION);
        }
        index_of_text(array, text, start)
    };
    engine.register_fn("index_of", from.clone());
    engine.register_fn("index_of", move |array: &mut Array, text: &str| {
        from(array, text, 0)
    });
}
