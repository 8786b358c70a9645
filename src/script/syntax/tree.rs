//! Small questions about Rhai's syntax tree.

use rhai::{AST, ASTFlags, ASTNode, Expr, FnCallExpr, Module, ScriptFuncDef, Stmt};
use std::rc::Rc;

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

/// Visits the statements of a function. A walk is the only public way into its body.
pub fn visit_body(function: &Rc<ScriptFuncDef>, mut each: impl FnMut(&Stmt)) {
    let mut alone = Module::new();
    alone.set_script_fn(function.clone());
    AST::new([], alone).walk(&mut |path: &[ASTNode]| {
        if let [ASTNode::Stmt(statement)] = path {
            each(statement);
        }
        true
    });
}

/// A copy of the statements of a function.
pub fn body_of(function: &Rc<ScriptFuncDef>) -> Vec<Stmt> {
    let mut body = Vec::new();
    visit_body(function, |statement| body.push(statement.clone()));
    body
}

pub fn defines(ast: &AST, name: &str) -> bool {
    ast.iter_functions().any(|function| function.name == name)
}

/// Whether the top level says `const HOOKS = 2;`, which turns the wider hooks on.
pub fn asks_for_wide_hooks(ast: &AST) -> bool {
    ast.statements().iter().any(|statement| {
        matches!(statement, Stmt::Var(declared, flags, _)
            if flags.contains(ASTFlags::CONSTANT)
                && declared.0.name == "HOOKS"
                && matches!(declared.1, Expr::IntegerConstant(2.., _)))
    })
}
