//! Reaches a part of a variable by its keys.

use crate::{
    lang::rewrite::{helpers::OPERANDS, sites::Step},
    script::shared::{Heap, Key, Shared, position},
};
use rhai::{Array, Dynamic, EvalContext, Map};

/// `None` if an index is neither a whole number nor a text.
pub fn keys(path: &[Step], context: &EvalContext) -> Option<Vec<Key>> {
    let key = |step: &Step| match step {
        Step::Field(name) => Some(Key::Field(name.clone())),
        Step::Item(index) => Some(Key::Index(*index)),
        Step::Variable(name) => Key::of(context.scope().get(name)?),
        Step::Operand(index) => {
            Key::of(&context.scope().get(OPERANDS)?.read_lock::<Array>()?[*index])
        }
    };
    path.iter().map(key).collect()
}

/// Acts on a part where it lies, or on a copy if it lies in a shared value. `None` if there is no
/// such part.
pub fn with_part<T>(
    value: &mut Dynamic,
    keys: &[Key],
    act: impl FnOnce(&mut Dynamic) -> T,
) -> Option<T> {
    let Some((key, rest)) = keys.split_first() else {
        return Some(act(value));
    };
    if let Some(shared) = Shared::of(value) {
        return with_part(&mut shared.get(key)?, rest, act);
    }
    match key {
        Key::Index(index) => {
            let mut items = value.write_lock::<Array>()?;
            let index = position(*index, items.len())?;
            with_part(&mut items[index], rest, act)
        }
        Key::Field(name) => with_part(
            value.write_lock::<Map>()?.get_mut(name.as_str())?,
            rest,
            act,
        ),
    }
}

/// Does nothing if the part's place is gone.
pub fn store(variable: &mut Dynamic, keys: &[Key], new: Dynamic, heap: &Heap) {
    let (outer, last) = keys.split_at(keys.len().saturating_sub(1));
    with_part(variable, outer, |holder| match (Shared::of(holder), last) {
        (Some(shared), [key]) => _ = shared.set(key, new, heap),
        _ => {
            _ = with_part(holder, last, |part| {
                part.write_lock::<Dynamic>().map(|mut part| *part = new)
            })
        }
    });
}

pub fn is_plain_collection(value: &Dynamic) -> bool {
    value.is_array() || value.is_map()
}
