//! Looks at a script's value for the record, and reuses all that is as it was at the last look.

use crate::script::{
    record::{Excerpt, Group, ITEMS_PER_CHUNK, Seen, Sort},
    shared::{Collection, Shared},
    values::{self, GridHandle, Image},
};
use rhai::{Dynamic, FnPtr};
use std::{collections::HashSet, sync::Arc};

const DEEPEST: usize = 40;
const LONGEST_OTHER: usize = 60;

/// How much of each variable is looked at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Closeness {
    parts: usize,
    text_bytes: usize,
}

/// Where the user stops, and for a trace table.
pub const CLOSE: Closeness = Closeness {
    parts: 10_000,
    text_bytes: 600_000,
};
/// While the program runs on.
pub const USUAL: Closeness = Closeness {
    parts: 400,
    text_bytes: 400,
};
/// Once the record takes much memory.
pub const BRIEF: Closeness = Closeness {
    parts: 8,
    text_bytes: 60,
};

#[derive(Default)]
pub struct Looker {
    text_bytes: usize,
    /// The shared values that this look has met.
    met: HashSet<u64>,
    /// The items and the chunks of the groups that are being looked at, the innermost last.
    items: Vec<Seen>,
    chunks: Vec<Arc<[Seen]>>,
    /// How many values have been looked at in all.
    pub work: usize,
}

/// A group as it is now.
struct Outline<'a> {
    sort: Sort,
    serial: Option<u64>,
    length: usize,
    before: Option<&'a Arc<Group>>,
    depth: usize,
}

#[inline]
fn simple(value: &Dynamic) -> Option<Seen> {
    let seen = value
        .as_int()
        .map(Seen::Whole)
        .or_else(|_| value.as_float().map(Seen::Fraction));
    let seen = seen
        .or_else(|_| value.as_bool().map(Seen::Flag))
        .or_else(|_| value.as_char().map(Seen::Letter));
    seen.or_else(|_| value.as_unit().map(|()| Seen::Nothing))
        .ok()
}

impl Looker {
    pub fn look(&mut self, value: &Dynamic, before: Option<&Seen>, closeness: Closeness) -> Seen {
        simple(value).unwrap_or_else(|| {
            self.met.clear();
            self.text_bytes = closeness.text_bytes;
            self.value(value, before, &mut { closeness.parts }, 0)
        })
    }

    fn text(&mut self, text: &str, before: Option<&Seen>) -> Seen {
        let start = &text[..text.floor_char_boundary(self.text_bytes.max(LONGEST_OTHER))];
        self.text_bytes = self.text_bytes.saturating_sub(start.len());
        match before {
            Some(old @ Seen::Text(same)) if same.length == text.len() && same.start == start => {
                old.clone()
            }
            _ => Seen::Text(Arc::new(Excerpt {
                start: start.into(),
                length: text.len(),
            })),
        }
    }

    fn value(
        &mut self,
        value: &Dynamic,
        before: Option<&Seen>,
        room: &mut usize,
        depth: usize,
    ) -> Seen {
        self.work += 1;
        if let Some(seen) = simple(value) {
            return seen;
        }
        if let Ok(text) = value.as_immutable_string_ref() {
            return self.text(&text, before);
        }
        if let Some(image) = value.read_lock::<Image>() {
            let size = image.0.borrow().bounds();
            return Seen::Picture(size.width(), size.height());
        }
        let serial = Shared::of(value).map(|shared| shared.serial());
        if let Some(serial) = serial.filter(|serial| !self.met.insert(*serial)) {
            return Seen::Pointer(serial);
        }
        let before = match before {
            Some(Seen::Group(group)) => Some(group),
            _ => None,
        };
        let outline = |sort: Sort, length: usize| Outline {
            sort,
            serial,
            length,
            before,
            depth,
        };
        if let Some(items) = value.items() {
            self.group(
                outline(Sort::Array, items.len()),
                items.iter(),
                std::iter::empty(),
                room,
            )
        } else if let Some(map) = value.fields() {
            let names = map.keys().map(|name| name.as_str());
            self.group(outline(Sort::Map, map.len()), map.values(), names, room)
        } else if let Some(grid) = value.read_lock::<GridHandle>() {
            let grid = grid.0.borrow();
            let count = *room / grid.rows().next().map_or(1, |row| row.len().max(1));
            let rows: Vec<Dynamic> = grid.rows().take(count).map(values::row_value).collect();
            let outline = outline(Sort::Grid(grid.width()), grid.rows().count());
            self.group(outline, rows.iter(), std::iter::empty(), room)
        } else if value
            .read_lock::<FnPtr>()
            .is_some_and(|function| function.is_anonymous())
        {
            Seen::Other("|…|".into())
        } else {
            Seen::Other(values::quoted(value, LONGEST_OTHER).into())
        }
    }

    /// Puts the items into chunks.
    fn items<'v>(
        &mut self,
        outline: &Outline,
        values: impl Iterator<Item = &'v Dynamic> + Clone,
        room: &mut usize,
    ) -> bool {
        // A map's fields are unlike each other, so each gets its share of the room.
        let is_group = |value: &&Dynamic| value.is_array() || value.is_map() || value.is_variant();
        let is_map = outline.sort == Sort::Map;
        let mut sharers = if is_map {
            values.clone().filter(is_group).count()
        } else {
            0
        };
        let (start, mut has_handles) = (self.items.len(), false);
        let mut values = values.enumerate().peekable();
        while let Some((index, value)) = values.next() {
            let mut own_room = *room / sharers.max(1);
            sharers = sharers.saturating_sub(usize::from(is_group(&value)));
            *room -= own_room;
            let old = outline.before.and_then(|old| old.item(index));
            let item = self.value(value, old, &mut own_room, outline.depth + 1);
            *room += own_room;
            has_handles |= item.has_handles();
            self.items.push(item);
            if self.items.len() - start == ITEMS_PER_CHUNK || values.peek().is_none() {
                let new = &self.items[start..];
                let old = outline
                    .before
                    .and_then(|old| old.chunks.get(index / ITEMS_PER_CHUNK));
                let is_same = |old: &&Arc<[Seen]>| {
                    old.len() == new.len() && old.iter().zip(new).all(|(a, b)| a.is_identical(b))
                };
                self.chunks
                    .push(old.filter(is_same).cloned().unwrap_or_else(|| new.into()));
                self.items.truncate(start);
            }
        }
        has_handles
    }

    fn group<'v>(
        &mut self,
        outline: Outline,
        values: impl Iterator<Item = &'v Dynamic> + Clone,
        names: impl Iterator<Item = &'v str> + Clone,
        room: &mut usize,
    ) -> Seen {
        let Outline {
            sort,
            serial,
            length,
            before,
            depth,
        } = outline;
        let count = if depth < DEEPEST {
            length.min(*room)
        } else {
            0
        };
        *room -= count;
        let start = self.chunks.len();
        let has_handles = self.items(&outline, values.take(count), room);
        let names = names.take(count);
        let old_fields = before.and_then(|old| old.fields.as_ref());
        let same_fields = old_fields.filter(|old| old.iter().map(|name| &**name).eq(names.clone()));
        let chunks = &self.chunks[start..];
        let is_same = |old: &&Arc<Group>| {
            (old.sort, old.serial, old.length, old.chunks.len())
                == (sort, serial, length, chunks.len())
                && (sort != Sort::Map || same_fields.is_some())
                && old
                    .chunks
                    .iter()
                    .zip(chunks)
                    .all(|(a, b)| Arc::ptr_eq(a, b))
        };
        let group = before.filter(is_same).cloned().unwrap_or_else(|| {
            let fields = || {
                same_fields
                    .cloned()
                    .unwrap_or_else(|| names.map(Into::into).collect())
            };
            Arc::new(Group {
                sort,
                serial,
                length,
                fields: (sort == Sort::Map).then(fields),
                chunks: chunks.into(),
                has_handles: has_handles || serial.is_some() || matches!(sort, Sort::Grid(_)),
            })
        });
        self.chunks.truncate(start);
        Seen::Group(group)
    }
}
