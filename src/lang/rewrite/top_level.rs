//! Changes to what a script's top level runs.

use super::build::Builder;
use crate::{base::source::Place, lang::syntax::place};
use rhai::{AST, ASTFlags, Expr, Module, Position, Stmt, StmtBlock};
use std::collections::HashSet;

/// Adds a call to the end of a script, at no place in its file.
pub fn append_call(ast: &mut AST, call: &str) {
    ast.combine(AST::new(Builder::default().statements(call), Module::new()));
}

/// The script's functions and imports, and the constants at these places.
pub fn only_declarations(ast: &AST, constants: &HashSet<Place>) -> AST {
    let kept = ast
        .statements()
        .iter()
        .filter_map(|statement| match statement {
            Stmt::Import(..) => Some(statement.clone()),
            Stmt::Var(declared, _, at) => {
                if place(declared.0.pos).is_some_and(|at| constants.contains(&at)) {
                    return Some(statement.clone());
                }
                // Rhai finds a variable by its distance from the newest, so each keeps its slot.
                let empty = (declared.0.clone(), Expr::default(), declared.2);
                Some(Stmt::Var(empty.into(), ASTFlags::empty(), *at))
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
