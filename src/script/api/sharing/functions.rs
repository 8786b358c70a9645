//! Each of Rhai's functions for arrays and maps, by way of the plain contents.

use super::callbacks::joined;
use crate::{
    lang::library::{ENTRIES, Entry, Receiver},
    script::{
        api::failure::RhaiError,
        shared::{Contents, Heap, Key, Shared, SharedArray, SharedMap},
    },
};
use rhai::{Array, Dynamic, Engine, FnPtr, Map, NativeCallContext};
use std::{any::TypeId, rc::Rc};

/// These take a second array or map, whose items they use. It is their last argument, but for `zip`.
const WITH_SECOND: [&str; 5] = ["append", "splice", "mixin", "fill_with", "zip"];
/// These put their last argument in.
const INSERTING: [&str; 3] = ["push", "insert", "set"];
/// These look into the items, and a ring would lead them back to the array.
const COMPARING: [&str; 4] = ["contains", "index_of", "dedup", "to_json"];

fn second_index(name: &str, arguments: usize) -> Option<usize> {
    WITH_SECOND
        .contains(&name)
        .then_some(if name == "zip" { 1 } else { arguments - 1 })
}

pub fn plain(value: &Dynamic) -> Option<Dynamic> {
    Some(Shared::of(value)?.contents().into_plain())
}

fn put_back(shared: &Shared, value: Dynamic, heap: Option<&Heap>) {
    if let Ok(mut contents) = Contents::of_plain(value) {
        if let Some(heap) = heap {
            heap.share_parts(&mut contents);
        }
        shared.change(|own| std::mem::replace(own, contents));
    }
}

fn call_plain(
    context: &NativeCallContext,
    name: &str,
    first: &mut Dynamic,
    rest: &mut [&mut Dynamic],
) -> Result<Dynamic, RhaiError> {
    let mut values: Vec<&mut Dynamic> = std::iter::once(first)
        .chain(rest.iter_mut().map(|value| &mut **value))
        .collect();
    context.call_native_fn_raw(name, true, &mut values)
}

/// Calls one of Rhai's functions, whose first value is shared.
pub fn call(
    context: &NativeCallContext,
    name: &str,
    changes: bool,
    heap: &Heap,
    values: &mut [&mut Dynamic],
) -> Result<Dynamic, RhaiError> {
    let count = values.len();
    let Some((shared, rest)) = values
        .split_first_mut()
        .and_then(|(first, rest)| Some((Shared::of(first)?, rest)))
    else {
        unreachable!("it is registered for shared values");
    };
    if let Some(second) = second_index(name, count).map(|index| &mut *rest[index - 1]) {
        let value = if changes {
            heap.share(second.take())
        } else {
            second.take()
        };
        *second = plain(&value).unwrap_or(value);
    } else if let Some(item) = rest.last_mut().filter(|_| INSERTING.contains(&name)) {
        **item = heap.share(item.take());
    }
    let is_map = matches!(shared.contents(), Contents::Map(_));
    if !rest.iter().any(|value| value.is::<FnPtr>())
        && (is_map && name == "contains" || !COMPARING.contains(&name))
    {
        // No script runs meanwhile, so the contents can be moved out and need no copy.
        let empty = if is_map {
            Contents::Map(Rc::default())
        } else {
            Contents::Array(Rc::default())
        };
        let mut own = shared
            .change(|own| std::mem::replace(own, empty))
            .into_plain();
        let result = call_plain(context, name, &mut own, rest);
        put_back(&shared, own, (name == "pad").then_some(heap));
        return result;
    }
    let before = shared.contents();
    let mut copy = before.clone().into_plain();
    let result = call_plain(context, name, &mut copy, rest)?;
    if changes {
        let now = shared.contents().into_plain();
        put_back(
            &shared,
            joined(name, &before.into_plain(), copy, now)?,
            Some(heap),
        );
    }
    Ok(result)
}

fn register_entry(engine: &mut Engine, entry: &Entry, heap: &Rc<Heap>) {
    let (shared, own_plain) = match entry.receiver {
        Receiver::Array => (TypeId::of::<SharedArray>(), TypeId::of::<Array>()),
        Receiver::Map => (TypeId::of::<SharedMap>(), TypeId::of::<Map>()),
        _ => return,
    };
    let (name, changes) = (entry.signature.name(), entry.changes);
    for count in entry.signature.argument_counts() {
        let mut types = vec![TypeId::of::<Dynamic>(); count];
        types[0] = shared;
        let heap = heap.clone();
        engine.register_raw_fn(name, &types, move |context, values| {
            match closure_field(values[0], name) {
                Some(closure) => call_field(&context, &closure, values),
                None => call(&context, name, changes, &heap, values),
            }
        });
        if let Some(index) = second_index(name, count) {
            (types[0], types[index]) = (own_plain, shared);
            engine.register_raw_fn(name, types, move |context, values| {
                *values[index] = plain(values[index]).unwrap_or_default();
                context.call_native_fn_raw(name, true, values)
            });
        }
    }
}

/// A map's field that holds a function is one of its methods.
pub fn closure_field(value: &Dynamic, name: &str) -> Option<FnPtr> {
    let map = value.read_lock::<SharedMap>()?;
    map.shared.get(&Key::Field(name.into()))?.try_cast()
}

pub fn call_field(
    context: &NativeCallContext,
    closure: &FnPtr,
    values: &mut [&mut Dynamic],
) -> Result<Dynamic, RhaiError> {
    let arguments: Vec<Dynamic> = values[1..].iter_mut().map(|value| value.take()).collect();
    closure.call_raw(context, Some(&mut values[0].clone()), arguments)
}

pub fn register(engine: &mut Engine, heap: &Rc<Heap>) {
    for entry in ENTRIES.iter() {
        register_entry(engine, entry, heap);
    }
    // The commonest ones go the short way.
    engine.register_fn("len", |array: &mut SharedArray| {
        array.shared.length() as i64
    });
    let heap = heap.clone();
    engine.register_fn("push", move |array: &mut SharedArray, item: Dynamic| {
        let item = heap.share(item);
        array.shared.change(|contents| {
            if let Contents::Array(items) = contents {
                Rc::make_mut(items).push(item);
            }
        });
    });
}
