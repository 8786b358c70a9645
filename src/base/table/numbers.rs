//! Telling from a whole table whether a cell such as `12.400` has decimals or thousands.

use super::Table;
use crate::base::{
    message::{Message, message},
    numerals::{self, DecimalMark, Reading},
};
use std::borrow::Cow;

/// The decimal marks that some cells are certain to have.
#[derive(Clone, Copy, Default)]
struct Marks {
    has_dot: bool,
    has_comma: bool,
}

impl Marks {
    /// `None` if there are both, or neither.
    fn only(self) -> Option<DecimalMark> {
        match (self.has_dot, self.has_comma) {
            (true, false) => Some(DecimalMark::Dot),
            (false, true) => Some(DecimalMark::Comma),
            _ => None,
        }
    }

    fn is_empty(self) -> bool {
        !self.has_dot && !self.has_comma
    }
    fn add(&mut self, mark: DecimalMark) {
        self.has_dot |= mark == DecimalMark::Dot;
        self.has_comma |= mark == DecimalMark::Comma;
    }
}

/// What each column tells of its numbers.
pub struct Columns<'a> {
    table: &'a Table<'a>,
    /// The one that the script has named.
    given: Option<DecimalMark>,
    each: Vec<Marks>,
    all: Marks,
}

impl<'a> Columns<'a> {
    pub fn of(table: &'a Table, given: Option<DecimalMark>) -> Self {
        let mut each: Vec<Marks> = Vec::new();
        let mut all = Marks::default();
        for row in table.rows().take_while(|_| given.is_none()) {
            each.resize(each.len().max(row.len()), Marks::default());
            for (marks, cell) in each.iter_mut().zip(&row) {
                if let Some(Reading::Only(mark)) = numerals::reading(cell) {
                    marks.add(mark);
                    all.add(mark);
                }
            }
        }
        Self {
            table,
            given,
            each,
            all,
        }
    }

    /// Spreadsheets part cells with commas where decimals have dots, and with semicolons where they
    /// have commas. A table of one column has neither, and quotes its commas only in the first case.
    fn mark_by_separator(&self, cell: &str) -> Option<DecimalMark> {
        let body = self.table.body;
        match self.table.separator {
            b',' => Some(DecimalMark::Dot),
            b';' if body.contains(';') || !body.contains(&format!("\"{cell}\"")) => {
                Some(DecimalMark::Comma)
            }
            _ => None,
        }
    }

    /// The cell's own column tells best. Another may hold times or lists, such as 13.15 or 1,2, so it
    /// counts only if the separator does not speak against it.
    fn decimal_mark(&self, cell: &str, column: usize) -> Option<DecimalMark> {
        let own = self.each.get(column).copied().unwrap_or_default();
        if !own.is_empty() {
            return own.only();
        }
        let usual = self.mark_by_separator(cell);
        if self.all.is_empty() {
            // The separator alone never makes a number a thousand times as large.
            return usual.filter(|mark| cell.contains(mark.sign()));
        }
        let others = self.all.only();
        others.filter(|mark| usual.is_none_or(|usual| usual == *mark))
    }

    /// The cell as `to_number` will read it rightly: `12.400` becomes `12400` if the dot is for
    /// thousands. Every other cell stays as it is written. Rows and columns count from 0.
    pub fn settled<'c>(
        &self,
        cell: &'c str,
        row: usize,
        column: usize,
    ) -> Result<Cow<'c, str>, Message> {
        if numerals::reading(cell) != Some(Reading::Either) {
            return Ok(cell.into());
        }
        match self.given.or_else(|| self.decimal_mark(cell, column)) {
            Some(mark) => Ok(cell.replace(mark.thousands_sign(), "").into()),
            None => Err(self.unclear(cell.trim(), row + 1, column + 1)),
        }
    }

    fn unclear(&self, cell: &str, row: usize, column: usize) -> Message {
        let whole = cell.replace(['.', ','], "");
        let [own, other] = if cell.contains('.') {
            ['.', ',']
        } else {
            [',', '.']
        };
        let separator = char::from(self.table.separator).escape_default();
        let call = format!("read_csv(\"{}\", \"{separator}\"", self.table.name);
        message!(
            "row {row}, column {column}: '{cell}' may be {whole} or a fraction; name the decimal \
             mark: {call}, \"{other}\") for {whole}, or {call}, \"{own}\") for the fraction",
            "{row}. satır, {column}. sütun: '{cell}' değeri {whole} de olabilir, ondalık bir sayı da; \
             ondalık işaretini belirtin: {whole} için {call}, \"{other}\"), ondalık sayı için \
             {call}, \"{own}\")"
        )
    }
}
