//! Colours for Rhai source, shared by the editor, the console and the report.

use crate::{
    gfx::color,
    lang::syntax::{self, Kind, Open},
    script::manual,
};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Keyword,
    /// One of Bomba's own functions or constants.
    Known,
    Text,
    Number,
    Comment,
}

impl Ink {
    /// On blue or on black.
    pub const fn color(self) -> u8 {
        match self {
            Self::Plain => color::YELLOW,
            Self::Keyword => color::WHITE,
            Self::Known => color::LIGHT_GREEN,
            Self::Text => color::LIGHT_CYAN,
            Self::Number => color::LIGHT_MAGENTA,
            Self::Comment => color::LIGHT_GRAY,
        }
    }
}

/// The coloured stretches of a source or of one line. They follow one another with no gap.
pub fn spans(source: &str, open: Open) -> impl Iterator<Item = (Range<usize>, Ink)> {
    let mut done = 0;
    syntax::tokens(source, open).map(move |token| {
        let ink = match token.kind {
            _ if token.is_inside_text => Ink::Text,
            Kind::Comment => Ink::Comment,
            Kind::Text => Ink::Text,
            Kind::Number => Ink::Number,
            Kind::Keyword => Ink::Keyword,
            Kind::Name if manual::is_known(&source[token.range.clone()]) => Ink::Known,
            Kind::Name | Kind::Symbol => Ink::Plain,
        };
        (
            std::mem::replace(&mut done, token.range.end)..token.range.end,
            ink,
        )
    })
}

/// Each letter of a line, with its byte offset and its colour.
pub fn letters(line: &str, open: Open) -> impl Iterator<Item = (usize, char, u8)> {
    let mut spans = spans(line, open).peekable();
    line.char_indices().map(move |(offset, letter)| {
        while spans.next_if(|(range, _)| range.end <= offset).is_some() {}
        (
            offset,
            letter,
            spans.peek().map_or(Ink::Plain, |&(_, ink)| ink).color(),
        )
    })
}
