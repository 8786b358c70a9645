//! Syntax errors that are habits from Pascal, C and Python. `habits.txt` lists them.

use super::{advice::Advice, names};
use crate::{
    base::{
        message::{Message, Text, message},
        problem::Fix,
        source::{Place, Source},
    },
    lang::syntax::{self, Kind, Word},
};
use std::{ops::Range, sync::LazyLock};

const TYPES: [&str; 18] = [
    "int", "float", "double", "char", "long", "short", "bool", "boolean", "string", "String",
    "str", "integer", "Integer", "real", "Real", "auto", "void", "var",
];
/// A pattern can try many ways of matching, so a longer line is left to the usual message.
const MOST_WORDS: usize = 60;
const LONGEST_LINE_SHOWN: usize = 60;

pub(super) struct Habit {
    pattern: Vec<&'static str>,
    page: &'static str,
    /// The code can take the place of what matched.
    is_fix: bool,
    /// The line has no use here.
    is_needless: bool,
    code: &'static str,
    why: Text,
}

fn parse(block: &'static str) -> Option<Habit> {
    let [pattern, way_out, english, turkish] = block.lines().collect::<Vec<_>>().try_into().ok()?;
    let (page, way_out) = way_out.split_once(' ')?;
    let (verb, code) = way_out.split_once(": ")?;
    Some(Habit {
        pattern: pattern.split(' ').collect(),
        page,
        is_fix: verb == "fix",
        is_needless: verb == "drop",
        code,
        why: Text(english, turkish),
    })
}

pub(super) static HABITS: LazyLock<Vec<Habit>> = LazyLock::new(|| {
    include_str!("habits.txt")
        .split("\n\n")
        .skip(1)
        .filter_map(parse)
        .collect()
});

fn fits(item: &str, word: &Word) -> bool {
    item.split('¦').any(|choice| match choice {
        "NAME" => word.kind == Kind::Name,
        "NUMBER" => word.kind == Kind::Number,
        "TEXT" => word.kind == Kind::Text,
        "TYPE" => TYPES.contains(&word.text),
        "KEYWORD" => word.kind == Kind::Keyword,
        "THOUSANDS" => {
            word.kind == Kind::Number
                && word
                    .text
                    .rsplit('.')
                    .next()
                    .is_some_and(|last| last.len() == 3)
        }
        // Rhai reads the space after a `#` with it.
        _ => choice == word.text.trim_end(),
    })
}

/// Whether a text and a word stand with no space between them.
fn touch(a: &Word, b: &Word) -> bool {
    let is_word = |word: &Word| word.text.starts_with(char::is_alphanumeric);
    a.span.end == b.span.start && (is_word(a) || is_word(b) || a.text.ends_with(['!', '?', '.']))
}

/// The words that each item of the pattern takes, from `start` on.
fn matched(pattern: &[&str], words: &[Word], start: usize) -> Option<Vec<Range<usize>>> {
    let Some((&item, rest)) = pattern.split_first() else {
        return Some(Vec::new());
    };
    let ends = match item {
        "START" if start == 0 || matches!(words[start - 1].text, ";" | "{" | "}") => start..=start,
        "END" if start == words.len() => start..=start,
        "TOUCH"
            if start > 0
                && words
                    .get(start)
                    .is_some_and(|next| touch(&words[start - 1], next)) =>
        {
            start..=start
        }
        // What stands inside brackets ends where they close.
        "…" if rest.contains(&")") => {
            let mut depth = 0;
            let inside = words[start..].iter().take_while(|word| {
                depth += syntax::nesting(word.text);
                depth >= 0
            });
            start..=start + inside.count()
        }
        "…" => start..=words.len(),
        _ if words.get(start).is_some_and(|word| fits(item, word)) => start + 1..=start + 1,
        _ => return None,
    };
    ends.into_iter().find_map(|end| {
        let mut taken = matched(rest, words, end)?;
        taken.insert(0, start..end);
        Some(taken)
    })
}

/// `int a, b: Integer` without its types.
fn bare_names(words: &[Word]) -> String {
    let parts = words.split(|word| matches!(word.text, "," | ";"));
    let names = parts.filter_map(|part| {
        let before_type = part
            .iter()
            .take_while(|word| !matches!(word.text, ":" | "="));
        Some(
            before_type
                .filter(|word| word.kind == Kind::Name && !TYPES.contains(&word.text))
                .last()?
                .text,
        )
    });
    names.collect::<Vec<_>>().join(", ")
}

/// In one pass, since the user's words may hold a `%2` of their own.
fn filled_in(code: &str, line: &str, words: &[Word], taken: &[Range<usize>]) -> String {
    let mut parts = code.split('%');
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let numbered = part.trim_start_matches(|letter: char| letter.is_ascii_lowercase());
        let form = &part[..part.len() - numbered.len()];
        let item = numbered.split_at_checked(1).and_then(|(digit, rest)| {
            let range = taken.get(digit.parse::<usize>().ok()?.checked_sub(1)?)?;
            Some((&words[range.clone()], rest))
        });
        match item {
            Some((item, rest)) => {
                let written = syntax::text_of(line, item).unwrap_or_default();
                filled += &match form {
                    "names" => bare_names(item),
                    "digits" => written.replace('.', ""),
                    "inside" => written.trim_matches('"').into(),
                    _ => written.into(),
                };
                filled += rest;
            }
            None => filled.extend(["%", part]),
        }
    }
    filled
}

fn on_line(
    source: &Source,
    number: usize,
    column: usize,
    gets_further: &dyn Fn(&Fix) -> bool,
) -> Option<(Advice, Place)> {
    let line = source.line(number)?;
    let words: Vec<Word> = syntax::words(line)
        .filter(|word| word.kind != Kind::Comment)
        .take(MOST_WORDS + 1)
        .collect();
    if words.len() > MOST_WORDS {
        return None;
    }
    let error_word = words
        .partition_point(|word| word.span.start.column <= column)
        .saturating_sub(1);
    for habit in HABITS.iter() {
        // A match counts if Rhai stumbled in it, or on the word after it.
        let stumbles =
            |taken: &Vec<Range<usize>>| taken.last().is_some_and(|last| last.end >= error_word);
        let Some(taken) = (0..=error_word)
            .rev()
            .filter_map(|start| matched(&habit.pattern, &words, start))
            .find(stumbles)
        else {
            continue;
        };
        let whole = words.get(taken[0].start..taken[taken.len() - 1].end)?;
        let place = |place: Place| Place {
            line: number,
            ..place
        };
        let span = place(whole.first()?.span.start)..place(whole.last()?.span.end);
        let code = filled_in(habit.code, line, &words, &taken);
        let fix = habit.is_fix.then(|| Fix {
            span: span.clone(),
            text: code.clone(),
        });

        let fix = fix.filter(gets_further);
        // A pattern may match by chance, so a fix must prove it.
        if habit.is_fix && fix.is_none() && habit.pattern[0] != "START" {
            continue;
        }
        // A short line is shown whole, as it should be.
        let fixed = fix.as_ref().map(|fix| fix.applied_to(source));
        let fixed_line = fixed
            .as_ref()
            .and_then(|fixed| fixed.line(number))
            .and_then(|line| {
                let code: Vec<Word> = syntax::words(line)
                    .filter(|word| word.kind != Kind::Comment)
                    .collect();
                syntax::text_of(line, &code).filter(|code| code.len() <= LONGEST_LINE_SHOWN)
            });
        // That line has lost its comments, so it cannot show a fix that makes one.
        let is_comment = syntax::words(&code).all(|word| word.kind == Kind::Comment);
        let makes_comment = is_comment && !code.trim().is_empty();
        let code = fixed_line.filter(|_| !makes_comment).unwrap_or(&code);
        let hint = if habit.is_needless {
            message!(
                "delete this line; a script of your own comes in with {code}",
                "bu satırı silin; kendi betiğiniz için şöyle yazılır: {code}"
            )
        } else {
            names::write(code.trim())
        };
        let at = if whole.iter().any(|word| word.span.start.column == column) {
            Place {
                line: number,
                column,
            }
        } else {
            span.start
        };
        return Some((
            Advice {
                fix,
                ..Advice::new(habit.page, Message::from(habit.why), hint)
            },
            at,
        ));
    }
    None
}

/// `gets_further` tells whether Rhai gets past the error once a fix is made.
pub fn recognise(
    source: &Source,
    at: Place,
    gets_further: &dyn Fn(&Fix) -> bool,
) -> Option<(Advice, Place)> {
    on_line(source, at.line, at.column, gets_further).or_else(|| {
        // Rhai may notice only at the first word of the next line.
        let starts_its_line = source
            .line(at.line)?
            .chars()
            .take(at.column.saturating_sub(1))
            .all(char::is_whitespace);
        let end = syntax::end_of_code_before(source, at).filter(|_| starts_its_line)?;
        on_line(source, end.line, end.column, gets_further)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_habit_is_read() {
        let blocks = include_str!("habits.txt").matches("\n\n");
        assert_eq!(super::HABITS.len(), blocks.count());
    }
}
