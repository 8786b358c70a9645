//! What each key does to a document.

use super::document::{Document, Spot};
use crate::base::{
    input::{Chord, Event, Key, Press},
    text::is_name_letter,
};
use unicode_normalization::char::is_combining_mark;

const INDENT: &str = "    ";
const PAGE_LINES: isize = 20;

impl Document {
    /// Applies an editing event. Returns false if the event is not one.
    pub fn handle(&mut self, event: &Event) -> bool {
        match event {
            Event::Press(press) => return self.move_by_key(*press) || self.change_by_key(*press),
            Event::Paste(words) => self.insert(words),
            Event::Line(words) => self.set_text(words),
            _ => return false,
        }
        true
    }

    /// The text that Ctrl+C or Ctrl+X puts on the clipboard, if the event is one of them.
    pub fn copy_or_cut(&mut self, event: &Event) -> Option<String> {
        let is_copy = event.is_ctrl('c');
        let is_cut = event.is_ctrl('x');
        if !is_copy && !is_cut {
            return None;
        }
        let selected = self.selected_text()?;
        if is_cut {
            self.insert("");
        }
        Some(selected)
    }

    fn move_by_key(&mut self, press: Press) -> bool {
        let cursor = self.cursor();
        let (start, end) = self.selection();
        let lines = match press.key {
            Key::Up => -1,
            Key::Down => 1,
            Key::PageUp => -PAGE_LINES,
            Key::PageDown => PAGE_LINES,
            _ => 0,
        };
        if lines != 0 && !self.is_one_line {
            let column = self.goal_column.unwrap_or_else(|| self.column_of(cursor));
            let line = cursor.line.saturating_add_signed(lines);
            self.move_to(self.spot_at(line, column), press.shift);
            self.goal_column = Some(column);
            return true;
        }
        let target = match (press.chord, press.key) {
            (Chord::Plain, Key::Left) if start < end && !press.shift => start,
            (Chord::Plain, Key::Right) if start < end && !press.shift => end,
            (chord, Key::Left) => self.spot_before(chord),
            (chord, Key::Right) => self.spot_after(chord),
            (Chord::Ctrl, Key::Home) => Spot::default(),
            (Chord::Ctrl, Key::End) => self.end(),
            (_, Key::Home) => {
                // Home goes to the end of the indent, and from there to the start of the line.
                let indent = self.indent().len();
                let offset = if cursor.offset == indent { 0 } else { indent };
                Spot { offset, ..cursor }
            }
            (_, Key::End) => self.line_end(cursor.line),
            _ => return false,
        };
        self.move_to(target, press.shift);
        true
    }

    fn change_by_key(&mut self, press: Press) -> bool {
        match (press.chord, press.key) {
            (Chord::Plain, Key::Char(letter)) if !letter.is_control() => self.type_letter(letter),
            (chord, Key::Backspace) => self.delete_to(self.spot_before(chord)),
            (chord, Key::Delete) => self.delete_to(self.spot_after(chord)),
            (Chord::Ctrl, Key::Char('a')) => self.select(Spot::default(), self.end()),
            (Chord::Ctrl, Key::Char('z')) if !press.shift => self.undo(),
            (Chord::Ctrl, Key::Char('y' | 'z')) => self.redo(),
            _ if self.is_one_line => return false,
            (Chord::Plain, Key::Enter) => self.break_line(),
            (Chord::Plain, Key::Tab) => self.shift_lines(press.shift),
            _ => return false,
        }
        true
    }

    /// One letter back, or with Ctrl one word.
    fn spot_before(&self, chord: Chord) -> Spot {
        let cursor = self.cursor();
        let before = self.before_cursor();
        let Some(letter) = before.chars().next_back() else {
            if cursor.line == 0 {
                return cursor;
            }
            return self.line_end(cursor.line - 1);
        };
        let offset = if chord == Chord::Ctrl {
            let up_to_gap = before.trim_end_matches(|c| !is_name_letter(c));
            let up_to_word = up_to_gap.trim_end_matches(is_name_letter);
            up_to_word.len()
        } else {
            before.len() - letter.len_utf8()
        };
        Spot { offset, ..cursor }
    }

    /// One letter on, or with Ctrl one word.
    fn spot_after(&self, chord: Chord) -> Spot {
        let cursor = self.cursor();
        let after = self.after_cursor();
        let Some(letter) = after.chars().next() else {
            let next_line = Spot {
                line: cursor.line + 1,
                offset: 0,
            };
            return next_line.min(self.end());
        };
        let distance = if chord == Chord::Ctrl {
            let past_word = after.trim_start_matches(is_name_letter);
            let past_gap = past_word.trim_start_matches(|c| !is_name_letter(c));
            after.len() - past_gap.len()
        } else {
            letter.len_utf8()
        };
        let offset = cursor.offset + distance;
        Spot { offset, ..cursor }
    }

    fn has_selection(&self) -> bool {
        let (start, end) = self.selection();
        start < end
    }

    /// Deletes the selection, or if there is none, the text from the cursor to `spot`.
    fn delete_to(&mut self, spot: Spot) {
        if !self.has_selection() {
            self.move_to(spot, true);
        }
        self.insert("");
    }

    fn indent(&self) -> &str {
        let line = &self.lines()[self.cursor().line];
        &line[..line.len() - line.trim_start().len()]
    }

    fn type_letter(&mut self, letter: char) {
        let mut typed = String::from(letter);
        if self.has_selection() {
            self.insert(&typed);
            return;
        }
        let cursor = self.cursor();
        let before = self.before_cursor();
        let is_after_indent = before.ends_with(INDENT) && before.trim().is_empty();
        if is_combining_mark(letter)
            && let Some(base) = before.chars().next_back()
        {
            // The letter before an accent is typed again with it, so that the two become one.
            typed.insert(0, base);
            self.move_to(self.spot_before(Chord::Plain), true);
        } else if letter == '}' && is_after_indent && !self.is_one_line {
            // A closing brace replaces one level of indent.
            let offset = cursor.offset - INDENT.len();
            self.move_to(Spot { offset, ..cursor }, true);
        }
        self.insert(&typed);
    }

    /// The new line keeps this line's indent, with one more level after an opening bracket.
    fn break_line(&mut self) {
        let opens_block = self.before_cursor().trim_end().ends_with(['{', '[', '(']);
        let deeper = if opens_block { INDENT } else { "" };
        let indent = self.indent();
        let kept = &indent[..indent.len().min(self.cursor().offset)];
        let line_break = format!("\n{kept}{deeper}");
        self.insert(&line_break);
    }

    /// Tab and Shift+Tab.
    fn shift_lines(&mut self, outwards: bool) {
        let (start, end) = self.selection();
        if start.line == end.line && !outwards {
            let past_tab_stop = self.column_of(start) % INDENT.len();
            self.insert(&INDENT[past_tab_stop..]);
            return;
        }
        // A selection that ends at the very start of a line leaves that line alone.
        let last = if end.offset == 0 && end.line > start.line {
            end.line - 1
        } else {
            end.line
        };
        let mut shifted = Vec::new();
        for line in &self.lines()[start.line..=last] {
            if outwards {
                let rest = line.strip_prefix(INDENT).unwrap_or(line.trim_start());
                shifted.push(rest.to_owned());
            } else {
                shifted.push(format!("{INDENT}{line}"));
            }
        }
        let first = Spot {
            line: start.line,
            offset: 0,
        };
        self.select(first, self.line_end(last));
        self.insert(&shifted.join("\n"));
        if start < end {
            self.select(first, self.line_end(last));
        }
    }
}
