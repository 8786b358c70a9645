//! All of a script's tokens with their places, and its comments.

use super::tokens::{Kind, Open, Token, Value, place_after, tokens};
use crate::base::source::{Place, Source};
use std::{ops::Range, sync::Arc};

struct PlacedToken {
    token: Token,
    span: Range<Place>,
}

pub struct Comment<'a> {
    pub text: &'a str,
    pub place: Place,
    /// No code stands before it on its line.
    pub starts_line: bool,
}

/// Tokens are named by their index. Comments are kept apart, and have none.
pub struct TokenList {
    text: Arc<str>,
    code: Vec<PlacedToken>,
    comments: Vec<PlacedToken>,
}

impl TokenList {
    pub fn new(source: &Source) -> Self {
        let text = &source.text;
        let mut list = Self {
            text: text.clone(),
            code: Vec::new(),
            comments: Vec::new(),
        };
        let mut offset = 0;
        let mut end = Place { line: 1, column: 1 };
        for token in tokens(text, Open::default()) {
            let start = place_after(end, &text[offset..token.range.start]);
            end = place_after(start, &text[token.range.clone()]);
            offset = token.range.end;
            let span = start..end;
            match token.kind {
                Kind::Comment => list.comments.push(PlacedToken { token, span }),
                _ => list.code.push(PlacedToken { token, span }),
            }
        }
        list
    }

    pub fn count(&self) -> usize {
        self.code.len()
    }

    /// The index of the token at a place, or of the last one before it.
    pub fn token_at(&self, place: Place) -> usize {
        self.code
            .partition_point(|placed| placed.span.start <= place)
            .saturating_sub(1)
    }

    /// The token as it is written. Past the last token it is empty.
    pub fn word(&self, token: usize) -> &str {
        self.code
            .get(token)
            .map_or("", |placed| &self.text[placed.token.range.clone()])
    }

    pub fn kind(&self, token: usize) -> Option<Kind> {
        Some(self.code.get(token)?.token.kind)
    }

    pub fn value(&self, token: usize) -> Option<&Value> {
        self.code.get(token)?.token.value.as_ref()
    }

    /// Where the token starts. Past the last token, it is where that one ends.
    pub fn place(&self, token: usize) -> Place {
        match (self.code.get(token), self.code.last()) {
            (Some(placed), _) => placed.span.start,
            (None, Some(last)) => last.span.end,
            (None, None) => Place { line: 1, column: 1 },
        }
    }

    /// Whether nothing stands between this token and the one before it.
    pub fn touches_previous(&self, token: usize) -> bool {
        let previous = token.checked_sub(1).and_then(|index| self.code.get(index));
        previous.is_some_and(|previous| previous.span.end == self.place(token))
    }

    /// The tokens' text on one line.
    pub fn text(&self, tokens: Range<usize>) -> String {
        let space = |token: usize| {
            if self.touches_previous(token) {
                ""
            } else {
                " "
            }
        };
        let joined: String = (tokens.start..tokens.end.min(self.count()))
            .flat_map(|token| [space(token), self.word(token)])
            .collect();
        joined.trim_start().replace(char::is_control, " ")
    }

    pub fn span(&self, tokens: &Range<usize>) -> Range<Place> {
        let start = self.place(tokens.start);
        let inside = self.code.get(tokens.clone()).unwrap_or_default();
        start..inside.last().map_or(start, |last| last.span.end)
    }

    fn comment(&self, placed: &PlacedToken) -> Comment<'_> {
        let start = placed.span.start;
        let before = self.code.partition_point(|code| code.span.start < start);
        let last_code = self.code[..before].last();
        Comment {
            text: &self.text[placed.token.range.clone()],
            place: start,
            starts_line: last_code.is_none_or(|code| code.span.end.line < start.line),
        }
    }

    pub fn comments(&self) -> impl Iterator<Item = Comment<'_>> {
        self.comments.iter().map(|placed| self.comment(placed))
    }

    /// The words of a `//` comment that has this line to itself.
    fn comment_on(&self, line: usize) -> Option<&str> {
        let after = self
            .comments
            .partition_point(|placed| placed.span.start.line <= line);
        let comment = self.comment(self.comments[..after].last()?);
        let is_alone = comment.place.line == line && comment.starts_line;
        let words = comment.text.strip_prefix("//").filter(|_| is_alone)?;
        Some(words.trim_start_matches('/').trim())
    }

    /// The comment lines right above a token, if it opens its line or follows only `}` and `else`.
    pub fn comment_above(&self, token: usize) -> Option<String> {
        let line = self.code.get(token)?.span.start.line;
        let mut before_on_line = (0..token)
            .rev()
            .take_while(|&before| self.code[before].span.end.line == line);
        if before_on_line.any(|before| !matches!(self.word(before), "}" | "else")) {
            return None;
        }
        let mut lines: Vec<&str> = (1..line)
            .rev()
            .map_while(|above| self.comment_on(above))
            .collect();
        lines.reverse();
        let comment = lines.join(" ");
        Some(comment.trim().trim_end_matches('.').to_owned()).filter(|comment| !comment.is_empty())
    }
}
