//! What the console has shown, wrapped and bounded.

use crate::{
    base::{
        input::{Event, Key},
        text,
    },
    edit::syntax::Open,
    gfx::color,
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
    let letters = highlight::letters(code, Open::Nothing).map(|(_, letter, ink)| (letter, ink));
    sign.chars()
        .map(|letter| (letter, color::LIGHT_GRAY))
        .chain(letters)
        .collect()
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
        let start = words.floor_char_boundary(words.len().saturating_sub(MOST_ROWS * COLUMNS));
        for letter in text::composed(&words[start..]).chars() {
            if letter == '\n' {
                let row = std::mem::take(&mut self.open_line);
                self.push(row);
                continue;
            }
            self.open_line
                .push((if letter.is_control() { ' ' } else { letter }, ink));
            if self.open_line.len() > COLUMNS {
                let last_space = self
                    .open_line
                    .iter()
                    .rposition(|&(letter, _)| letter == ' ')
                    .filter(|&at| at > COLUMNS / 2);
                let rest = self
                    .open_line
                    .split_off(last_space.map_or(COLUMNS, |at| at + 1));
                let row = std::mem::replace(&mut self.open_line, rest);
                self.push(row);
            }
        }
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
        row.chunks(COLUMNS)
            .for_each(|part| self.push(part.to_vec()));
    }

    /// Whether the event was one for scrolling.
    pub fn scroll(&mut self, event: &Event) -> bool {
        let rows = match (event, event.key()) {
            (Event::Wheel(rows), _) => -(*rows as isize),
            (_, Some(Key::PageUp)) => PAGE_ROWS,
            (_, Some(Key::PageDown)) => -PAGE_ROWS,
            _ => return false,
        };
        self.scrolled = self
            .scrolled
            .saturating_add_signed(rows)
            .min(self.rows.len().saturating_sub(PAGE_ROWS as usize));
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_bounded_and_keeps_the_newest() {
        let mut scrollback = Scrollback::default();
        (0..5000).for_each(|number| scrollback.line(&number.to_string(), 7));
        assert_eq!(scrollback.rows.len(), MOST_ROWS);
        assert_eq!(
            scrollback.rows[MOST_ROWS - 1]
                .iter()
                .map(|cell| cell.0)
                .collect::<String>(),
            "4999"
        );
    }
}
