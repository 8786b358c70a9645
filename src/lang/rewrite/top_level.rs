//! Changes to what a script's top level runs.

use super::build::{Builder, declaration};
use crate::{base::source::Place, lang::syntax::place};
use rhai::{AST, Expr, Module, Position, Stmt, StmtBlock};
use std::ops::Range;

/// Adds a call to the end of a script, at no place in its file.
pub fn append_call(ast: &mut AST, call: &str) {
    ast.combine(AST::new(Builder::default().statements(call), Module::new()));
}

/// The script's functions and imports, and the top-level statements in these stretches of its text.
pub fn only_statements(ast: &AST, wanted: &[Range<Place>]) -> AST {
    let is_wanted =
        |at: Position| place(at).is_some_and(|at| wanted.iter().any(|span| span.contains(&at)));
    let kept = ast
        .statements()
        .iter()
        .filter_map(|statement| match statement {
            Stmt::Import(..) => Some(statement.clone()),
            _ if is_wanted(statement.position()) => Some(statement.clone()),
            // Rhai finds a variable by its distance from the newest, so each keeps its slot.
            Stmt::Var(declared, ..) if declared.2.is_none() => {
                Some(declaration(&"ʬskipped".into(), Expr::default()))
            }
            _ => None,
        });
    let mut declarations = ast.clone_functions_only();
    declarations.combine(AST::new(kept, Module::new()));
    declarations
}

/// The top level as one expression, which Rhai's tree walker can run in a scope that lasts.
pub fn as_one_block(ast: &AST) -> Expr {
    let statements = ast.statements().iter().cloned();
    Expr::Stmt(StmtBlock::new(statements, Position::NONE, Position::NONE).into())
}
