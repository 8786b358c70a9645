//! The one reader of Rhai text. Highlighting, the console, hints and charts all ask it.

mod declarations;
mod operands;
mod parser;
mod source_map;
#[cfg(test)]
mod tests;
mod tokens;
pub(super) mod tree;

pub(super) use declarations::{
    declarations, functions, only_declarations, place_of_excess_variable, place_of_function,
    variable_names,
};
pub use declarations::{description, line_with_code_from, parameters_of, tests};
pub use operands::open_call;
pub(super) use operands::{
    brackets_around, end_of_code_before, innermost_open, is_inside_function, operand_before,
    operand_from, text_of,
};
pub(super) use parser::{
    DEEPEST_EXPRESSION, MOST_LINES_AND_COLUMNS, configure, has_exact_places, parse, parser, place,
};
pub(super) use source_map::SourceMap;
pub use tokens::{KEYWORDS, Kind, Open, is_unfinished, names, open_after, tokens};
pub(super) use tokens::{Word, nesting, words};
