//! Makes shared values, and frees their rings once nothing outside points to them.

use super::handles::{Contents, Key, Node, Shared, position};
use rhai::Dynamic;
use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
};

/// Rings are looked for when the number of values has doubled, but not among fewer than this.
const FEWEST_COLLECTED: usize = 2048;
/// A few lost rings may be large, so they are also looked for after so many more bytes are in use.
const BYTES_BETWEEN_COLLECTIONS: isize = 8 << 20;

/// All the shared values of one script.
pub struct Heap {
    bytes_in_use: fn() -> isize,
    bytes_at_collection: Cell<isize>,
    nodes: RefCell<Vec<Weak<Node>>>,
    next_collection: Cell<usize>,
    made: Cell<u64>,
}

impl Heap {
    pub fn new(bytes_in_use: fn() -> isize) -> Self {
        Self {
            bytes_in_use,
            bytes_at_collection: Cell::new(bytes_in_use()),
            nodes: RefCell::default(),
            next_collection: Cell::new(0),
            made: Cell::new(0),
        }
    }

    pub(super) fn make(&self, contents: Contents) -> Shared {
        let bytes = (self.bytes_in_use)();
        self.bytes_at_collection.update(|least| least.min(bytes));
        let has_grown = bytes - self.bytes_at_collection.get() > BYTES_BETWEEN_COLLECTIONS;
        if has_grown
            || self.nodes.borrow().len() >= self.next_collection.get().max(FEWEST_COLLECTED)
        {
            self.free_rings();
        }
        self.made.update(|count| count + 1);
        let node = Rc::new(Node {
            serial: self.made.get(),
            contents: RefCell::new(contents),
            outside_handles: Cell::new(0),
        });
        self.nodes.borrow_mut().push(Rc::downgrade(&node));
        Shared(node)
    }

    /// An array or a map becomes a shared one, and so does each that is in it.
    pub fn share(&self, value: Dynamic) -> Dynamic {
        let value = value.flatten();
        if let Some(shared) = Shared::of(&value) {
            return shared.into_dynamic();
        }
        match Contents::of_plain(value) {
            Ok(mut contents) => {
                self.share_parts(&mut contents);
                self.make(contents).into_dynamic()
            }
            Err(other) => other,
        }
    }

    pub fn share_parts(&self, contents: &mut Contents) {
        let share = |part: &mut Dynamic| {
            if part.is_array() || part.is_map() {
                *part = self.share(part.take());
            }
        };
        match contents {
            Contents::Array(items) => Rc::make_mut(items).iter_mut().for_each(share),
            Contents::Map(fields) => Rc::make_mut(fields).values_mut().for_each(share),
        }
    }

    /// A value with more handles than other shared values hold is in use, and so is all that it
    /// leads to. Emptying the rest breaks their rings.
    fn free_rings(&self) {
        let nodes: Vec<Rc<Node>> = self.nodes.take().iter().filter_map(Weak::upgrade).collect();
        for node in &nodes {
            node.outside_handles.set(Rc::strong_count(node) - 1);
        }
        for part in nodes.iter().flat_map(|node| node.parts()) {
            part.0
                .outside_handles
                .update(|count| count.saturating_sub(1));
        }
        let is_used = |node: &&Rc<Node>| node.outside_handles.get() > 0;
        let mut waiting: Vec<Rc<Node>> = nodes.iter().filter(is_used).cloned().collect();
        while let Some(node) = waiting.pop() {
            for Shared(part) in node.parts() {
                if part.outside_handles.replace(1) == 0 {
                    waiting.push(part);
                }
            }
        }
        let used: Vec<Weak<Node>> = nodes.iter().filter(is_used).map(Rc::downgrade).collect();
        for node in nodes.iter().filter(|node| !is_used(node)) {
            drop(node.take_contents());
        }
        self.next_collection.set(2 * used.len());
        self.nodes.replace(used);
        self.bytes_at_collection.set((self.bytes_in_use)());
    }
}

impl Shared {
    /// False if there is no such item.
    pub fn set(&self, key: &Key, value: Dynamic, heap: &Heap) -> bool {
        let value = heap.share(value);
        // The old value is freed only after the contents have been let go.
        let old = self.change(|contents| match (contents, key) {
            (Contents::Array(items), &Key::Index(index)) => {
                let index = position(index, items.len())?;
                Some(std::mem::replace(&mut Rc::make_mut(items)[index], value))
            }
            (Contents::Map(fields), Key::Field(name)) => Some(
                Rc::make_mut(fields)
                    .insert(name.as_str().into(), value)
                    .unwrap_or_default(),
            ),
            _ => None,
        });
        old.is_some()
    }
}

/// When the script is gone, its rings go too.
impl Drop for Heap {
    fn drop(&mut self) {
        for node in self.nodes.take().iter().filter_map(Weak::upgrade) {
            drop(node.take_contents());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ring(heap: &Heap) -> Shared {
        let [a, b] = [(); 2].map(|()| Shared::of(&heap.share(rhai::Map::new().into())).unwrap());
        let next = Key::Field("next".into());
        a.set(&next, b.clone().into_dynamic(), heap);
        b.set(&next, a.clone().into_dynamic(), heap);
        a
    }

    #[test]
    fn a_ring_is_freed_once_nothing_else_points_to_it() {
        let heap = Heap::new(|| 0);
        let kept = ring(&heap);
        let dropped = Rc::downgrade(&ring(&heap).0);
        heap.free_rings();
        assert!(dropped.upgrade().is_none());
        let next = Shared::of(&kept.get(&Key::Field("next".into())).unwrap()).unwrap();
        assert_eq!(next.length(), 1);

        let last = Rc::downgrade(&kept.0);
        drop((kept, next, heap));
        assert!(last.upgrade().is_none());
    }
}
