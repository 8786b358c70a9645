//! Checked replacements for those of Rhai's functions that can ask for any amount of memory in one
//! call.

use crate::{
    base::sizes,
    script::{
        api::failure::{RhaiError, halted},
        devices::meter::{Halt, Meter},
        shared::{SharedArray, SharedMap, unshared},
        values,
    },
};
use rhai::{Array, Blob, Dynamic, Engine, FuncRegistration, ImmutableString, Map};
use std::{any::TypeId, rc::Rc};

/// The bytes that an array's item takes, and those that a short string takes with it.
const ITEM: usize = size_of::<Dynamic>();
const PIECE: usize = ITEM + 72;
const DEEPEST_TAKEN: usize = 3000;

#[derive(Clone)]
struct Guard(Rc<Meter>);

impl Guard {
    fn afford(&self, count: usize, each: usize) -> Result<(), RhaiError> {
        self.0.spend(count.min(1 << 30) / 16);
        self.0.afford(count.saturating_mul(each)).map_err(halted)
    }

    fn pieces<'a>(&self, pieces: impl Iterator<Item = &'a str>) -> Result<Array, RhaiError> {
        pieces
            .map(|piece| self.afford(1, PIECE + piece.len()).map(|()| piece.into()))
            .collect()
    }

    fn blob(&self, length: i64, byte: i64) -> Result<Blob, RhaiError> {
        self.afford(sizes::count(length), 1)?;
        Ok(vec![byte as u8; sizes::count(length)])
    }

    fn pad_array(&self, array: &mut Array, length: i64, item: Dynamic) -> Result<(), RhaiError> {
        let missing = sizes::count(length).saturating_sub(array.len());
        self.afford(missing, ITEM)?;
        array.reserve_exact(missing);
        for _ in 0..missing {
            self.afford(1, ITEM)?;
            array.push(item.clone());
        }
        Ok(())
    }

    fn json_of(&self, map: Map) -> Result<String, RhaiError> {
        let whole = Dynamic::from_map(map);
        let is_whole = !self.text_of(&whole)?.ends_with('…');
        let whole = is_whole
            .then(|| unshared(&whole, values::DEEPEST_SHOWN + 1))
            .flatten();
        let whole = whole.ok_or_else(|| halted(self.0.raise(Halt::Nesting)))?;
        let map = whole.read_lock::<Map>();
        Ok(map
            .map(|map| rhai::format_map_as_json(&map))
            .unwrap_or_default())
    }

    fn pad_text(
        &self,
        text: &mut ImmutableString,
        length: i64,
        padding: &str,
    ) -> Result<(), RhaiError> {
        let missing = sizes::count(length).saturating_sub(text.chars().count());
        if !padding.is_empty() {
            self.afford(missing, 4)?;
            text.make_mut()
                .extend(padding.chars().cycle().take(missing));
        }
        Ok(())
    }

    fn replace(&self, text: &mut ImmutableString, old: &str, new: &str) -> Result<(), RhaiError> {
        if !text.is_empty() {
            self.afford(text.matches(old).count(), new.len())?;
            *text = text.replace(old, new).into();
        }
        Ok(())
    }

    /// Shared items can make a value's text far longer than the value.
    fn text_of(&self, value: &Dynamic) -> Result<String, RhaiError> {
        let text = values::quoted(value, self.0.bytes_left() / 2);
        self.afford(text.len(), 1).map(|()| text)
    }
}

/// Whether arrays and maps lie within one another more than `levels` deep.
fn is_deeper_than(value: &Dynamic, levels: usize) -> bool {
    let any_deeper = |items: &mut dyn Iterator<Item = &Dynamic>| {
        levels == 0 || Iterator::any(&mut &mut *items, |item| is_deeper_than(item, levels - 1))
    };
    let in_array = || {
        value
            .read_lock::<Array>()
            .is_some_and(|array| any_deeper(&mut array.iter()))
    };
    !value.is_shared()
        && (in_array()
            || value
                .read_lock::<Map>()
                .is_some_and(|map| any_deeper(&mut map.values())))
}

/// Registers a function that changes its first argument, which a constant must then refuse.
pub fn changing(name: &str) -> FuncRegistration {
    FuncRegistration::new(name).with_purity(false)
}

pub fn register(engine: &mut Engine, meter: &Rc<Meter>) {
    let guard = Guard(meter.clone());
    register_padding(engine, &guard);
    register_replacing(engine, &guard);
    register_blobs(engine, &guard);
    register_splitting(engine, &guard);
    register_printing(engine, &guard);
    // Moving a value into a new one nests it deeper with no copying, so the meter would not notice.
    changing("take").register_into_engine(engine, move |value: &mut Dynamic| {
        if is_deeper_than(value, DEEPEST_TAKEN) {
            return Err(halted(guard.0.raise(Halt::Nesting)));
        }
        Ok(value.take())
    });
}

fn register_padding(engine: &mut Engine, guard: &Guard) {
    let own = guard.clone();
    let pad =
        move |array: &mut Array, length: i64, item: Dynamic| own.pad_array(array, length, item);
    changing("pad").register_into_engine(engine, pad);
    let own = guard.clone();
    let pad = move |text: &mut ImmutableString, length: i64, letter: char| {
        own.pad_text(text, length, &letter.to_string())
    };
    changing("pad").register_into_engine(engine, pad);
    let own = guard.clone();
    let pad = move |text: &mut ImmutableString, length: i64, padding: &str| {
        own.pad_text(text, length, padding)
    };
    changing("pad").register_into_engine(engine, pad);
}

fn register_replacing(engine: &mut Engine, guard: &Guard) {
    let own = guard.clone();
    let replace =
        move |text: &mut ImmutableString, old: &str, new: &str| own.replace(text, old, new);
    changing("replace").register_into_engine(engine, replace);
    let own = guard.clone();
    let replace = move |text: &mut ImmutableString, old: char, new: &str| {
        own.replace(text, &old.to_string(), new)
    };
    changing("replace").register_into_engine(engine, replace);
}

fn register_blobs(engine: &mut Engine, guard: &Guard) {
    let own = guard.clone();
    engine.register_fn("blob", move |length: i64| own.blob(length, 0));
    let own = guard.clone();
    engine.register_fn("blob", move |length: i64, byte: i64| own.blob(length, byte));
    let own = guard.clone();
    let pad = move |blob: &mut Blob, length: i64, byte: i64| -> Result<(), RhaiError> {
        own.afford(sizes::count(length), 1)?;
        blob.resize(blob.len().max(sizes::count(length)), byte as u8);
        Ok(())
    };
    changing("pad").register_into_engine(engine, pad);
    let own = guard.clone();
    let to_array = move |blob: &mut Blob| -> Result<Array, RhaiError> {
        own.afford(blob.len(), ITEM)?;
        Ok(blob.iter().map(|&byte| i64::from(byte).into()).collect())
    };
    engine.register_fn("to_array", to_array);
}

fn register_splitting(engine: &mut Engine, guard: &Guard) {
    let own = guard.clone();
    let to_chars = move |text: &str| -> Result<Array, RhaiError> {
        own.afford(text.len(), ITEM)?;
        Ok(text.chars().map(Into::into).collect())
    };
    engine.register_fn("to_chars", to_chars);
    let own = guard.clone();
    engine.register_fn("split", move |text: &str| {
        own.pieces(text.split_whitespace())
    });
    for (name, is_reversed) in [("split", false), ("split_rev", true)] {
        let own = guard.clone();
        let split = move |text: &str, mark: &str, most: i64| {
            let most = sizes::count(most).max(1);
            if is_reversed {
                own.pieces(text.rsplitn(most, mark))
            } else {
                own.pieces(text.splitn(most, mark))
            }
        };
        let all = split.clone();
        engine.register_fn(name, move |text: &str, mark: &str| {
            all(text, mark, i64::MAX)
        });
        let all = split.clone();
        engine.register_fn(name, move |text: &str, mark: char| {
            all(text, &mark.to_string(), i64::MAX)
        });
        let some = split.clone();
        engine.register_fn(name, move |text: &str, mark: char, most: i64| {
            some(text, &mark.to_string(), most)
        });
        engine.register_fn(name, split);
    }
}

fn register_printing(engine: &mut Engine, guard: &Guard) {
    let own = guard.clone();
    engine.register_fn("to_json", move |map: Map| own.json_of(map));
    for name in ["print", "debug", "to_string", "to_debug"] {
        let own = guard.clone();
        engine.register_fn(name, move |array: Array| own.text_of(&array.into()));
        let own = guard.clone();
        engine.register_fn(name, move |map: Map| own.text_of(&map.into()));
        for shared in [TypeId::of::<SharedArray>(), TypeId::of::<SharedMap>()] {
            let own = guard.clone();
            engine.register_raw_fn(name, [shared], move |_, values| own.text_of(values[0]));
        }
    }
}
