//! What each key does to a document.

use super::{Document, Spot, syntax::is_name_letter};
use crate::base::input::{Chord, Event, Key, Press};
use unicode_normalization::char::is_combining_mark;

const INDENT: &str = "    ";
const PAGE_LINES: isize = 20;

impl Document {
    /// Whether the event was one for editing.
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
        let selected =
            (event.is_ctrl('c') || event.is_ctrl('x')).then(|| self.selected_text())??;
        if event.is_ctrl('x') {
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
            self.move_to(
                self.spot_at(cursor.line.saturating_add_signed(lines), column),
                press.shift,
            );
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
                let indent = self.indent().len();
                Spot {
                    offset: if cursor.offset == indent { 0 } else { indent },
                    ..cursor
                }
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
            return cursor
                .line
                .checked_sub(1)
                .map_or(cursor, |line| self.line_end(line));
        };
        let word_start = || {
            before
                .trim_end_matches(|c| !is_name_letter(c))
                .trim_end_matches(is_name_letter)
                .len()
        };
        Spot {
            offset: if chord == Chord::Ctrl {
                word_start()
            } else {
                before.len() - letter.len_utf8()
            },
            ..cursor
        }
    }

    fn spot_after(&self, chord: Chord) -> Spot {
        let cursor = self.cursor();
        let after = self.after_cursor();
        let Some(letter) = after.chars().next() else {
            return Spot {
                line: cursor.line + 1,
                offset: 0,
            }
            .min(self.end());
        };
        let word = || {
            after.len()
                - after
                    .trim_start_matches(is_name_letter)
                    .trim_start_matches(|c| !is_name_letter(c))
                    .len()
        };
        Spot {
            offset: cursor.offset
                + if chord == Chord::Ctrl {
                    word()
                } else {
                    letter.len_utf8()
                },
            ..cursor
        }
    }

    fn has_selection(&self) -> bool {
        self.selection().0 < self.selection().1
    }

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
        let cursor = self.cursor();
        let before = self.before_cursor();
        let mut typed = String::from(letter);
        if self.has_selection() {
            // It simply takes the selection's place.
        } else if let Some(base) = before
            .chars()
            .next_back()
            .filter(|_| is_combining_mark(letter))
        {
            typed.insert(0, base);
            self.move_to(self.spot_before(Chord::Plain), true);
        } else if letter == '}'
            && !self.is_one_line
            && before.ends_with(INDENT)
            && before.trim().is_empty()
        {
            self.move_to(
                Spot {
                    offset: cursor.offset - INDENT.len(),
                    ..cursor
                },
                true,
            );
        }
        self.insert(&typed);
    }

    fn break_line(&mut self) {
        let deeper = if self.before_cursor().trim_end().ends_with(['{', '[', '(']) {
            INDENT
        } else {
            ""
        };
        let indent = self.indent();
        self.insert(&format!(
            "\n{}{deeper}",
            &indent[..indent.len().min(self.cursor().offset)]
        ));
    }

    /// Tab and Shift+Tab.
    fn shift_lines(&mut self, outwards: bool) {
        let (start, end) = self.selection();
        if start.line == end.line && !outwards {
            return self.insert(&INDENT[self.column_of(start) % INDENT.len()..]);
        }
        let last = if end.offset == 0 && end.line > start.line {
            end.line - 1
        } else {
            end.line
        };
        let shift = |line: &String| match outwards {
            true => line
                .strip_prefix(INDENT)
                .unwrap_or(line.trim_start())
                .to_owned(),
            false => format!("{INDENT}{line}"),
        };
        let shifted: Vec<String> = self.lines()[start.line..=last].iter().map(shift).collect();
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
