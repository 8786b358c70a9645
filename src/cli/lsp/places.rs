//! Between the protocol's addresses and positions, and our paths and places.

use crate::base::{
    sizes,
    source::{Place, Source},
};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::{Value, json};
use std::{
    ops::Range,
    path::{Path, PathBuf},
};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'.')
    .remove(b'-')
    .remove(b'_')
    .remove(b':');

/// `None` for a text that has no file yet.
pub fn path_of(uri: &str) -> Option<PathBuf> {
    let path = percent_decode_str(uri.strip_prefix("file://")?).decode_utf8_lossy();
    // On Windows it is `/C:/games`.
    let has_drive = cfg!(windows) && path.get(2..3) == Some(":");
    Some(path.get(usize::from(has_drive)..)?.into())
}

pub fn uri_of(path: &Path) -> String {
    let path = path
        .to_string_lossy()
        .replace(std::path::MAIN_SEPARATOR, "/");
    format!(
        "file:///{}",
        utf8_percent_encode(path.trim_start_matches('/'), ESCAPED)
    )
}

/// The protocol counts from 0, and in UTF-16.
pub fn place_of(position: &Value, source: &Source) -> Option<Place> {
    let number = |name: &str| position[name].as_u64().map(sizes::length);
    let (line, units) = (number("line")?.checked_add(1)?, number("character")?);
    let letters = source.line(line).unwrap_or_default().chars();
    let ends = letters.scan(0, |end, letter| {
        *end += letter.len_utf16();
        Some(*end)
    });
    Some(Place {
        line,
        column: ends.take_while(|end| *end <= units).count() + 1,
    })
}

fn position_of(place: Place, source: &Source) -> Value {
    let before = source
        .line(place.line)
        .unwrap_or_default()
        .chars()
        .take(place.column.saturating_sub(1));
    json!({ "line": place.line.saturating_sub(1), "character": before.map(char::len_utf16).sum::<usize>() })
}

pub fn range_of(span: &Range<Place>, source: &Source) -> Value {
    json!({ "start": position_of(span.start, source), "end": position_of(span.end, source) })
}

/// An edit that replaces all of `old`.
pub fn whole_edit(old: &str, new: &str) -> Value {
    let last_line = old.rsplit('\n').next().unwrap_or_default();
    let end =
        json!({ "line": old.matches('\n').count(), "character": last_line.encode_utf16().count() });
    json!({ "range": { "start": { "line": 0, "character": 0 }, "end": end }, "newText": new })
}
