//! From text to Rhai's tree, read the same way for running, checking and charting.

use crate::base::source::{Place, Source};
use rhai::{AST, Engine, OptimizationLevel, ParseError, Position};

pub const DEEPEST_EXPRESSION: usize = 128;
/// Rhai's positions end here.
pub const MOST_LINES_AND_COLUMNS: usize = 65_000;

pub fn configure(mut engine: Engine) -> Engine {
    // The optimiser would run constant expressions while compiling, outside every limit.
    engine.set_optimization_level(OptimizationLevel::None);
    engine.set_max_expr_depths(DEEPEST_EXPRESSION, DEEPEST_EXPRESSION);
    engine
}

/// An engine that can only read scripts.
pub fn parser() -> Engine {
    let mut engine = configure(Engine::new_raw());
    // One copy of each name stays in the processor's cache, where thousands would not.
    engine.set_max_strings_interned(usize::MAX);
    engine
}

pub fn parse(engine: &Engine, source: &Source) -> Result<AST, ParseError> {
    let mut ast = match source.text.strip_prefix("#!") {
        // A first line such as `#!/usr/bin/env bomba` is for the shell, and is read as a comment.
        Some(rest) => engine.compile(format!("//{rest}"))?,
        None => engine.compile(&*source.text)?,
    };
    ast.set_source(source.name.as_str());
    Ok(ast)
}

/// Whether each token of the script has a position of its own.
pub fn has_exact_places(source: &Source) -> bool {
    let mut lines = source.text.lines().enumerate();
    lines.all(|(number, line)| number.max(line.len()) <= MOST_LINES_AND_COLUMNS)
}

pub fn place(position: Position) -> Option<Place> {
    Some(Place {
        line: position.line()?,
        column: position.position().unwrap_or(1),
    })
}
