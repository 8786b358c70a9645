//! Finds a loop or a way out that lies inside an expression, as in `let n = loop { … };`.

use crate::script::syntax::tree::plain_call;
use rhai::{ASTNode, Expr, Position, Stmt};
use std::collections::HashSet;

/// Whether the statement is a call that ends the whole script.
pub fn ends_script(statement: &Stmt, own_functions: &HashSet<String>) -> bool {
    plain_call(statement).is_some_and(|call| {
        let name = call.name.as_str();
        matches!(name, "halt" | "Halt" | "exit")
            && !call.is_qualified()
            && !own_functions.contains(name)
    })
}

pub struct HiddenFlow {
    pub statements: Vec<Stmt>,
    /// Where its block starts.
    pub start: Position,
    /// It stands after `??`, `||` or `&&`, and so may be skipped.
    pub is_optional: bool,
}

/// The first block inside the node that holds a loop or a jump. A closure's body is a function of
/// its own, so the walk does not enter it.
pub fn hidden_flow(node: ASTNode, own_functions: &HashSet<String>) -> Option<HiddenFlow> {
    let mut found = None;
    let mut look = |path: &[ASTNode]| {
        let Some(ASTNode::Stmt(statement)) = path.last() else {
            return true;
        };
        let is_loop = matches!(statement, Stmt::While(..) | Stmt::Do(..) | Stmt::For(..));
        let is_jump = matches!(statement, Stmt::Return(..) | Stmt::BreakLoop(..));
        if is_loop || is_jump || ends_script(statement, own_functions) {
            let mut is_optional = false;
            found = path.iter().find_map(|outer| {
                is_optional |= matches!(
                    outer,
                    ASTNode::Expr(Expr::Coalesce(..) | Expr::Or(..) | Expr::And(..))
                );
                let ASTNode::Expr(Expr::Stmt(block)) = outer else {
                    return None;
                };
                Some(HiddenFlow {
                    statements: block.statements().to_vec(),
                    start: block.position(),
                    is_optional,
                })
            });
        }
        found.is_none()
    };
    match node {
        ASTNode::Stmt(statement) => statement.walk(&mut Vec::new(), &mut look),
        ASTNode::Expr(expression) => expression.walk(&mut Vec::new(), &mut look),
        _ => true,
    };
    found
}
