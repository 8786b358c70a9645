//! What the console has shown, wrapped and bounded.

use crate::{
    base::{
        input::{Event, Key},
        text,
    },
    gfx::color,
    lang::syntax::Open,
    ui::highlight,
};
use std::collections::VecDeque;

pub const COLUMNS: usize = 53;
const MOST_ROWS: usize = 2000;
const PAGE_ROWS: isize = 10;

/// Letters with their colours.
pub type Row = Vec<(char, u8)>;

#[derive(Default)]
pub struct Scrollback {
    pub rows: VecDeque<Row>,
    /// The line that has not been ended yet.
    pub open_line: Row,
    /// How many rows the view is above the end.
    pub scrolled: usize,
}

/// Source with its colours, after a prompt's sign.
pub fn coloured(sign: &str, code: &str) -> Row {
    let mut row = Row::new();
    for letter in sign.chars() {
        row.push((letter, color::LIGHT_GRAY));
    }
    for (_, letter, ink) in highlight::letters(code, Open::default()) {
        row.push((letter, ink));
    }
    row
}

impl Scrollback {
    fn push(&mut self, row: Row) {
        if self.rows.len() == MOST_ROWS {
            self.rows.pop_front();
        }
        self.rows.push_back(row);
        self.scrolled = 0;
    }

    pub fn write(&mut self, words: &str, ink: u8) {
        // The start of a very long text would be dropped at once, so it is skipped.
        let start = words.floor_char_boundary(words.len().saturating_sub(MOST_ROWS * COLUMNS));
        for letter in text::composed(&words[start..]).chars() {
            if letter == '\n' {
                let row = std::mem::take(&mut self.open_line);
                self.push(row);
                continue;
            }
            let shown = if letter.is_control() { ' ' } else { letter };
            self.open_line.push((shown, ink));
            if self.open_line.len() > COLUMNS {
                self.wrap_open_line();
            }
        }
    }

    /// Breaks after the last space if that is in the right half, else at the edge.
    fn wrap_open_line(&mut self) {
        let mut row = std::mem::take(&mut self.open_line);
        let length = match row.iter().rposition(|&(letter, _)| letter == ' ') {
            Some(space) if space > COLUMNS / 2 => space + 1,
            _ => COLUMNS,
        };
        self.open_line = row.split_off(length);
        self.push(row);
    }

    fn end_open_line(&mut self) {
        if !self.open_line.is_empty() {
            self.write("\n", color::WHITE);
        }
    }

    pub fn line(&mut self, words: &str, ink: u8) {
        self.end_open_line();
        self.write(&format!("{words}\n"), ink);
    }

    pub fn code(&mut self, sign: &str, code: &str) {
        self.end_open_line();
        let row = coloured(sign, code);
        if row.is_empty() {
            self.push(Row::new());
        }
        for part in row.chunks(COLUMNS) {
            self.push(part.to_vec());
        }
    }

    /// Whether the event was one for scrolling.
    pub fn scroll(&mut self, event: &Event) -> bool {
        let rows = match (event, event.key()) {
            _ if let Some(rows) = event.scrolled_lines() => -(rows as isize),
            (_, Some(Key::PageUp)) => PAGE_ROWS,
            (_, Some(Key::PageDown)) => -PAGE_ROWS,
            _ => return false,
        };
        let most = self.rows.len().saturating_sub(PAGE_ROWS as usize);
        self.scrolled = self.scrolled.saturating_add_signed(rows).min(most);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_bounded_and_keeps_the_newest() {
        let mut scrollback = Scrollback::default();
        for number in 0..5000 {
            scrollback.line(&number.to_string(), 7);
        }
        assert_eq!(scrollback.rows.len(), MOST_ROWS);
        let newest = &scrollback.rows[MOST_ROWS - 1];
        let letters: String = newest.iter().map(|&(letter, _)| letter).collect();
        assert_eq!(letters, "4999");
    }
}
