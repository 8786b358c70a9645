//! What a marked answer shows after an entry: its text without the prompts, with each piece where
//! `goto_xy` has put it.

use crate::base::{geometry::Point, sizes};
use std::collections::BTreeMap;

/// No text window is larger.
const MOST_CELLS_ACROSS: i32 = 106;
/// In bytes. A result stands at the end, so it is the start that is left out.
const LONGEST_RESULT: usize = 100_000;

#[derive(Clone, Default)]
pub struct ResultPage {
    /// What is finished, and all that was printed before the cursor first moved.
    lines: String,
    rows: BTreeMap<i32, Vec<char>>,
    cursor: Option<Point>,
}

impl ResultPage {
    pub fn write(&mut self, words: &str) {
        let Some(cursor) = &mut self.cursor else {
            return self.lines.push_str(words);
        };
        for letter in words.chars() {
            if letter == '\n' {
                (cursor.x, cursor.y) = (0, cursor.y + 1);
                continue;
            }
            let row = self.rows.entry(cursor.y).or_default();
            let column = sizes::length(cursor.x.unsigned_abs().into());
            row.resize(row.len().max(column + 1), ' ');
            row[column] = letter;
            cursor.x += 1;
        }
    }

    pub fn go_to(&mut self, cell: Point) {
        let cells = 0..MOST_CELLS_ACROSS;
        if cells.contains(&cell.x) && cells.contains(&cell.y) {
            self.end_line();
            self.cursor = Some(cell);
        }
    }

    fn end_line(&mut self) {
        if !self.lines.is_empty() && !self.lines.ends_with('\n') {
            self.lines.push('\n');
        }
    }

    /// What a cleared screen showed still counts: the user may have read it.
    pub fn turn(&mut self) {
        self.end_line();
        for row in std::mem::take(&mut self.rows).into_values() {
            self.lines.extend(row.into_iter().chain(['\n']));
        }
        self.cursor = None;
    }

    /// An unfinished line that ends as "Your choice:" does is the prompt of the coming question.
    pub fn drop_written_prompt(&mut self) {
        let start = self.lines.rfind('\n').map_or(0, |end| end + 1);
        if self.lines[start..].trim_end().ends_with([':', '>', '=']) {
            self.lines.truncate(start);
        }
    }

    pub fn text(mut self) -> String {
        self.turn();
        let start = self.lines.len().saturating_sub(LONGEST_RESULT);
        self.lines.split_off(self.lines.ceil_char_boundary(start))
    }
}

/// A program that starts another round prints its menu or its question again.
pub fn without_repeated_opening(result: &str, opening: &str) -> String {
    let mut opening: Vec<&str> = opening.lines().rev().take(100).map(str::trim).collect();
    let mut lines: Vec<&str> = result.lines().collect();
    while let Some(last) = lines.last().map(|line| line.trim()) {
        match opening.iter().position(|line| *line == last) {
            Some(index) => _ = opening.remove(index),
            None if last.is_empty() => {}
            None => break,
        }
        lines.pop();
    }
    lines.iter().map(|line| format!("{line}\n")).collect()
}
