//! Tables of text, as spreadsheets save them.

use super::message::{Message, message};
use std::collections::HashMap;

/// The earlier wins a tie.
const SEPARATORS: [u8; 3] = [b';', b'\t', b','];

/// The rows that hold anything. `text` has Unix line ends, and a separator is an ASCII sign.
pub fn rows(
    text: &str,
    separator: Option<u8>,
) -> Result<impl Iterator<Item = csv::StringRecord>, Message> {
    let (declared, body) = split_declaration(text);
    let separator = separator
        .or(declared)
        .unwrap_or_else(|| likely_separator(body));
    if let Some(line) = scan(body, &[separator], |_| {}) {
        let line = line + usize::from(declared.is_some());
        return Err(message!(
            "the quote (\") that opens on line {line} is not closed",
            "{line}. satırda açılan tırnak (\") kapatılmamış"
        ));
    }
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(body.as_bytes());
    // Valid text that is already in memory gives a flexible reader nothing to fail at.
    let records = reader.into_records().map_while(Result::ok);
    Ok(records.filter(|row| row.iter().any(|cell| !cell.trim().is_empty())))
}

/// The text as a separator, if it can be one.
pub fn as_separator(text: &str) -> Option<u8> {
    match text.as_bytes() {
        &[sign] if !matches!(sign, b'"' | b'\n' | b'\r') => Some(sign),
        _ => None,
    }
}

/// The separator that a first line such as `sep=;` names, and the text without that line.
fn split_declaration(text: &str) -> (Option<u8>, &str) {
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    let declared = first
        .trim_matches('"')
        .split_once('=')
        .filter(|(word, _)| word.eq_ignore_ascii_case("sep"))
        .and_then(|(_, sign)| as_separator(sign));
    (declared, if declared.is_some() { rest } else { text })
}

/// The separator that cuts the most rows into the same number of cells.
fn likely_separator(text: &str) -> u8 {
    let mut votes: HashMap<(usize, usize), usize> = HashMap::new();
    scan(text, &SEPARATORS, |counts| {
        // Beside a semicolon or a tab, a comma is taken for a decimal mark or for punctuation.
        let voters = if counts[0] + counts[1] > 0 { 2 } else { 3 };
        for (index, &count) in counts[..voters].iter().enumerate() {
            if count > 0 {
                *votes.entry((index, count)).or_default() += 1;
            }
        }
    });
    let best = votes
        .into_iter()
        .min_by_key(|&((index, _), rows)| (std::cmp::Reverse(rows), index));
    SEPARATORS[best.map_or(0, |((index, _), _)| index)]
}

/// Tells `on_row` how often each separator stands outside quotes in each row. Gives the line of a
/// quote that is not closed, if there is one.
fn scan(text: &str, separators: &[u8], mut on_row: impl FnMut(&[usize])) -> Option<usize> {
    let mut counts = vec![0_usize; separators.len()];
    let mut bytes = text.bytes().peekable();
    let mut line = 1_usize;
    let mut is_cell_start = true;
    let mut opened_on: Option<usize> = None;
    while let Some(byte) = bytes.next() {
        line += usize::from(byte == b'\n');
        if let Some(first_line) = opened_on {
            // A doubled quote stands for itself.
            if byte == b'"' && bytes.next_if_eq(&b'"').is_none() {
                let ends_cell = bytes
                    .peek()
                    .is_none_or(|next| *next == b'\n' || separators.contains(next));
                // Then this quote opens a cell of a later row, and closes nothing.
                if !ends_cell && line > first_line {
                    return opened_on;
                }
                opened_on = None;
            }
            continue;
        }
        let separator = separators.iter().position(|&sign| sign == byte);
        if let Some(index) = separator {
            counts[index] += 1;
        } else if byte == b'\n' {
            on_row(&counts);
            counts.fill(0);
        } else if byte == b'"' && is_cell_start {
            opened_on = Some(line);
        }
        is_cell_start = separator.is_some() || byte == b'\n';
    }
    on_row(&counts);
    opened_on
}
