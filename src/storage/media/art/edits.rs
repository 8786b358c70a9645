//! Changing one piece of an `.art` file, without losing what someone else has changed.

use super::{
    Art, VERSION,
    rows::{Rows, as_lines},
};
use crate::{
    base::{problem::Problem, source::Source},
    storage::profile::versions::Versions,
};
use std::collections::BTreeSet;

/// The stored list, with the rows that differ between `before` and `after` changed. A row is known by its first word.
fn with_changed_items(stored: &Rows, before: &Rows, after: &Rows) -> Rows {
    let [stored, before, after] =
        [stored, before, after].map(|rows| BTreeSet::from_iter(rows.iter().flatten()));
    let changed: BTreeSet<_> = before
        .symmetric_difference(&after)
        .map(|row| row.split(' ').next())
        .collect();
    let kept = stored
        .into_iter()
        .filter(|row| !changed.contains(&row.split(' ').next()));
    let rows: Vec<String> = kept
        .chain(after.difference(&before).copied())
        .cloned()
        .collect();
    (!rows.is_empty()).then_some(rows)
}

/// The stored rows, with the cells that differ between `before` and `after` changed. `None` if the
/// three are not of one size.
fn with_changed_cells(stored: &Rows, before: &Rows, after: &Rows) -> Rows {
    let [stored, before, after] = [stored.as_ref()?, before.as_ref()?, after.as_ref()?];
    let size = |rows: &Vec<String>| (rows.len(), rows.first().map(|row| row.chars().count()));
    let row = |y: usize| {
        let cells = stored[y]
            .chars()
            .zip(before[y].chars())
            .zip(after[y].chars());
        cells
            .map(|((stored, before), after)| if before == after { stored } else { after })
            .collect()
    };
    (size(stored) == size(before) && size(before) == size(after))
        .then(|| (0..stored.len()).map(row).collect())
}

/// The file's text with one piece changed, and the rest as it is. With `before`, what someone else
/// has done to the piece since then stays: cell by cell, or else whole under another name.
pub(super) fn edited(
    source: &Source,
    heading: &str,
    mut rows: Rows,
    before: Option<Rows>,
) -> Result<Source, Problem> {
    let art = Art::parse(source)?;
    let mut lines: Vec<String> = source.text.lines().map(Into::into).collect();
    if !lines
        .iter()
        .any(|line| line.trim_start().starts_with("version"))
    {
        lines.push("version 1".into());
    }
    let stored = art.rows(heading);
    let mut added = Vec::new();
    if let Some(before) =
        before.filter(|before| stored.is_some() && stored != *before && stored != rows)
    {
        let is_picture = !heading.starts_with("sound ");
        match is_picture
            .then(|| with_changed_cells(&stored, &before, &rows))
            .flatten()
        {
            _ if matches!(heading, "palette" | "solid") => {
                rows = with_changed_items(&stored, &before, &rows)
            }
            Some(merged) => rows = Some(merged),
            None => {
                let mut others = (2_u32..).map(|number| format!("{heading}_{number}"));
                added.extend(
                    others
                        .find(|other| !art.places.contains_key(other))
                        .zip(stored),
                );
            }
        }
    }
    match (art.places.get(heading).cloned(), rows) {
        (Some(place), Some(rows)) => {
            _ = lines.splice(place.start + 1..place.end, as_lines(heading, rows))
        }
        // The empty line after it goes too.
        (Some(place), None) => _ = lines.drain(place.start..lines.len().min(place.end + 1)),
        (None, rows) => added.extend(rows.map(|rows| (heading.into(), rows))),
    }
    for (heading, rows) in added {
        lines.pop_if(|last| last.is_empty());
        let rows = as_lines(&heading, rows);
        lines.extend([String::new(), heading].into_iter().chain(rows));
    }
    let joined = |lines: &[String]| Source::new(&source.name, &(lines.join("\n") + "\n"));
    // What is written must be readable again. A file that an older Bomba can read stays of its version.
    if Art::parse(&joined(&lines))?.needs_version_2
        && let Some(line) = lines
            .iter_mut()
            .find(|line| line.trim_start().starts_with("version"))
    {
        *line = format!("version {VERSION}");
    }
    Ok(joined(&lines))
}

/// The older text, with all that the newer has changed.
pub(in crate::storage) fn merged(texts: Versions<&str>) -> Option<Vec<u8>> {
    let [base, newer] = [texts.base?, texts.newer].map(|text| Art::parse(&Source::new("", text)));
    let (base, newer) = (base.ok()?, newer.ok()?);
    let mut source = Source::new("", texts.older);
    let headings: BTreeSet<&String> = base.places.keys().chain(newer.places.keys()).collect();
    for heading in headings {
        let (before, after) = (base.rows(heading), newer.rows(heading));
        if before != after {
            source = edited(&source, heading, after, Some(before)).ok()?;
        }
    }
    Some(source.text.as_bytes().into())
}
