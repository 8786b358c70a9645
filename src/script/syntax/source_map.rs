//! From the starts of statements, which is all that Rhai's tree holds, back to their text and their
//! comments.

use super::tokens::{Kind, Word, nesting, words};
use crate::base::source::{Place, Source};
use std::{
    collections::HashMap,
    ops::{Range, RangeInclusive},
};

struct Piece<'a> {
    text: &'a str,
    span: Range<Place>,
    follows_space: bool,
}

pub struct SourceMap<'a> {
    /// Every token but the comments.
    pieces: Vec<Piece<'a>>,
    /// Comments that have a line to themselves, by line.
    comments: HashMap<usize, &'a str>,
}

impl<'a> SourceMap<'a> {
    pub fn new(source: &'a Source) -> Self {
        let mut map = Self {
            pieces: Vec::new(),
            comments: HashMap::new(),
        };
        for Word { kind, text, span } in words(&source.text) {
            let last_end = map
                .pieces
                .last()
                .map(|piece| piece.span.end)
                .unwrap_or_default();
            if kind != Kind::Comment {
                map.pieces.push(Piece {
                    text,
                    follows_space: last_end != span.start,
                    span,
                });
            } else if text.starts_with("//") && last_end.line != span.start.line {
                map.comments
                    .insert(span.start.line, text.trim_start_matches('/').trim());
            }
        }
        map
    }

    /// The index of the token at a place.
    pub fn token_at(&self, place: Place) -> usize {
        self.pieces
            .partition_point(|piece| piece.span.start <= place)
            .saturating_sub(1)
    }

    pub fn word(&self, token: usize) -> &'a str {
        self.pieces.get(token).map_or("", |piece| piece.text)
    }

    /// The tokens of a simple statement, given the earliest place in it that the tree knows.
    pub fn statement(&self, anchor: Place) -> Range<usize> {
        let at = self.token_at(anchor);
        let start = (0..at)
            .rev()
            .find(|&token| matches!(self.word(token), ";" | "{" | "}" | "=>"))
            .map_or(0, |token| token + 1);
        let mut depth = 0;
        let ends = |token: &usize| {
            depth += nesting(self.word(*token));
            let is_arm = start > 0 && self.word(start - 1) == "=>";
            depth < 0
                || (depth == 0
                    && (self.word(*token) == ";" || (is_arm && self.word(*token) == ",")))
        };
        start
            ..(start..self.pieces.len())
                .find(ends)
                .unwrap_or(self.pieces.len())
    }

    /// The index of the bracket that closes the one at `open`.
    fn closing(&self, open: usize) -> usize {
        let mut depth = 0;
        let closes = |token: &usize| {
            depth += nesting(self.word(*token));
            depth <= 0
        };
        (open..self.pieces.len())
            .find(closes)
            .unwrap_or(self.pieces.len())
    }

    /// The token after the `if`, `switch`, loop or block that starts at `first`.
    pub fn after_compound(&self, first: usize) -> usize {
        let mut token = first;
        loop {
            while token < self.pieces.len() && self.word(token) != "{" {
                token = self.closing(token) + 1;
            }
            token = self.closing(token) + 1;
            if self.word(first) == "do" {
                return self.statement(self.span(&(token..token + 1)).start).end;
            }
            if !matches!(self.word(token), "else" | "catch") {
                return token.min(self.pieces.len());
            }
        }
    }

    /// The lines of the statement at a place, up to its `;` or the brace that opens its body.
    pub fn head_lines(&self, anchor: Place) -> RangeInclusive<usize> {
        let tokens = self.statement(anchor);
        let mut end = tokens.start;
        while end < tokens.end && self.word(end) != "{" {
            end = self.closing(end) + 1;
        }
        let span = self.span(&(tokens.start..(end + 1).min(tokens.end)));
        span.start.line.min(anchor.line)..=span.end.line.max(anchor.line)
    }

    /// For the `switch` at a token: its brace, and the tokens of each arm's pattern.
    pub fn switch_arms(&self, keyword: usize) -> (usize, Vec<Range<usize>>) {
        let mut token = keyword;
        while token < self.pieces.len() && self.word(token) != "{" {
            token = self.closing(token) + 1;
        }
        let brace = token;
        let end = self.closing(token);
        let mut arms = Vec::new();
        let mut start = brace + 1;
        let mut is_in_pattern = true;
        token = start;
        while token < end {
            let word = self.word(token);
            let next = self.closing(token) + 1;
            if word == "=>" {
                arms.push(start..token);
                is_in_pattern = false;
            } else if !is_in_pattern
                && (word == ","
                    || (word == "{" && !matches!(self.word(next), "else" | "catch" | ",")))
            {
                start = next;
                is_in_pattern = true;
            }
            token = next;
        }
        (brace, arms)
    }

    /// The tokens' text on one line.
    pub fn text(&self, tokens: Range<usize>) -> String {
        let pieces = self.pieces.get(tokens).unwrap_or_default().iter();
        let joined: String = pieces
            .flat_map(|piece| [if piece.follows_space { " " } else { "" }, piece.text])
            .collect();
        joined.trim_start().replace(char::is_control, " ")
    }

    pub fn span(&self, tokens: &Range<usize>) -> Range<Place> {
        let pieces = self.pieces.get(tokens.clone()).unwrap_or_default();
        pieces
            .first()
            .zip(pieces.last())
            .map(|(first, last)| first.span.start..last.span.end)
            .unwrap_or_default()
    }

    /// The comment lines right above a token, if it opens its line or follows only `}` and `else`.
    pub fn comment_above(&self, token: usize) -> Option<String> {
        let line = self.pieces.get(token)?.span.start.line;
        let mut before_on_line = self.pieces[..token]
            .iter()
            .rev()
            .take_while(|piece| piece.span.end.line == line);
        if before_on_line.any(|piece| !matches!(piece.text, "}" | "else")) {
            return None;
        }
        let mut lines: Vec<&str> = (1..line)
            .rev()
            .map_while(|above| self.comments.get(&above).copied())
            .collect();
        lines.reverse();
        let comment = lines.join(" ");
        Some(comment.trim().trim_end_matches('.').to_owned()).filter(|comment| !comment.is_empty())
    }
}
