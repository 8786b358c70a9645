//! Makes new nodes for Rhai's tree. Only its parser can work out the hashes in them, so each starts
//! as a line of Rhai.

use super::walk::{Visitor, walk_expression, walk_statement};
use crate::lang::syntax::reading_engine;
use rhai::{Expr, FnCallExpr, Position, Stmt, Token};
use std::collections::HashMap;

#[derive(Default)]
pub struct Builder {
    parsed: HashMap<String, Vec<Stmt>>,
}

struct Unplace;

impl Visitor for Unplace {
    fn statement(&mut self, statement: &mut Stmt) {
        walk_statement(self, statement);
        statement.set_position(Position::NONE);
    }

    fn expression(&mut self, expression: &mut Expr) {
        walk_expression(self, expression);
        expression.set_position(Position::NONE);
    }
}

impl Builder {
    /// The statements of a text of our own, at no place in any file.
    pub fn statements(&mut self, text: &str) -> Vec<Stmt> {
        let parsed = self.parsed.entry(text.into()).or_insert_with(|| {
            let ast = reading_engine().compile(text).unwrap_or_default();
            let mut statements = ast.statements().to_vec();
            statements.iter_mut().for_each(|one| Unplace.statement(one));
            statements
        });
        parsed.clone()
    }

    /// A call of a helper. Rhai takes it for an operator, whose operands are plain values. If
    /// `shortcut` has a built-in meaning for those values, Rhai uses that and calls nothing.
    pub fn helper_call(
        &mut self,
        name: &str,
        shortcut: Option<Token>,
        arguments: Vec<Expr>,
    ) -> FnCallExpr {
        let text = format!("{name}({})", vec!["0"; arguments.len()].join(", "));
        let mut call = match self.statements(&text).pop() {
            Some(Stmt::Expr(call)) => match *call {
                Expr::FnCall(call, _) => *call,
                other => unreachable!("{text} is a call, not {other:?}"),
            },
            Some(Stmt::FnCall(call, _)) => *call,
            other => unreachable!("{text} is a call, not {other:?}"),
        };
        call.hashes = rhai::FnCallHashes::from_native_only(call.hashes.native());
        call.op_token = shortcut.or_else(|| Some(Token::Custom(Box::new(name.into()))));
        call.args = arguments.into();
        call
    }

    /// The same as a value, at no place.
    pub fn helper(&mut self, name: &str, arguments: Vec<Expr>) -> Expr {
        let call = self.helper_call(name, None, arguments);
        call.into_fn_call_expr(Position::NONE)
    }

    /// Makes a call go to a helper, with the arguments that it has.
    pub fn redirect(&mut self, call: &mut FnCallExpr, helper: &str) {
        let arguments = std::mem::take(&mut call.args).into_vec();
        *call = self.helper_call(helper, None, arguments);
    }
}

pub fn number(whole: usize) -> Expr {
    Expr::IntegerConstant(whole as i64, Position::NONE)
}
