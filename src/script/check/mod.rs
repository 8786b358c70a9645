//! Finds mistakes without running anything. Each family of mistakes has a file.

mod comparisons;
mod names;

use super::{
    api::{self, Reach},
    devices::{
        host::Host,
        meter::{Meter, PROGRAM},
    },
    explain, syntax,
};
use crate::{
    base::{problem::Problem, source::Source},
    duel::RulesLevel,
    gfx::Fonts,
    storage::Home,
};
use rhai::{AST, Engine, Scope};
use std::{cell::RefCell, rc::Rc, sync::Arc};

/// Parses, and refuses the mistakes that Rhai would run in silence. `scope` is the variables that
/// exist already.
pub(super) fn accept(engine: &Engine, source: &Source, scope: &Scope) -> Result<AST, Problem> {
    let ast = explain::parse(engine, source)?;
    match comparisons::text_compared_with_number(&ast, source, scope) {
        Some(problem) => Err(problem),
        None => Ok(ast),
    }
}

/// Fails if the text is not Rhai.
pub fn parses(source: &Source) -> Result<(), Problem> {
    explain::parse(&syntax::configure(Engine::new_raw()), source).map(drop)
}

/// Why the script cannot start, if it cannot.
pub fn syntax_problem(source: &Source) -> Option<Problem> {
    accept(&syntax::configure(Engine::new_raw()), source, &Scope::new()).err()
}

/// Every mistake, in the order of the files and their lines.
pub fn check(source: &Source, home: &Home, fonts: Arc<Fonts>) -> Vec<Problem> {
    let host = Host::new(fonts, Meter::new(PROGRAM, Arc::default()), 0);
    let engine = api::new_engine(
        &Rc::new(RefCell::new(host)),
        Reach::Programs,
        RulesLevel::CURRENT,
    );
    let ast = match explain::parse(&engine, source) {
        Ok(ast) => ast,
        Err(problem) => return vec![problem],
    };
    let mut problems = Vec::from_iter(comparisons::text_compared_with_number(
        &ast,
        source,
        &Scope::new(),
    ));
    problems.extend(names::unknown_names(&ast, source, &engine, home));
    problems.sort_by_key(|problem| (problem.file.clone(), problem.place));
    problems.dedup();
    problems
}
