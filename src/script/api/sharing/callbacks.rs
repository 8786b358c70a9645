//! A function such as `retain` works on a copy of an array that its callback can reach too. This
//! joins what the two have done.

use crate::{
    base::message::message,
    script::{
        api::failure::{RhaiError, thrown},
        shared::{Collection, Shared},
    },
};
use rhai::{Array, Dynamic};

/// Whether one value may be an untouched copy of the other.
pub fn is_untouched(a: &Dynamic, b: &Dynamic) -> bool {
    if a.type_id() != b.type_id() {
        false
    } else if let (Some(a), Some(b)) = (Shared::of(a), Shared::of(b)) {
        a.identity() == b.identity()
    } else if let (Some(a), Some(b)) = (a.items(), b.items()) {
        a.len() == b.len() && a.iter().zip(b.iter()).all(|(a, b)| is_untouched(a, b))
    } else if let (Some(a), Some(b)) = (a.fields(), b.fields()) {
        a.keys().eq(b.keys()) && a.values().zip(b.values()).all(|(a, b)| is_untouched(a, b))
    } else if let (Ok(a), Ok(b)) = (a.as_int(), b.as_int()) {
        a == b
    } else if a.is_variant() {
        // A grid or a picture, which changes in place.
        true
    } else {
        a.to_string() == b.to_string()
    }
}

/// What the array or the map is to be. `result` is what the function has made of `before`, and
/// `now` is what the callbacks have. Items that they have added at the end stay.
pub fn joined(
    name: &str,
    before: &Dynamic,
    mut result: Dynamic,
    now: Dynamic,
) -> Result<Dynamic, RhaiError> {
    if is_untouched(before, &now) {
        return Ok(result);
    }
    if is_untouched(before, &result) {
        return Ok(now);
    }
    let added = before.items().zip(now.items()).and_then(|(old, new)| {
        let (start, added) = new.split_at_checked(old.len())?;
        let is_same_start = old.iter().zip(start).all(|(a, b)| is_untouched(a, b));
        is_same_start.then(|| added.to_vec())
    });
    let (Some(added), Some(mut items)) = (added, result.write_lock::<Array>()) else {
        return Err(thrown(message!(
            "the function given to {name} has changed the very items that {name} is changing; it may \
             only add items at the end, so use a for loop here",
            "{name} öğeleri değiştirirken ona verilen fonksiyon da aynı öğeleri değiştirdi; bu \
             fonksiyon yalnızca sona öğe ekleyebilir, burada for döngüsü kullanın"
        )));
    };
    items.extend(added);
    drop(items);
    Ok(result)
}
