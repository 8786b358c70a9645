//! What has been seen to arrive in a variable, an item or a field. Two arrays or maps that meet in
//! one place become one shape, since the other languages need one type for both.

use crate::lang::{
    analysis::types::{ARRAY, BOOL, CHAR, Kinds, MAP, NOTHING, NUMBER, PLAIN_TEXT, RANGE},
    tree::{Name, NodeId},
};

/// These go on where the checker's kinds end. An array or a map has one of the first two as well.
pub const COPIED: Kinds = 1 << 20;
pub const SHARED: Kinds = 1 << 21;
pub const IMAGE: Kinds = 1 << 22;
pub const WORDS: Kinds = CHAR | PLAIN_TEXT;
pub const SHARING: Kinds = COPIED | SHARED;

pub type ShapeId = usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seen {
    pub kinds: Kinds,
    pub shape: Option<ShapeId>,
    /// Where a whole number got in, for the advice to write a fraction there.
    pub whole: Option<NodeId>,
}

impl From<Kinds> for Seen {
    fn from(kinds: Kinds) -> Self {
        Self {
            kinds,
            ..Self::default()
        }
    }
}

impl Seen {
    pub fn may_be(self, kinds: Kinds) -> bool {
        self.kinds & kinds != 0
    }

    /// Whether one type can stand for all of it.
    pub fn is_of_one_sort(self) -> bool {
        let sorts = [
            NUMBER,
            WORDS,
            BOOL,
            RANGE,
            IMAGE,
            ARRAY | NOTHING,
            MAP | NOTHING,
        ];
        sorts.iter().any(|sort| self.kinds & !(sort | SHARING) == 0)
    }
}

#[derive(Clone, Default)]
pub struct Shape {
    /// The shape that this one has become a part of.
    merged_into: Option<ShapeId>,
    pub items: Seen,
    pub fields: Vec<(Name, Seen)>,
    /// A map that is used with keys that are worked out. All its fields are then `items`.
    pub is_table: bool,
    /// Some of its values are shared, so all of them are reached through pointers.
    pub is_shared: bool,
}

/// There is one for each node, which stays empty unless the node makes an array or a map.
pub struct Shapes {
    shapes: Vec<Shape>,
    pub has_grown: bool,
    /// The first two sorts that met where only one can be.
    pub clash: Option<(Seen, Seen)>,
}

impl Shapes {
    pub fn new(count: usize) -> Self {
        Self {
            shapes: vec![Shape::default(); count],
            has_grown: false,
            clash: None,
        }
    }

    pub fn root(&self, mut id: ShapeId) -> ShapeId {
        while let Some(next) = self.shapes[id].merged_into {
            id = next;
        }
        id
    }

    pub fn get(&self, id: ShapeId) -> &Shape {
        &self.shapes[self.root(id)]
    }

    fn get_mut(&mut self, id: ShapeId) -> &mut Shape {
        let root = self.root(id);
        &mut self.shapes[root]
    }

    /// What is one or the other.
    pub fn either(&mut self, a: Seen, b: Seen) -> Seen {
        if let (Some(a), Some(b)) = (a.shape, b.shape) {
            self.merge(a, b);
        }
        Seen {
            kinds: a.kinds | b.kinds,
            shape: a.shape.or(b.shape),
            whole: a.whole.or(b.whole),
        }
    }

    /// What a place holds once a new value has come into it.
    pub fn admit(&mut self, held: Seen, new: Seen) -> Seen {
        let both = self.either(held, new);
        self.has_grown |= both != held;
        if !both.is_of_one_sort() {
            self.clash.get_or_insert((held, new));
        }
        both
    }

    fn merge(&mut self, a: ShapeId, b: ShapeId) {
        // The older shape stays, which keeps the ways to a root short.
        let (a, b) = (self.root(a), self.root(b));
        let (kept, gone) = (a.min(b), a.max(b));
        if kept == gone {
            return;
        }
        let old = std::mem::take(&mut self.shapes[gone]);
        self.shapes[gone].merged_into = Some(kept);
        self.has_grown = true;
        self.shapes[kept].is_shared |= old.is_shared;
        if old.is_table {
            self.make_table(kept);
        }
        self.add_item(kept, old.items);
        for (name, value) in old.fields {
            self.add_field(kept, &name, value);
        }
    }

    pub fn add_item(&mut self, id: ShapeId, value: Seen) {
        let both = self.admit(self.get(id).items, value);
        // Admitting may have merged this very shape with another.
        let both = self.either(self.get(id).items, both);
        self.get_mut(id).items = both;
    }

    pub fn field(&self, id: ShapeId, name: &str) -> Seen {
        let shape = self.get(id);
        let own = shape.fields.iter().find(|(own, _)| own == name);
        own.map_or(shape.items, |&(_, seen)| seen)
    }

    pub fn add_field(&mut self, id: ShapeId, name: &Name, value: Seen) {
        let both = self.admit(self.field(id, name), value);
        let both = self.either(self.field(id, name), both);
        let shape = self.get_mut(id);
        if shape.is_table {
            return shape.items = both;
        }
        match shape.fields.iter_mut().find(|(own, _)| own == name) {
            Some((_, held)) => *held = both,
            None => shape.fields.push((name.clone(), both)),
        }
    }

    pub fn make_table(&mut self, id: ShapeId) {
        let shape = self.get_mut(id);
        if std::mem::replace(&mut shape.is_table, true) {
            return;
        }
        let fields = std::mem::take(&mut shape.fields);
        self.has_grown = true;
        for (_, value) in fields {
            self.add_item(id, value);
        }
    }

    /// All that is inside a shared value is shared too.
    pub fn share(&mut self, id: ShapeId) {
        let mut waiting = vec![id];
        let mut done = Vec::new();
        while let Some(id) = waiting.pop().map(|id| self.root(id)) {
            if done.contains(&id) {
                continue;
            }
            done.push(id);
            let shape = &mut self.shapes[id];
            self.has_grown |= !std::mem::replace(&mut shape.is_shared, true);
            let inside = shape.fields.iter().map(|(_, seen)| seen);
            waiting.extend(inside.chain([&shape.items]).filter_map(|seen| seen.shape));
        }
    }
}
