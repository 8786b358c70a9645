//! A script's text as tokens, and Rhai's own parser, which decides whether a script may run.

mod indenting;
mod operands;
mod rhai_parser;
#[cfg(test)]
mod tests;
mod token_list;
mod tokens;

pub use indenting::indented;
pub use operands::{
    brackets_around, end_of_code_before, innermost_open, open_call, operand_before, operand_from,
    parameters_of, text_of,
};
pub use rhai_parser::{
    DEEPEST_EXPRESSION, MOST_LINES, compile, configure, is_closure, place, position, reading_engine,
};
pub use token_list::{Comment, TokenList};
pub use tokens::{
    KEYWORDS, Kind, Literal, Name, Open, Token, Value, Word, is_unfinished, names, nesting,
    open_after, tokens, words,
};
