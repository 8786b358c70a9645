//! Finding, replacing and completing in a document.

use super::{Document, Spot};
use crate::base::text::is_name_letter;
use std::ops::Range;

/// Letter case does not count, and all four Turkish and English i's are one letter.
fn caseless(letter: char) -> char {
    if "İIı".contains(letter) {
        'i'
    } else {
        letter.to_lowercase().next().unwrap_or(letter)
    }
}

/// What counts as a match.
#[derive(Clone, Copy, Default)]
pub struct Matching {
    pub exact_letters: bool,
    pub whole_words: bool,
}

fn find_in(text: &str, from: usize, wanted: &str, matching: Matching) -> Option<Range<usize>> {
    let compared = |letter: char| {
        if matching.exact_letters {
            letter
        } else {
            caseless(letter)
        }
    };
    text[from..].char_indices().find_map(|(skipped, _)| {
        let start = from + skipped;
        let mut rest = text[start..].chars();
        let matches = wanted
            .chars()
            .all(|letter| rest.next().map(compared) == Some(compared(letter)));
        if !matches || wanted.is_empty() {
            return None;
        }
        let starts_in_word =
            text[..start].ends_with(is_name_letter) && wanted.starts_with(is_name_letter);
        let ends_in_word =
            rest.as_str().starts_with(is_name_letter) && wanted.ends_with(is_name_letter);
        let is_refused = matching.whole_words && (starts_in_word || ends_in_word);
        (!is_refused).then(|| start..text.len() - rest.as_str().len())
    })
}

impl Document {
    /// Selects the next match after the selection, going round at the end.
    pub fn find_next(&mut self, wanted: &str) -> bool {
        let from = self.selection().1;
        let count = self.lines().len();
        let found = (0..=count).find_map(|ahead| {
            let line = (from.line + ahead) % count;
            Some((
                line,
                find_in(
                    &self.lines()[line],
                    if ahead == 0 { from.offset } else { 0 },
                    wanted,
                    Matching::default(),
                )?,
            ))
        });
        let Some((line, range)) = found else {
            return false;
        };
        self.select(
            Spot {
                line,
                offset: range.start,
            },
            Spot {
                line,
                offset: range.end,
            },
        );
        true
    }

    /// Replaces every match as one change, and gives their number.
    pub fn replace_all(&mut self, wanted: &str, replacement: &str, matching: Matching) -> usize {
        let old = self.text();
        let cursor = self.cursor();
        let mut new = String::new();
        let mut done = 0;
        let mut count = 0;
        while let Some(range) = find_in(&old, done, wanted, matching) {
            new.extend([&old[done..range.start], replacement]);
            done = range.end;
            count += 1;
        }
        if count > 0 {
            self.set_text(&(new + &old[done..]));
            self.move_to(self.spot_at(cursor.line, 0), false);
        }
        count
    }

    /// The part of a name that ends at the cursor.
    pub fn name_before_cursor(&self) -> &str {
        let before = self.before_cursor();
        &before[before.trim_end_matches(is_name_letter).len()..]
    }

    /// The `d` of a `d.pu` that ends at the cursor. It is empty after any other value's dot.
    pub fn receiver_before_cursor(&self) -> Option<&str> {
        let before = self
            .before_cursor()
            .trim_end_matches(is_name_letter)
            .strip_suffix('.')?;
        let name = &before[before.trim_end_matches(is_name_letter).len()..];
        let is_number_or_range =
            before.ends_with('.') || name.starts_with(|first: char| first.is_ascii_digit());
        (!is_number_or_range).then_some(name)
    }

    pub fn can_complete(&self) -> bool {
        !self.name_before_cursor().is_empty() || self.receiver_before_cursor().is_some()
    }

    pub fn name_at_cursor(&self) -> String {
        let rest = self
            .after_cursor()
            .chars()
            .take_while(|&letter| is_name_letter(letter));
        self.name_before_cursor().chars().chain(rest).collect()
    }

    /// Extends the name at the cursor as far as the names that start with it agree. Gives those
    /// names.
    pub fn complete(&mut self, names: impl IntoIterator<Item = String>) -> Vec<String> {
        let typed = self.name_before_cursor().to_owned();
        let mut fitting: Vec<String> = names
            .into_iter()
            .filter(|name| name.starts_with(&typed))
            .collect();
        fitting.sort();
        fitting.dedup();
        if let (Some(first), Some(last)) = (fitting.first(), fitting.last()) {
            let shared = first
                .chars()
                .zip(last.chars())
                .take_while(|(a, b)| a == b)
                .map(|(letter, _)| letter);
            self.insert(&shared.collect::<String>()[typed.len()..]);
        }
        fitting
    }
}
