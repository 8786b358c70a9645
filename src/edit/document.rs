//! Lines of text with a cursor, a selection, and undo.

use crate::base::{source::Place, text};

const TAB_WIDTH: usize = 4;
/// An entry field takes no more than this many bytes.
const LONGEST_ENTRY: usize = 10_000;

/// A line, and a byte offset in it, both from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub line: usize,
    pub offset: usize,
}

impl Spot {
    /// Where text that starts here ends.
    fn after(self, words: &str) -> Self {
        match words.rsplit_once('\n') {
            Some((_, last)) => Self {
                line: self.line + words.matches('\n').count(),
                offset: last.len(),
            },
            None => Self {
                offset: self.offset + words.len(),
                ..self
            },
        }
    }
}

#[derive(Clone, Debug)]
struct Change {
    start: Spot,
    removed: String,
    inserted: String,
}

#[derive(Clone, Debug)]
pub struct Document {
    lines: Vec<String>,
    cursor: Spot,
    /// The selection's other end.
    anchor: Spot,
    /// The column that Up and Down aim for.
    pub(super) goal_column: Option<usize>,
    pub(super) is_one_line: bool,
    undo: Vec<Change>,
    redo: Vec<Change>,
    /// Whether the next letter joins the last change, so that a whole word is undone at once.
    is_typing: bool,
    revision: u64,
    /// Where the last change began.
    pub changed_at: Spot,
}

impl Document {
    pub fn new(words: &str) -> Self {
        Self {
            lines: words.split('\n').map(Into::into).collect(),
            cursor: Spot::default(),
            anchor: Spot::default(),
            goal_column: None,
            is_one_line: false,
            undo: Vec::new(),
            redo: Vec::new(),
            is_typing: false,
            revision: 0,
            changed_at: Spot::default(),
        }
    }

    /// An entry field, with the cursor at its end.
    pub fn entry(words: &str) -> Self {
        let mut entry = Self {
            is_one_line: true,
            ..Self::new("")
        };
        entry.insert(words);
        entry.undo.clear();
        entry
    }

    pub fn text(&self) -> String {
        self.lines.join("\n")
    }

    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    /// Grows with every change to the text.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn cursor(&self) -> Spot {
        self.cursor
    }

    pub fn end(&self) -> Spot {
        self.line_end(self.lines.len() - 1)
    }

    pub(super) fn line_end(&self, line: usize) -> Spot {
        Spot {
            line,
            offset: self.lines[line].len(),
        }
    }

    pub fn before_cursor(&self) -> &str {
        &self.lines[self.cursor.line][..self.cursor.offset]
    }

    pub fn after_cursor(&self) -> &str {
        &self.lines[self.cursor.line][self.cursor.offset..]
    }

    /// The selection's start and end; the same spot if nothing is selected.
    pub fn selection(&self) -> (Spot, Spot) {
        (self.cursor.min(self.anchor), self.cursor.max(self.anchor))
    }

    pub fn selected_text(&self) -> Option<String> {
        let (start, end) = self.selection();
        if start == end {
            return None;
        }
        Some(self.between(start, end))
    }

    fn between(&self, start: Spot, end: Spot) -> String {
        let mut words = self.lines[start.line..=end.line].join("\n");
        let bytes_after_end = self.lines[end.line].len() - end.offset;
        words.truncate(words.len() - bytes_after_end);
        words.split_off(start.offset)
    }

    pub fn move_to(&mut self, spot: Spot, selecting: bool) {
        self.cursor = spot;
        self.goal_column = None;
        self.is_typing = false;
        if !selecting {
            self.anchor = spot;
        }
    }

    pub fn select(&mut self, start: Spot, end: Spot) {
        self.move_to(start, false);
        self.move_to(end, true);
    }

    /// The column after a letter that stands at `column`.
    pub fn column_after(column: usize, letter: char) -> usize {
        if letter == '\t' {
            (column / TAB_WIDTH + 1) * TAB_WIDTH
        } else {
            column + 1
        }
    }

    pub fn column_of(&self, spot: Spot) -> usize {
        let mut column = 0;
        for letter in self.lines[spot.line][..spot.offset].chars() {
            column = Self::column_after(column, letter);
        }
        column
    }

    /// The nearest spot to a line and a column of the screen.
    pub fn spot_at(&self, line: usize, column: usize) -> Spot {
        let line = line.min(self.lines.len() - 1);
        let mut reached = 0;
        for (offset, letter) in self.lines[line].char_indices() {
            reached = Self::column_after(reached, letter);
            if reached > column {
                return Spot { line, offset };
            }
        }
        self.line_end(line)
    }

    pub fn go_to_place(&mut self, place: Place) {
        let line = place.line.clamp(1, self.lines.len()) - 1;
        let letters_before = place.column.saturating_sub(1);
        let spot = match self.lines[line].char_indices().nth(letters_before) {
            Some((offset, _)) => Spot { line, offset },
            None => self.line_end(line),
        };
        self.move_to(spot, false);
    }

    /// The part of an entry that fits in `columns` with the cursor in view, and the cursor's
    /// column in that part.
    pub fn visible_entry(&self, columns: usize) -> (String, usize) {
        let column = self.before_cursor().chars().count();
        let skipped = (column + 1).saturating_sub(columns.max(1));
        let line = &self.lines[self.cursor.line];
        let visible = line.chars().skip(skipped).take(columns).collect();
        (visible, column - skipped)
    }

    /// Puts text in place of the selection.
    pub fn insert(&mut self, words: &str) {
        let (start, end) = self.selection();
        let mut inserted = text::composed(&text::unix_line_ends(words));
        if self.is_one_line {
            inserted = inserted
                .trim_end_matches('\n')
                .replace(char::is_control, " ");
            let kept_bytes = self.lines[0].len() - (end.offset - start.offset);
            let room = LONGEST_ENTRY.saturating_sub(kept_bytes);
            inserted.truncate(inserted.floor_char_boundary(room));
        }
        if start == end && inserted.is_empty() {
            return;
        }
        let is_letter = inserted.chars().count() == 1 && !inserted.contains(char::is_whitespace);
        let continues_word = self.is_typing && is_letter && start == end;
        let removed = self.splice(start, end, &inserted);
        match self.undo.last_mut() {
            Some(last) if continues_word => last.inserted.push_str(&inserted),
            _ => self.undo.push(Change {
                start,
                removed,
                inserted,
            }),
        }
        self.redo.clear();
        self.is_typing = is_letter;
    }

    pub fn set_text(&mut self, words: &str) {
        self.select(Spot::default(), self.end());
        self.insert(words);
    }

    /// The same, but it replaces only the lines from the first to the last that differ.
    pub fn change_to(&mut self, words: &str) {
        let new: Vec<&str> = words.split('\n').collect();
        let most = self.lines.len().min(new.len()) - 1;
        let is_same = |(old, new): &(&String, &&str)| old == new;
        let first = self
            .lines
            .iter()
            .zip(&new)
            .take(most)
            .take_while(is_same)
            .count();
        let from_end = self.lines.iter().rev().zip(new.iter().rev());
        let kept = from_end.take(most + 1 - first).take_while(is_same).count();
        let start_of = |line: usize| Spot { line, offset: 0 };
        let changed = &new[first..new.len() - kept];
        let (end, lines) = match kept {
            0 => (self.end(), changed.join("\n")),
            _ => (
                start_of(self.lines.len() - kept),
                changed.iter().flat_map(|line| [line, "\n"]).collect(),
            ),
        };
        self.select(start_of(first), end);
        self.insert(&lines);
    }

    /// Replaces the text between two spots, without recording it for undo. Returns the old text.
    fn splice(&mut self, start: Spot, end: Spot, inserted: &str) -> String {
        let removed = self.between(start, end);
        let before = &self.lines[start.line][..start.offset];
        let after = &self.lines[end.line][end.offset..];
        let joined = [before, inserted, after].concat();
        let new_lines = joined.split('\n').map(String::from);
        self.lines.splice(start.line..=end.line, new_lines);
        self.move_to(start.after(inserted), false);
        self.revision += 1;
        self.changed_at = start;
        removed
    }

    pub fn undo(&mut self) {
        if let Some(change) = self.undo.pop() {
            let end = change.start.after(&change.inserted);
            self.splice(change.start, end, &change.removed);
            self.redo.push(change);
        }
    }

    pub fn redo(&mut self) {
        if let Some(change) = self.redo.pop() {
            let end = change.start.after(&change.removed);
            self.splice(change.start, end, &change.inserted);
            self.undo.push(change);
        }
    }
}
