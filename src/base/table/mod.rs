//! Tables of text, as spreadsheets save them. Where a table could mean two things, it is refused.

mod numbers;
mod quotes;
mod separators;
#[cfg(test)]
mod tests;

pub use numbers::Columns;

use super::message::{Message, message};
use csv::StringRecord;

pub struct Table<'a> {
    /// The file's name, for the calls that a message offers.
    name: &'a str,
    body: &'a str,
    separator: u8,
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

impl<'a> Table<'a> {
    /// `text` has Unix line ends, and a separator is an ASCII sign.
    pub fn new(name: &'a str, text: &'a str, separator: Option<u8>) -> Result<Self, Message> {
        let (declared, body) = split_declaration(text);
        let separator = separator.or(declared).or_else(|| separators::find(body));
        let separator = separator.ok_or_else(|| {
            message!(
                "it is unclear whether the commas part the cells: for several columns write \
                 read_csv(\"{name}\", \",\"), and for one write read_csv(\"{name}\", \";\")",
                "virgüllerin hücreleri ayırıp ayırmadığı belli değil: birkaç sütun için \
                 read_csv(\"{name}\", \",\"), tek sütun için read_csv(\"{name}\", \";\") yazın"
            )
        })?;
        if let Some(line) = quotes::scan(body, &[separator], |_| {}) {
            let line = line + usize::from(declared.is_some());
            return Err(message!(
                "the quote (\") that opens on line {line} is not closed",
                "{line}. satırda açılan tırnak (\") kapatılmamış"
            ));
        }
        Ok(Self {
            name,
            body,
            separator,
        })
    }

    /// The rows that hold anything, with their cells as they are written.
    pub fn rows(&self) -> impl Iterator<Item = StringRecord> {
        let reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(self.separator)
            .from_reader(self.body.as_bytes());
        // Valid text that is already in memory gives a flexible reader nothing to fail at.
        let records = reader.into_records().map_while(Result::ok);
        records.filter(|row| row.iter().any(|cell| !cell.trim().is_empty()))
    }
}
