//! Rhai's own parser, set up the same way for running and for checking.

use crate::base::source::{Place, Source};
use rhai::{AST, Engine, OptimizationLevel, ParseError, Position};

pub const DEEPEST_EXPRESSION: usize = 128;
/// Rhai counts lines in 16 bits.
pub const MOST_LINES: usize = 65_000;

pub fn configure(mut engine: Engine) -> Engine {
    // The optimiser would run constant expressions while compiling, outside every limit.
    engine.set_optimization_level(OptimizationLevel::None);
    engine.set_max_expr_depths(DEEPEST_EXPRESSION, DEEPEST_EXPRESSION);
    engine
}

/// An engine that can read scripts, but has no functions to run them with.
pub fn reading_engine() -> Engine {
    configure(Engine::new_raw())
}

pub fn compile(engine: &Engine, source: &Source) -> Result<AST, ParseError> {
    let mut ast = match source.text.strip_prefix("#!") {
        // A first line such as `#!/usr/bin/env bomba` is for the shell, and is read as a comment.
        Some(rest) => engine.compile(format!("//{rest}"))?,
        None => engine.compile(&*source.text)?,
    };
    ast.set_source(source.name.as_str());
    Ok(ast)
}

pub fn place(position: Position) -> Option<Place> {
    Some(Place {
        line: position.line()?,
        column: position.position().unwrap_or(1),
    })
}

pub fn position(place: Place) -> Option<Position> {
    let line = place.line.try_into().ok().filter(|line| *line > 0)?;
    Some(Position::new(line, place.column.try_into().ok()?))
}

/// Rhai makes each closure a function with a name of this kind.
pub fn is_closure(function: &str) -> bool {
    function.starts_with("anon$")
}
