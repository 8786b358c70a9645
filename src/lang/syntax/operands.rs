//! The pieces of a line around a column, for messages in the user's own words, and the call that is
//! being typed.

use super::tokens::{Kind, Word, nesting, words};
use crate::base::source::{Place, Source};

/// The text from the first of some words of a line to the last.
pub fn text_of<'a>(line: &'a str, some: &[Word]) -> Option<&'a str> {
    let offset = |place: Place| {
        line.char_indices()
            .nth(place.column - 1)
            .map_or(line.len(), |(offset, _)| offset)
    };
    line.get(offset(some.first()?.span.start)..offset(some.last()?.span.end))
}

/// How many of the words make one operand, such as `a.b[c]` or `f(x)`. `direction` is 1 for words
/// in their order, and -1 for words backwards.
fn operand_length<'w, 'a: 'w>(words: impl Iterator<Item = &'w Word<'a>>, direction: i32) -> usize {
    let mut depth = 0;
    let is_part = |word: &&Word| {
        let was_inside = depth > 0;
        depth += direction * nesting(word.text);
        let is_value = matches!(word.kind, Kind::Name | Kind::Number | Kind::Text)
            || matches!(
                word.text,
                "." | "::" | "this" | "global" | "()" | "(" | "[" | ")" | "]"
            );
        depth >= 0 && (was_inside || is_value)
    };
    words.take_while(is_part).count()
}

/// The operand that ends before a column.
pub fn operand_before(line: &str, column: usize) -> Option<&str> {
    let before: Vec<Word> = words(line)
        .take_while(|word| word.span.end.column <= column)
        .collect();
    let length = operand_length(before.iter().rev(), -1);
    text_of(line, &before[before.len() - length..])
}

/// The operand that starts at a column, or after the sign there.
pub fn operand_from(line: &str, column: usize) -> Option<&str> {
    let is_sign = |word: &Word| word.kind == Kind::Symbol && nesting(word.text) == 0;
    let from: Vec<Word> = words(line)
        .skip_while(|word| word.span.start.column < column)
        .skip_while(is_sign)
        .collect();
    text_of(line, &from[..operand_length(from.iter(), 1)])
}

/// What stands in the brackets that are open at a column, and the operand before them.
pub fn brackets_around(line: &str, column: usize) -> Option<(&str, &str)> {
    let all: Vec<Word> = words(line).collect();
    let before = all.partition_point(|word| word.span.start.column < column);
    let open = innermost_open(&all[..before])?;
    let mut depth = 0;
    let is_inside = |word: &&Word| {
        depth += nesting(word.text);
        depth >= 0
    };
    let rest = &all[open + 1..];
    let inside = &rest[..rest.iter().take_while(is_inside).count()];
    Some((
        operand_before(line, all[open].span.start.column)?,
        text_of(line, inside)?,
    ))
}

/// The index of the last bracket that is not closed.
pub fn innermost_open(words: &[Word]) -> Option<usize> {
    let mut depth = 0;
    words.iter().rposition(|word| {
        depth += nesting(word.text);
        depth > 0
    })
}

/// A call whose brackets are still open.
#[derive(Debug, PartialEq, Eq)]
pub struct OpenCall<'a> {
    pub name: &'a str,
    pub is_method: bool,
    /// The arguments that are finished.
    pub arguments: usize,
}

pub fn open_call(before_cursor: &str) -> Option<OpenCall<'_>> {
    let all: Vec<Word> = words(before_cursor)
        .filter(|word| word.kind != Kind::Comment)
        .collect();
    let open = innermost_open(&all).filter(|&open| all[open].text == "(")?;
    let (name, earlier) = all[..open]
        .split_last()
        .filter(|(name, _)| name.kind == Kind::Name || name.text == "print")?;
    let mut depth = 0;
    let separates = |word: &&Word| {
        depth += nesting(word.text);
        depth == 0 && word.text == ","
    };
    let previous = earlier.last().map(|word| word.text);
    (previous != Some("fn")).then(|| OpenCall {
        name: name.text,
        is_method: previous == Some("."),
        arguments: all[open + 1..].iter().filter(separates).count(),
    })
}

/// The parameters of a function whose header stands on this line. The editor asks at every key,
/// and so does not read the whole file.
pub fn parameters_of<'a>(line: &'a str, name: &str) -> Option<Vec<&'a str>> {
    let from_keyword: Vec<Word> = words(line).skip_while(|word| word.text != "fn").collect();
    let bracket = from_keyword
        .iter()
        .position(|word| word.text.starts_with('('))?;
    let inside = from_keyword[bracket..]
        .iter()
        .take_while(|word| !word.text.ends_with(')'));
    let names = inside.filter(|word| word.kind == Kind::Name);
    (from_keyword[bracket - 1].text == name).then(|| names.map(|word| word.text).collect())
}

/// Where the last word before a place ends.
pub fn end_of_code_before(source: &Source, at: Place) -> Option<Place> {
    let before = words(&source.text).take_while(|word| word.span.start < at);
    Some(
        before
            .filter(|word| word.kind != Kind::Comment)
            .last()?
            .span
            .end,
    )
}
