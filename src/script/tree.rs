//! Small questions about Rhai's syntax tree.

use rhai::{AST, ASTNode, Expr, FnCallExpr, Stmt};

/// The function call that a node is, if it is one.
pub fn call_of<'a>(node: &ASTNode<'a>) -> Option<&'a FnCallExpr> {
    match *node {
        ASTNode::Stmt(Stmt::FnCall(call, _))
        | ASTNode::Expr(Expr::FnCall(call, _) | Expr::MethodCall(call, _)) => Some(call),
        _ => None,
    }
}

/// The call that a statement is, if it is nothing more.
pub fn plain_call(statement: &Stmt) -> Option<&FnCallExpr> {
    match statement {
        Stmt::Expr(expression) => call_of(&ASTNode::Expr(expression)),
        _ => call_of(&ASTNode::Stmt(statement)),
    }
}

pub fn visit(ast: &AST, mut each: impl FnMut(&ASTNode)) {
    ast.walk(&mut |path: &[ASTNode]| path.last().map(&mut each).is_some());
}

/// Rhai makes each closure a function with a name of this kind.
pub fn is_closure(function: &str) -> bool {
    function.starts_with("anon$")
}

pub fn without_closures(ast: &AST) -> AST {
    let mut rest = ast.clone();
    rest.retain_functions(|_, _, name, _| !is_closure(name));
    rest
}
