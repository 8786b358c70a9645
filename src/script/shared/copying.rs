//! Copies of values that may hold shared ones.

use super::{Collection, Contents, Heap, Shared};
use rhai::Dynamic;
use std::{collections::HashMap, rc::Rc};

struct Copying<'a> {
    heap: &'a Heap,
    /// By the identity of the original, so that what was one value stays one.
    copies: HashMap<usize, Shared>,
    /// The copies that still hold their originals' parts.
    unfinished: Vec<Shared>,
    copy_other: &'a mut dyn FnMut(&mut Dynamic),
}

impl Copying<'_> {
    fn separate(&mut self, value: &mut Dynamic) {
        value.deep_scan(|part| {
            let Some(original) = Shared::of(part).filter(|_| !part.is_shared()) else {
                return (self.copy_other)(part);
            };
            let copy = self.copies.entry(original.identity()).or_insert_with(|| {
                let copy = self.heap.make(original.contents());
                self.unfinished.push(copy.clone());
                copy
            });
            *part = copy.clone().into_dynamic();
        });
    }
}

impl Heap {
    /// A value that shares nothing with this one. `copy_other` does that for any other handle.
    pub fn separate_copy(
        &self,
        value: &Dynamic,
        copy_other: &mut dyn FnMut(&mut Dynamic),
    ) -> Dynamic {
        let mut copying = Copying {
            heap: self,
            copies: HashMap::new(),
            unfinished: Vec::new(),
            copy_other,
        };
        let mut copy = value.flatten_clone();
        copying.separate(&mut copy);
        while let Some(next) = copying.unfinished.pop() {
            let mut contents = next.contents();
            match &mut contents {
                Contents::Array(items) => Rc::make_mut(items)
                    .iter_mut()
                    .for_each(|item| copying.separate(item)),
                Contents::Map(fields) => Rc::make_mut(fields)
                    .values_mut()
                    .for_each(|field| copying.separate(field)),
            }
            next.change(|own| std::mem::replace(own, contents));
        }
        copy
    }
}

/// The value with only plain arrays and maps in it. `None` if it is deeper than `levels`, as a ring is.
pub fn unshared(value: &Dynamic, levels: usize) -> Option<Dynamic> {
    let inner = |part: &Dynamic| unshared(part, levels.checked_sub(1)?);
    if let Some(items) = value.items() {
        return items
            .iter()
            .map(inner)
            .collect::<Option<_>>()
            .map(Dynamic::from_array);
    }
    let Some(fields) = value.fields() else {
        return Some(value.flatten_clone());
    };
    let fields = fields
        .iter()
        .map(|(name, field)| Some((name.clone(), inner(field)?)));
    fields.collect::<Option<_>>().map(Dynamic::from_map)
}
