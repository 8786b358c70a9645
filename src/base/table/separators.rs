//! Finding the sign that parts a table's cells.

use super::quotes;
use crate::base::numerals;
use std::collections::BTreeMap;

/// The earlier wins a tie.
const SEPARATORS: [u8; 3] = [b';', b'\t', b','];

/// What the rows say for one sign.
#[derive(Default)]
struct Evidence {
    /// How many rows have it once, twice, and so on.
    rows_by_count: BTreeMap<usize, usize>,
    /// Somewhere no space follows it. Punctuation always has one.
    is_ever_tight: bool,
    is_in_first_row: bool,
}

impl Evidence {
    fn add(&mut self, row: &str, sign: char, is_first: bool) {
        let count = row.matches(sign).count();
        if count > 0 {
            *self.rows_by_count.entry(count).or_default() += 1;
            self.is_ever_tight |= is_tight(row, sign);
            self.is_in_first_row |= is_first;
        }
    }

    /// The most rows that it cuts into the same number of cells.
    fn even_rows(&self) -> usize {
        self.rows_by_count.values().copied().max().unwrap_or(0)
    }
}

fn is_tight(row: &str, sign: char) -> bool {
    row.split(sign).skip(1).any(|cell| !cell.starts_with(' '))
}

fn is_number(text: &str) -> bool {
    numerals::reading(text).is_some()
}

/// `None` if the commas may or may not part the cells. A table of one column gets the semicolon.
pub fn find(text: &str) -> Option<u8> {
    let mut evidence: [Evidence; 3] = Default::default();
    let mut rows = 0;
    // The rows that have a comma, and are not simply a number such as 85,5.
    let mut wordy_rows = 0;
    // A comma of such a row has no space after it, as one between cells.
    let mut has_tight_words = false;
    // A number with a comma comes before any such row, so none of those is a heading.
    let mut do_numbers_lead = false;
    quotes::scan(text, &SEPARATORS, |row| {
        if row.trim().is_empty() {
            return;
        }
        let [semicolon, tab, comma] = &mut evidence;
        semicolon.add(row, ';', rows == 0);
        tab.add(row, '\t', rows == 0);
        let has_only_decimal_commas = row
            .split([';', '\t'])
            .all(|cell| !cell.contains(',') || is_number(cell));
        if !has_only_decimal_commas || !row.contains([';', '\t']) {
            comma.add(row, ',', rows == 0);
        }
        wordy_rows += usize::from(!has_only_decimal_commas);
        has_tight_words |= !has_only_decimal_commas && is_tight(row, ',');
        do_numbers_lead |= wordy_rows == 0 && row.contains(',');
        rows += 1;
    });
    let merit = |index: usize| {
        let sign: &Evidence = &evidence[index];
        (
            sign.even_rows(),
            sign.is_ever_tight,
            std::cmp::Reverse(index),
        )
    };
    let best = (0..SEPARATORS.len()).max_by_key(|&index| merit(index))?;
    let [semicolon, tab, comma] = &evidence;
    if SEPARATORS[best] != b',' {
        return Some(SEPARATORS[best]);
    }
    let rows_with_commas: usize = comma.rows_by_count.values().sum();
    let is_in_every_row = rows_with_commas == rows;
    let is_alone = semicolon.even_rows() + tab.even_rows() == 0;
    // Words are parted as in a sentence, and the only other commas stand in numbers.
    let may_be_one_column = is_alone && !has_tight_words && rows_with_commas > wordy_rows;
    match () {
        // Each comma stands in a number, so only a row without one can tell.
        _ if wordy_rows == 0 && is_in_every_row => None,
        _ if wordy_rows == 0 => Some(b';'),
        _ if may_be_one_column && do_numbers_lead && !comma.is_in_first_row => Some(b';'),
        _ if may_be_one_column => None,
        _ if comma.is_in_first_row || comma.is_ever_tight || !is_alone => Some(b','),
        // The first row is one cell and a space follows each comma, as in a list of "Kaya, Can".
        // If every other row is cut alike, the first may as well be a title.
        _ if comma.even_rows() + 1 == rows && rows > 2 => None,
        _ => Some(b';'),
    }
}
