//! Making one file of two versions that were changed apart, for the kinds where that has a meaning.

use super::{art, data, files, history, preferences, progress};
use crate::base::text;
use std::{collections::BTreeMap, path::Path};

#[derive(Clone, Copy)]
pub struct Versions<T> {
    /// What both started from, if that is known.
    pub base: Option<T>,
    pub older: T,
    pub newer: T,
}

impl<T> Versions<T> {
    /// `None` if the older or the newer cannot be read.
    pub(super) fn read<U>(self, read: impl Fn(T) -> Option<U>) -> Option<Versions<U>> {
        Some(Versions {
            base: self.base.and_then(&read),
            older: read(self.older)?,
            newer: read(self.newer)?,
        })
    }

    /// One part of the file: the newer's, unless only the older has changed it.
    pub(super) fn pick<U: PartialEq>(&self, part: impl Fn(&T) -> U) -> U {
        let newer = part(&self.newer);
        match &self.base {
            Some(base) if part(base) == newer => part(&self.older),
            _ => newer,
        }
    }
}

impl<T: Clone + PartialEq> Versions<BTreeMap<String, T>> {
    /// Picks each named part by itself. One that only the older has stays, unless it was removed.
    pub(super) fn by_name(mut self) -> BTreeMap<String, T> {
        self.base.get_or_insert_default();
        let names = self.older.keys().chain(self.newer.keys());
        let picked = |name: &String| Some((name.clone(), self.pick(|all| all.get(name).cloned())?));
        names.filter_map(picked).collect()
    }
}

/// Both have added to the end of one text.
fn appended(Versions { base, older, newer }: Versions<&[u8]>) -> Option<Vec<u8>> {
    let base = base.filter(|base| older.starts_with(base))?;
    Some([older, newer.strip_prefix(base)?].concat())
}

/// `name` is the file's path from the home folder. `None` where both versions must be kept.
pub fn merged(name: &str, versions: Versions<&[u8]>) -> Option<Vec<u8>> {
    let path = Path::new(name);
    let is_data = path.iter().any(|part| part == "data");
    let texts = versions.read(|bytes| Some(text::unix_line_ends(&text::decode(bytes))))?;
    let texts = Versions {
        base: texts.base.as_deref(),
        older: texts.older.as_str(),
        newer: texts.newer.as_str(),
    };
    match (name, files::ending(path).as_str()) {
        (progress::FILE, _) => progress::merged(texts),
        (preferences::FILE, _) => preferences::merged(texts),
        (history::FILE, _) => Some(history::merged(texts)),
        (_, "art") => art::merged(texts),
        (_, "ron") if is_data => data::merged_values(texts),
        (_, "txt" | "csv") if is_data => appended(versions),
        // These only tell of other files, so the newer is the true one.
        (_, "card" | "origin" | "installed") => Some(versions.newer.into()),
        _ => None,
    }
}
