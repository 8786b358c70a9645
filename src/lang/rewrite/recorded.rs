//! The one rewrite for the scripts of an old match: each comparison goes to a helper, which gives
//! what Rhai 1.27 gave.

use super::{
    build::Builder,
    comparisons,
    walk::{Visitor, each_body, walk_expression, walk_statement},
};
use rhai::{AST, Expr, Stmt};

#[derive(Default)]
struct Recorded(Builder);

impl Visitor for Recorded {
    fn statement(&mut self, statement: &mut Stmt) {
        walk_statement(self, statement);
        if let Stmt::FnCall(call, _) = statement {
            comparisons::redirect(call, &mut self.0);
        }
    }

    fn expression(&mut self, expression: &mut Expr) {
        walk_expression(self, expression);
        if let Expr::FnCall(call, _) = expression {
            comparisons::redirect(call, &mut self.0);
        }
    }
}

pub fn as_recorded(ast: &AST) -> AST {
    let mut recorded = Recorded::default();
    each_body(ast, |body, _| recorded.block(body))
}
