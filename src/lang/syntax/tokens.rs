//! Splits Rhai text with Rhai's own tokenizer. It reads on past mistakes, since text that is being
//! typed is seldom whole.

use crate::base::{source::Place, text::is_name_letter};
use rhai::{InputStream, LexError, Position, Token as RhaiToken, TokenizeState};
use std::ops::Range;

#[rustfmt::skip]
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

pub type Name = rhai::ImmutableString;

#[derive(Clone, Debug, PartialEq)]
pub enum Literal {
    Nothing,
    Bool(bool),
    Int(i64),
    Float(f64),
    Char(char),
    Text(Name),
}

/// What a token stands for, where its spelling alone would not tell.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Literal(Literal),
    /// A piece of a backtick text that ends in `${`.
    TextBeforeCode(Name),
}

fn value_of(token: &RhaiToken) -> Option<Value> {
    Some(Value::Literal(match token {
        RhaiToken::Unit => Literal::Nothing,
        RhaiToken::True => Literal::Bool(true),
        RhaiToken::False => Literal::Bool(false),
        RhaiToken::IntegerConstant(whole) => Literal::Int(*whole),
        RhaiToken::FloatConstant(real) => Literal::Float(*real.0),
        RhaiToken::CharConstant(letter) => Literal::Char(*letter),
        RhaiToken::StringConstant(text) => Literal::Text(text.as_str().into()),
        RhaiToken::InterpolatedString(text) => {
            return Some(Value::TextBeforeCode(text.as_str().into()));
        }
        _ => return None,
    }))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub kind: Kind,
    pub value: Option<Value>,
    /// In bytes.
    pub range: Range<usize>,
    /// Whether it follows the opening of a backtick text, as the `x` of `${x}` does.
    pub is_inside_text: bool,
}

/// What is still open at the end of a line. The default is nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Open {
    /// Block comments nest; this is how deep.
    comment_depth: usize,
    /// What will end the open text: a quote, a backtick, or the `#` signs of a raw text.
    text_end: Option<rhai::Identifier>,
    /// For each `${` that we are inside, how many braces are open.
    interpolations: Vec<usize>,
}

impl Open {
    fn is_nothing(&self) -> bool {
        *self == Self::default()
    }
}

/// Feeds Rhai's tokenizer, and knows how far it has read.
struct Stream<'a> {
    text: &'a str,
    offset: usize,
}

impl<'a> Stream<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }
}

impl InputStream for Stream<'_> {
    fn unget(&mut self, letter: char) {
        self.offset -= letter.len_utf8();
    }

    fn get_next(&mut self) -> Option<char> {
        let letter = self.peek_next()?;
        self.offset += letter.len_utf8();
        Some(letter)
    }

    fn peek_next(&mut self) -> Option<char> {
        self.rest().chars().next()
    }
}

pub struct Tokens<'a> {
    stream: Stream<'a>,
    state: TokenizeState,
    interpolations: Vec<usize>,
}

/// The tokens of a whole source, or of one line after what the lines before it left open.
pub fn tokens(text: &str, open: Open) -> Tokens<'_> {
    let mut state = TokenizeState {
        include_comments: true,
        ..TokenizeState::default()
    };
    state.comment_level = open.comment_depth;
    state.is_within_text_terminated_by = open.text_end;
    Tokens {
        stream: Stream { text, offset: 0 },
        state,
        interpolations: open.interpolations,
    }
}

impl Tokens<'_> {
    fn into_open(self) -> Open {
        Open {
            comment_depth: self.state.comment_level,
            text_end: self.state.is_within_text_terminated_by,
            interpolations: self.interpolations,
        }
    }

    /// Reads to the closing quote. Rhai alone would stop at the first bad escape.
    fn finish_quoted_text(&mut self, quote: char) {
        loop {
            let mut position = Position::new(1, 1);
            let (stream, state) = (&mut self.stream, &mut self.state);
            let read = rhai::parse_string_literal(
                stream,
                state,
                &mut position,
                quote,
                false,
                quote == '"',
                false,
            );
            if !matches!(read, Err((LexError::MalformedEscapeSequence(_), _))) {
                return;
            }
        }
    }

    /// The quote of a text that is still open, unless it is a backtick or a raw text.
    fn open_quote(&self) -> Option<char> {
        let end = self.state.is_within_text_terminated_by.as_ref()?;
        end.chars()
            .next()
            .filter(|letter| matches!(letter, '"' | '\''))
    }

    /// Reads one token and its `value`. Gives its kind where its first letter would not tell.
    fn read(&mut self, value: &mut Option<Value>) -> Option<Kind> {
        if let Some(quote) = self.open_quote() {
            self.finish_quoted_text(quote);
            return Some(Kind::Text);
        }
        if self.stream.offset == 0 && !self.is_inside_token() && self.stream.text.starts_with("#!")
        {
            self.stream.offset = self
                .stream
                .text
                .find('\n')
                .unwrap_or(self.stream.text.len());
            return Some(Kind::Comment);
        }
        // This keeps a minus apart from the number after it.
        self.state.next_token_cannot_be_unary = true;
        let mut position = Position::new(1, 1);
        let (token, _) = rhai::get_next_token(&mut self.stream, &mut self.state, &mut position);
        *value = value_of(&token);
        match token {
            RhaiToken::Comment(_) => return Some(Kind::Comment),
            RhaiToken::StringConstant(_) => return Some(Kind::Text),
            RhaiToken::InterpolatedString(_) => {
                // The token ends at the `$`. The brace after it belongs to the text too.
                self.stream.get_next();
                self.interpolations.push(1);
                return Some(Kind::Text);
            }
            RhaiToken::LexError(_) => {
                if let Some(quote) = self.open_quote() {
                    self.finish_quoted_text(quote);
                }
            }
            RhaiToken::LeftBrace | RhaiToken::MapStart => {
                if let Some(braces) = self.interpolations.last_mut() {
                    *braces += 1;
                }
            }
            RhaiToken::RightBrace => return self.close_brace(),
            _ => {}
        }
        None
    }

    /// Rhai's parser tells its tokenizer when a `}` goes back into a text. Here we do.
    fn close_brace(&mut self) -> Option<Kind> {
        let braces = self.interpolations.last_mut()?;
        *braces -= 1;
        self.interpolations.pop_if(|braces| *braces == 0)?;
        self.state.is_within_text_terminated_by = Some("`".into());
        Some(Kind::Text)
    }

    fn is_inside_token(&self) -> bool {
        self.state.comment_level > 0 || self.state.is_within_text_terminated_by.is_some()
    }
}

fn kind_by_first_letter(word: &str) -> Kind {
    match word.chars().next() {
        Some('"' | '\'' | '`') => Kind::Text,
        Some('0'..='9') => Kind::Number,
        _ if KEYWORDS.contains(&word) || word == "!in" => Kind::Keyword,
        Some(letter) if is_name_letter(letter) => Kind::Name,
        _ => Kind::Symbol,
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        if !self.is_inside_token() {
            self.stream.offset = self.stream.text.len() - self.stream.rest().trim_start().len();
        }
        if self.stream.rest().is_empty() {
            return None;
        }
        let start = self.stream.offset;
        let is_inside_text =
            !self.interpolations.is_empty() || self.state.is_within_text_terminated_by.is_some();
        let mut value = None;
        let kind = self.read(&mut value);
        // A line comment, and a text with no closing quote, take the line's end with them.
        let word = self.stream.text[start..self.stream.offset].trim_end_matches(['\r', '\n']);
        Some(Token {
            kind: kind.unwrap_or_else(|| kind_by_first_letter(word)),
            value,
            range: start..start + word.len(),
            is_inside_text,
        })
    }
}

/// A token with its place. A backtick text is one word, whatever code it holds.
pub struct Word<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub span: Range<Place>,
}

pub fn place_after(mut place: Place, text: &str) -> Place {
    for letter in text.chars() {
        place.column += 1;
        if letter == '\n' {
            place.line += 1;
            place.column = 1;
        }
    }
    place
}

/// The words of a whole source, with its comments.
pub fn words(source: &str) -> impl Iterator<Item = Word<'_>> {
    let mut all = tokens(source, Open::default()).peekable();
    let mut offset = 0;
    let mut place = Place { line: 1, column: 1 };
    std::iter::from_fn(move || {
        let Token {
            kind, mut range, ..
        } = all.next()?;
        while let Some(inner) = all.next_if(|token| token.is_inside_text) {
            range.end = inner.range.end;
        }
        let text = &source[range.clone()];
        let start = place_after(place, &source[offset..range.start]);
        place = place_after(start, text);
        offset = range.end;
        Some(Word {
            kind,
            text,
            span: start..place,
        })
    })
}

/// By how much a word opens (1) or closes (-1) brackets.
pub fn nesting(word: &str) -> i32 {
    match word {
        "(" | "[" | "{" | "#{" | "?[" | "(*" => 1,
        ")" | "]" | "}" | "*)" => -1,
        _ => 0,
    }
}

/// What is open after a line, given what was open before it.
pub fn open_after(line: &str, open: Open) -> Open {
    // Only these can leave something open, and looking for them is far quicker than reading.
    let may_open = line.contains(['`', '#', '\\']) || line.contains("/*");
    if open.is_nothing() && !may_open {
        return open;
    }
    let mut all = tokens(line, open);
    all.by_ref().for_each(drop);
    all.into_open()
}

/// Whether a bracket, a comment or a text is still open, so that more lines must follow.
pub fn is_unfinished(source: &str) -> bool {
    let mut all = tokens(source, Open::default());
    let symbols = all.by_ref().filter(|token| token.kind == Kind::Symbol);
    let depth: i32 = symbols.map(|token| nesting(&source[token.range])).sum();
    depth > 0 || !all.into_open().is_nothing()
}

/// Every name that the source uses.
pub fn names(source: &str) -> impl Iterator<Item = &str> {
    tokens(source, Open::default())
        .filter(|token| token.kind == Kind::Name)
        .map(|token| &source[token.range])
}
