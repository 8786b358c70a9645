//! Making one file of two versions that were changed apart, for the kinds where that has a meaning.

use super::{history, preferences, progress, versions::Versions};
use crate::{
    base::{encoding, text},
    storage::{data, files, media::art},
};
use std::path::Path;

/// Both have added to the end of one text.
fn appended(Versions { base, older, newer }: Versions<&[u8]>) -> Option<Vec<u8>> {
    let base = base.filter(|base| older.starts_with(base))?;
    Some([older, newer.strip_prefix(base)?].concat())
}

/// `name` is the file's path from the home folder. `None` where both versions must be kept.
pub fn merged(name: &str, versions: Versions<&[u8]>) -> Option<Vec<u8>> {
    let path = Path::new(name);
    let is_data = path.iter().any(|part| part == "data");
    let texts = versions.read(|bytes| Some(text::unix_line_ends(&encoding::decode(bytes))))?;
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
