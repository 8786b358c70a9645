//! Splits Rhai source into tokens, forgivingly, since text being typed is seldom whole.

use std::ops::Range;

pub const KEYWORDS: [&str; 27] = [
    "as", "break", "catch", "const", "continue", "do", "else", "export", "false", "fn", "for",
    "global", "if", "import", "in", "let", "loop", "private", "return", "switch", "this", "throw",
    "true", "try", "until", "while", "Fn",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Comment,
    Text,
    Number,
    Keyword,
    Name,
    Symbol,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: Kind,
    pub range: Range<usize>,
}

/// What is still open at the end of a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Open {
    #[default]
    Nothing,
    /// Block comments nest; this is how deep.
    Comment(u32),
    Backticks,
}

pub fn is_name_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

pub struct Tokens<'a> {
    source: &'a str,
    at: usize,
    pub open: Open,
}

/// The tokens of a whole source, or of one line with what the lines before it left open.
pub fn tokens(source: &str, open: Open) -> Tokens<'_> {
    Tokens {
        source,
        at: 0,
        open,
    }
}

impl Tokens<'_> {
    fn rest(&self) -> &str {
        &self.source[self.at..]
    }

    fn take(&mut self, wanted: &str) -> bool {
        let is_there = self.rest().starts_with(wanted);
        self.at += if is_there { wanted.len() } else { 0 };
        is_there
    }

    fn take_letter(&mut self) -> Option<char> {
        self.rest()
            .chars()
            .next()
            .inspect(|letter| self.at += letter.len_utf8())
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) {
        self.at = self.source.len() - self.rest().trim_start_matches(wanted).len();
    }

    fn finish_comment(&mut self, mut depth: u32) -> Kind {
        while depth > 0 {
            if self.take("*/") {
                depth -= 1;
            } else if self.take("/*") {
                depth += 1;
            } else if self.take_letter().is_none() {
                break;
            }
        }
        self.open = if depth > 0 {
            Open::Comment(depth)
        } else {
            Open::Nothing
        };
        Kind::Comment
    }

    fn finish_backticks(&mut self) -> Kind {
        self.take_while(|letter| letter != '`');
        self.open = if self.take("`") {
            Open::Nothing
        } else {
            Open::Backticks
        };
        Kind::Text
    }

    fn finish_quotes(&mut self, quote: char) -> Kind {
        loop {
            self.take_while(|letter| letter != quote && letter != '\\' && letter != '\n');
            if self.rest().starts_with('\n') || self.take_letter() != Some('\\') {
                return Kind::Text;
            }
            self.take_letter();
        }
    }

    fn finish_number(&mut self) -> Kind {
        self.take_while(is_name_letter);
        if self
            .rest()
            .strip_prefix('.')
            .is_some_and(|after| after.starts_with(|c: char| c.is_ascii_digit()))
        {
            self.at += 1;
            self.take_while(is_name_letter);
        }
        Kind::Number
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        if self.open == Open::Nothing {
            self.take_while(char::is_whitespace);
        }
        let start = self.at;
        let open = self.open;
        let kind = match open {
            _ if self.rest().is_empty() => return None,
            Open::Comment(depth) => self.finish_comment(depth),
            Open::Backticks => self.finish_backticks(),
            Open::Nothing if self.take("/*") => self.finish_comment(1),
            Open::Nothing if self.take("//") => {
                self.take_while(|letter| letter != '\n');
                Kind::Comment
            }
            Open::Nothing if self.take("=>") || self.take("#{") || self.take("::") => Kind::Symbol,
            Open::Nothing => match self.take_letter()? {
                '`' => self.finish_backticks(),
                quote @ ('"' | '\'') => self.finish_quotes(quote),
                '0'..='9' => self.finish_number(),
                letter if is_name_letter(letter) => {
                    self.take_while(is_name_letter);
                    if KEYWORDS.contains(&&self.source[start..self.at]) {
                        Kind::Keyword
                    } else {
                        Kind::Name
                    }
                }
                _ => Kind::Symbol,
            },
        };
        Some(Token {
            kind,
            range: start..self.at,
        })
    }
}

/// By how much a token opens (1) or closes (-1) brackets.
pub fn nesting(token: &str) -> i32 {
    match token {
        "(" | "[" | "{" | "#{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}

/// Whether a bracket, a comment or a backtick string is still open, so that more lines must follow.
pub fn is_unfinished(source: &str) -> bool {
    let mut all = tokens(source, Open::Nothing);
    let depth: i32 = all
        .by_ref()
        .map(|token| nesting(&source[token.range]))
        .sum();
    depth > 0 || all.open != Open::Nothing
}

/// Every name that the source uses.
pub fn names(source: &str) -> impl Iterator<Item = &str> {
    tokens(source, Open::Nothing)
        .filter(|token| token.kind == Kind::Name)
        .map(|token| &source[token.range])
}
