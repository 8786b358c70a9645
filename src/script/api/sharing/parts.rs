//! Items, fields and `for`.

use crate::script::{
    api::failure::RhaiError,
    shared::{Contents, Heap, Key, Shared, SharedArray, SharedMap},
    values::Tag,
};
use rhai::{Dynamic, Engine, EvalAltResult, ImmutableString, Module, Position};
use std::{
    any::TypeId,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    rc::Rc,
};

/// Marks the `()` of a missing field. If Rhai writes that back, the field must stay missing.
fn mark_of(map: &Shared, name: &str) -> Tag {
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one((map.identity(), name));
    (hash >> 49) as Tag | 1
}

fn is_written_back(holder: &Shared, key: &Key, value: &Dynamic) -> bool {
    let is_from_here = |from: &Option<(usize, Key)>| {
        from.as_ref()
            .is_some_and(|(identity, own)| *identity == holder.identity() && own == key)
    };
    match key {
        Key::Field(name) if value.is_unit() => {
            value.tag() != 0 && value.tag() == mark_of(holder, name) && holder.get(key).is_none()
        }
        _ if !value.is_variant() => false,
        _ => {
            value
                .read_lock::<SharedMap>()
                .is_some_and(|map| is_from_here(&map.read_from))
                || value
                    .read_lock::<SharedArray>()
                    .is_some_and(|array| is_from_here(&array.read_from))
        }
    }
}

fn field(map: &Shared, name: &ImmutableString) -> Dynamic {
    map.get(&Key::Field(name.clone())).unwrap_or_else(|| {
        let mut nothing = Dynamic::UNIT;
        nothing.set_tag(mark_of(map, name));
        nothing
    })
}

/// False if there is no such item.
fn store(holder: &Shared, key: &Key, value: Dynamic, heap: &Heap) -> bool {
    is_written_back(holder, key, &value) || holder.set(key, value, heap)
}

fn out_of_bounds(array: &Shared, index: i64) -> RhaiError {
    EvalAltResult::ErrorArrayBounds(array.length(), index, Position::NONE).into()
}

/// The error for a key of the wrong sort. A text may be a property that the array lacks.
fn wrong_key(wanted: &str, key: &Dynamic) -> RhaiError {
    match key.is_string() {
        true => EvalAltResult::ErrorIndexingType("array".into(), Position::NONE).into(),
        false => EvalAltResult::ErrorMismatchDataType(
            wanted.into(),
            key.type_name().into(),
            Position::NONE,
        )
        .into(),
    }
}

/// Any field works through the indexer, but Rhai first looks for a function of the field's name and
/// words an error. With these it finds one.
pub fn register_fields<'a>(
    engine: &mut Engine,
    heap: &Rc<Heap>,
    names: impl IntoIterator<Item = &'a str>,
) {
    for name in names {
        let own = ImmutableString::from(name);
        let key = Key::Field(own.clone());
        let heap = heap.clone();
        engine.register_get(name, move |map: &mut SharedMap| field(&map.shared, &own));
        engine.register_fn(
            format!("set${name}"),
            move |map: &mut SharedMap, value: Dynamic| {
                store(&map.shared, &key, value, &heap);
            },
        );
    }
}

pub fn register(engine: &mut Engine, heap: &Rc<Heap>) {
    engine.register_indexer_get(|array: &mut SharedArray, index: i64| {
        let item = array.shared.get(&Key::Index(index));
        item.ok_or_else(|| out_of_bounds(&array.shared, index))
    });
    let own = heap.clone();
    engine.register_indexer_set(move |array: &mut SharedArray, index: i64, value: Dynamic| {
        let is_stored = store(&array.shared, &Key::Index(index), value, &own);
        is_stored
            .then_some(())
            .ok_or_else(|| out_of_bounds(&array.shared, index))
    });
    engine.register_indexer_get(|map: &mut SharedMap, name: ImmutableString| {
        field(&map.shared, &name)
    });
    let own = heap.clone();
    engine.register_indexer_set(
        move |map: &mut SharedMap, name: ImmutableString, value: Dynamic| {
            store(&map.shared, &Key::Field(name), value, &own);
        },
    );
    let any = TypeId::of::<Dynamic>();
    for (holder, wanted) in [
        (TypeId::of::<SharedArray>(), "i64"),
        (TypeId::of::<SharedMap>(), "string"),
    ] {
        for (name, types) in [
            ("index$get$", &[holder, any][..]),
            ("index$set$", &[holder, any, any]),
        ] {
            engine.register_raw_fn(name, types, move |_, values| {
                Err::<(), _>(wrong_key(wanted, values[1]))
            });
        }
    }
    // Every value has a `tag` of Rhai's, which would hide the field.
    register_fields(engine, heap, ["tag"]);
    engine.register_get("len", |array: &mut SharedArray| {
        array.shared.length() as i64
    });
    engine.register_get("is_empty", |array: &mut SharedArray| {
        array.shared.length() == 0
    });

    let mut loops = Module::new();
    // As with a plain array, the loop goes through the items that there were at its start.
    loops.set_iter(TypeId::of::<SharedArray>(), |array| {
        let items = match Shared::of(&array).map(|shared| shared.contents()) {
            Some(Contents::Array(items)) => items,
            _ => Rc::default(),
        };
        Box::new((0..items.len()).map(move |index| items[index].clone()))
    });
    engine.register_global_module(loops.into());
}
