//! The one reader of Rhai text. Highlighting, the console, hints and charts all ask it.

mod declarations;
mod parser;
mod source_map;
#[cfg(test)]
mod tests;
mod tokens;
pub(super) mod tree;

pub(super) use declarations::{
    declarations, functions, place_of_excess_variable, place_of_function,
};
pub use declarations::{description, line_with_code_from};
pub(super) use parser::{
    DEEPEST_EXPRESSION, MOST_LINES_AND_COLUMNS, configure, has_exact_places, parse, place,
};
pub(super) use source_map::SourceMap;
pub(super) use tokens::words;
pub use tokens::{KEYWORDS, Kind, Open, is_unfinished, names, open_after, tokens};
