//! Checked replacements for those of Rhai's functions that can ask for any amount of memory in one
//! call.

use super::{
    convert,
    engine::{Failed, halted},
    limits::{Halt, Meter},
};
use rhai::{Array, Blob, Dynamic, Engine, FuncRegistration, ImmutableString, Map};
use std::rc::Rc;

/// The bytes that an array's item takes, and those that a short string takes with it.
const ITEM: usize = size_of::<Dynamic>();
const PIECE: usize = ITEM + 72;
const DEEPEST_TAKEN: usize = 3000;

#[derive(Clone)]
struct Guard(Rc<Meter>);

impl Guard {
    fn afford(&self, count: usize, each: usize) -> Result<(), Failed> {
        self.0.spend(count.min(1 << 30) / 16);
        self.0.afford(count.saturating_mul(each)).map_err(halted)
    }

    fn pieces<'a>(&self, pieces: impl Iterator<Item = &'a str>) -> Result<Array, Failed> {
        pieces
            .map(|piece| self.afford(1, PIECE + piece.len()).map(|()| piece.into()))
            .collect()
    }

    fn pad_text(
        &self,
        text: &mut ImmutableString,
        length: i64,
        padding: &str,
    ) -> Result<(), Failed> {
        let missing = size(length).saturating_sub(text.chars().count());
        if !padding.is_empty() {
            self.afford(missing, 4)?;
            text.make_mut()
                .extend(padding.chars().cycle().take(missing));
        }
        Ok(())
    }

    fn replace(&self, text: &mut ImmutableString, old: &str, new: &str) -> Result<(), Failed> {
        if !text.is_empty() {
            self.afford(text.matches(old).count(), new.len())?;
            *text = text.replace(old, new).into();
        }
        Ok(())
    }

    /// Shared items can make a value's text far longer than the value.
    fn text_of(&self, value: &Dynamic) -> Result<String, Failed> {
        let text = convert::quoted(value, self.0.bytes_left() / 2);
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

fn size(count: i64) -> usize {
    usize::try_from(count).unwrap_or(0)
}

pub fn register(engine: &mut Engine, meter: &Rc<Meter>) {
    /// `changes` marks a function that changes its first argument, which a constant must refuse.
    macro_rules! guarded {
        ($guard:ident; $($name:literal $($changes:ident)? |$($parameter:ident: $kind:ty),*| -> $result:ty $body:block)*) => {$({
            let $guard = Guard(meter.clone());
            let is_pure = stringify!($($changes)?).is_empty();
            FuncRegistration::new($name)
                .with_purity(is_pure)
                .register_into_engine(engine, move |$($parameter: $kind),*| -> Result<$result, Failed> { $body });
        })*};
    }
    guarded! { guard;
        "pad" changes |array: &mut Array, length: i64, item: Dynamic| -> () {
            guard.afford(size(length).saturating_sub(array.len()), ITEM)?;
            array.reserve_exact(size(length).saturating_sub(array.len()));
            while array.len() < size(length) {
                guard.afford(1, ITEM)?;
                array.push(item.clone());
            }
            Ok(())
        }
        "pad" changes |blob: &mut Blob, length: i64, byte: i64| -> () {
            guard.afford(size(length), 1).map(|()| blob.resize(blob.len().max(size(length)), byte as u8))
        }
        "pad" changes |text: &mut ImmutableString, length: i64, letter: char| -> () { guard.pad_text(text, length, &letter.to_string()) }
        "pad" changes |text: &mut ImmutableString, length: i64, padding: &str| -> () { guard.pad_text(text, length, padding) }
        "replace" changes |text: &mut ImmutableString, old: &str, new: &str| -> () { guard.replace(text, old, new) }
        "replace" changes |text: &mut ImmutableString, old: char, new: &str| -> () { guard.replace(text, &old.to_string(), new) }
        // Moving a value into a new one nests it deeper with no copying, which is what the meter
        // would notice.
        "take" changes |value: &mut Dynamic| -> Dynamic {
            if is_deeper_than(value, DEEPEST_TAKEN) { Err(halted(guard.0.raise(Halt::Nesting))) } else { Ok(value.take()) }
        }
        "blob" |length: i64| -> Blob { guard.afford(size(length), 1).map(|()| vec![0; size(length)]) }
        "blob" |length: i64, byte: i64| -> Blob { guard.afford(size(length), 1).map(|()| vec![byte as u8; size(length)]) }
        "to_array" |blob: &mut Blob| -> Array {
            guard.afford(blob.len(), ITEM).map(|()| blob.iter().map(|&byte| i64::from(byte).into()).collect())
        }
        "to_chars" |text: &str| -> Array { guard.afford(text.len(), ITEM).map(|()| text.chars().map(Into::into).collect()) }
        "split" |text: &str| -> Array { guard.pieces(text.split_whitespace()) }
        "split" |text: &str, mark: &str| -> Array { guard.pieces(text.split(mark)) }
        "split" |text: &str, mark: char| -> Array { guard.pieces(text.split(mark)) }
        "split" |text: &str, mark: &str, most: i64| -> Array { guard.pieces(text.splitn(size(most).max(1), mark)) }
        "split" |text: &str, mark: char, most: i64| -> Array { guard.pieces(text.splitn(size(most).max(1), mark)) }
        "split_rev" |text: &str, mark: &str| -> Array { guard.pieces(text.rsplit(mark)) }
        "split_rev" |text: &str, mark: char| -> Array { guard.pieces(text.rsplit(mark)) }
        "split_rev" |text: &str, mark: &str, most: i64| -> Array { guard.pieces(text.rsplitn(size(most).max(1), mark)) }
        "split_rev" |text: &str, mark: char, most: i64| -> Array { guard.pieces(text.rsplitn(size(most).max(1), mark)) }
        "to_json" |map: Map| -> String {
            let whole = Dynamic::from_map(map);
            if guard.text_of(&whole)?.ends_with('…') {
                return Err(halted(guard.0.raise(Halt::Nesting)));
            }
            Ok(whole.read_lock::<Map>().map(|map| rhai::format_map_as_json(&map)).unwrap_or_default())
        }
    }
    for name in ["print", "debug", "to_string", "to_debug"] {
        let arrays = Guard(meter.clone());
        let maps = Guard(meter.clone());
        engine.register_fn(name, move |array: Array| arrays.text_of(&array.into()));
        engine.register_fn(name, move |map: Map| maps.text_of(&map.into()));
    }
}
