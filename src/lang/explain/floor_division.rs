//! Python's `//`, which starts a comment here and so swallows the rest of its line.

use super::advice::Advice;
use crate::{
    base::{
        message::message,
        source::{Place, Source},
    },
    lang::syntax::{self, Kind, Word},
};

/// What a comment that follows a value looks like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// `n //= 10`.
    Assignment,
    /// `n // 2`, which may also be a remark.
    Divisor,
    /// `print(a // b);`, or code that was switched off on purpose.
    RestOfStatement,
}

/// A variable or a sum in brackets. A number after a call is more often its expected result.
fn ends_in_dividend(code: &[Word]) -> bool {
    match code {
        [inside @ .., last] if last.text == ")" => {
            syntax::innermost_open(inside).is_some_and(|open| {
                open == 0
                    || inside[open - 1].kind == Kind::Symbol
                    || inside[open - 1].text == "return"
            })
        }
        [.., last] => last.kind == Kind::Name,
        [] => false,
    }
}

/// What the line's comment looks like, if it may be a division.
pub fn look_of(line: &str) -> Option<Look> {
    let words: Vec<Word> = syntax::words(line).collect();
    let (comment, code) = words.split_last()?;
    let rest = comment.text.strip_prefix("//")?;
    let follows_value = code.last().is_some_and(|last| {
        matches!(last.kind, Kind::Name | Kind::Number) || matches!(last.text, ")" | "]")
    });
    if !follows_value {
        return None;
    }
    let is_divisor = |text: &str| text.parse::<u32>().is_ok_and(|number| number > 1);
    let is_assignment = rest.starts_with('=') && !rest.starts_with("==");
    let rest = rest.trim();
    let closes_more = rest.ends_with(')') && rest.matches(')').count() > rest.matches('(').count();
    let opens_body = rest.ends_with('{') && rest.starts_with(char::is_alphanumeric);
    if is_assignment {
        Some(Look::Assignment)
    } else if is_divisor(rest.trim_end_matches(';')) && ends_in_dividend(code) {
        Some(Look::Divisor)
    } else {
        (rest.ends_with(';') || closes_more || opens_body).then_some(Look::RestOfStatement)
    }
}

pub fn advice(look: Look) -> Advice {
    let sign = if look == Look::Assignment { "/=" } else { "/" };
    Advice::new(
        "division",
        message!(
            "// starts a comment, so the rest of this line is not read",
            "// yorum başlatır; satırın kalanı okunmaz"
        ),
        message!(
            "write {sign}, which divides whole numbers to a whole number",
            "{sign} yazın; tam sayıların bölümü zaten tam sayıdır"
        ),
    )
}

/// For a sign that Rhai misses at a place, because it has gone into such a comment.
pub(super) fn before(source: &Source, at: Place) -> Option<(Advice, Place)> {
    let end = syntax::end_of_code_before(source, at)?;
    let line = source.line(end.line)?;
    let after_code: String = line.chars().skip(end.column - 1).collect();
    let look = look_of(line).filter(|_| after_code.trim_start().starts_with("//"))?;
    Some((advice(look), end))
}
