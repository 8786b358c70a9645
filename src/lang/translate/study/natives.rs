//! The functions of Bomba and Rhai that can be translated.

use crate::lang::translate::{phrasebook::Phrasebook, program::Type};

/// What a function takes in one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    Whole,
    /// A whole number will do.
    Fraction,
    /// A letter will do.
    Words,
    /// Any value, as `print` shows it.
    Shown,
    /// A fraction is cut down to a whole number.
    Coordinate,
}

/// A function with fixed types. Its name is that of its phrase.
pub struct Plain {
    pub name: &'static str,
    pub takes: &'static [Takes],
    pub gives: Type,
}

use Takes::{Coordinate, Fraction, Shown, Whole, Words};

/// The name in a script, the name of the phrase, what it takes, and what it gives.
#[rustfmt::skip]
const PLAIN: &[(&str, &str, &[Takes], Type)] = &[
    ("sqrt", "sqrt", &[Fraction], Type::Real),
    ("exp", "exp", &[Fraction], Type::Real),
    ("ln", "ln", &[Fraction], Type::Real),
    ("log", "log10", &[Fraction], Type::Real),
    ("sin", "sin", &[Fraction], Type::Real),
    ("cos", "cos", &[Fraction], Type::Real),
    ("tan", "tan", &[Fraction], Type::Real),
    ("asin", "asin", &[Fraction], Type::Real),
    ("acos", "acos", &[Fraction], Type::Real),
    ("atan", "atan", &[Fraction], Type::Real),
    ("atan", "atan2", &[Fraction, Fraction], Type::Real),
    ("hypot", "hypot", &[Fraction, Fraction], Type::Real),
    ("pow", "pow", &[Fraction, Fraction], Type::Real),
    ("to_radians", "to_radians", &[Fraction], Type::Real),
    ("to_degrees", "to_degrees", &[Fraction], Type::Real),
    ("frac", "frac", &[Fraction], Type::Real),
    ("fraction", "frac", &[Fraction], Type::Real),
    ("sign", "sign", &[Fraction], Type::Int),
    ("PI", "pi", &[], Type::Real),
    ("random", "random_fraction", &[], Type::Real),
    ("random", "random_below", &[Whole], Type::Int),
    ("random", "random_between", &[Whole, Whole], Type::Int),
    ("randomize", "seed", &[Whole], Type::Nothing),
    ("format", "format", &[Fraction, Whole], Type::Text),
    ("pad_left", "pad_left", &[Shown, Whole], Type::Text),
    ("pad_right", "pad_right", &[Shown, Whole], Type::Text),
    ("parse_int", "parse_int", &[Words], Type::Int),
    ("parse_float", "parse_float", &[Words], Type::Real),
    ("starts_with", "starts_with", &[Words, Words], Type::Bool),
    ("ends_with", "ends_with", &[Words, Words], Type::Bool),
    ("to_upper_tr", "to_upper_tr", &[Shown], Type::Text),
    ("to_lower_tr", "to_lower_tr", &[Shown], Type::Text),
    ("tidy", "trim", &[Shown], Type::Text),
    ("is_letter", "is_letter", &[Shown], Type::Bool),
    ("chr", "chr", &[Whole], Type::Text),
    ("read_line", "read_line", &[Shown], Type::Text),
    ("read_int", "read_int", &[Shown], Type::Int),
    ("read_float", "read_float", &[Shown], Type::Real),
    ("delay", "delay", &[Coordinate], Type::Nothing),
    ("out_text", "out_text", &[Shown], Type::Nothing),
    ("out_text_xy", "out_text_xy", &[Coordinate, Coordinate, Shown], Type::Nothing),
    ("text_width", "text_width", &[Shown], Type::Int),
    ("text_height", "text_height", &[Shown], Type::Int),
];

/// These change their first argument.
#[rustfmt::skip]
pub const CHANGING: [&str; 15] = [
    "push", "pop", "shift", "insert", "remove", "clear", "reverse", "sort", "append", "pad", "trim",
    "replace", "make_upper", "make_lower", "truncate",
];

/// Those whose types depend on their arguments, or that are written in another way.
#[rustfmt::skip]
const OTHERS: &[&str] = &[
    "+", "-", "*", "/", "%", "**", "&", "|", "^", "<<", ">>", "!", "==", "!=", "<", "<=", ">", ">=",
    "..", "..=", "range", "print", "write", "write_line", "halt", "exit", "randomize", "sleep",
    "read_line", "read_int", "read_float", "abs", "sqr", "min", "max", "clamp", "floor", "ceiling",
    "round", "int", "trunc", "to_int", "to_float", "to_string", "odd", "is_odd", "is_even", "ord",
    "len", "is_empty", "contains", "index_of", "sub_string", "extract", "split", "to_chars", "chars",
    "to_upper", "to_lower", "join", "array_of", "keys", "values", "share", "copy", "is_same",
    "by_lang", "lang",
];

pub fn plain(name: &str, arguments: usize) -> Option<Plain> {
    let mut entries = PLAIN.iter();
    let (_, name, takes, gives) =
        entries.find(|(own, _, takes, _)| *own == name && takes.len() == arguments)?;
    Some(Plain {
        name,
        takes,
        gives: gives.clone(),
    })
}

pub fn is_known(name: &str, arguments: usize, book: &Phrasebook) -> bool {
    CHANGING.contains(&name)
        || OTHERS.contains(&name)
        || plain(name, arguments).is_some_and(|plain| book.has(plain.name))
        || book.screen_phrase(name, arguments).is_some()
}
