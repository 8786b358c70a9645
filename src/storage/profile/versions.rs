//! Two versions of something that were changed apart, and picking each part from one of them.

use std::collections::BTreeMap;

#[derive(Clone, Copy)]
pub struct Versions<T> {
    /// What both started from, if that is known.
    pub base: Option<T>,
    pub older: T,
    pub newer: T,
}

impl<T> Versions<T> {
    /// `None` if the older or the newer cannot be read.
    pub(in crate::storage) fn read<U>(self, read: impl Fn(T) -> Option<U>) -> Option<Versions<U>> {
        Some(Versions {
            base: self.base.and_then(&read),
            older: read(self.older)?,
            newer: read(self.newer)?,
        })
    }

    /// One part of the file: the newer's, unless only the older has changed it.
    pub(in crate::storage) fn pick<U: PartialEq>(&self, part: impl Fn(&T) -> U) -> U {
        let newer = part(&self.newer);
        match &self.base {
            Some(base) if part(base) == newer => part(&self.older),
            _ => newer,
        }
    }
}

impl<T: Clone + PartialEq> Versions<BTreeMap<String, T>> {
    /// Picks each named part by itself. One that only the older has stays, unless it was removed.
    pub(in crate::storage) fn by_name(mut self) -> BTreeMap<String, T> {
        self.base.get_or_insert_default();
        let names = self.older.keys().chain(self.newer.keys());
        let picked = |name: &String| Some((name.clone(), self.pick(|all| all.get(name).cloned())?));
        names.filter_map(picked).collect()
    }
}
