//! Makes new nodes for Rhai's tree. Only its parser can work out the hashes in them, so each starts
//! as a line of Rhai.

use super::walk::{Visitor, walk_expression, walk_statement};
use crate::lang::{syntax::reading_engine, tree::Name};
use rhai::{
    ASTFlags, CustomExpr, Expr, FlowControl, FnCallExpr, Ident, Position, Stmt, StmtBlock, Token,
};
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

    /// The same for one value.
    pub fn expression(&mut self, text: &str) -> Expr {
        match self.statements(text).pop() {
            Some(Stmt::Expr(expression)) => *expression,
            Some(Stmt::FnCall(call, at)) => Expr::FnCall(call, at),
            other => unreachable!("{text} is a value, not {other:?}"),
        }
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
        let Expr::FnCall(call, _) = self.expression(&text) else {
            unreachable!("{text} is a call");
        };
        let mut call = *call;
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

    /// Puts a prefix before the name of a method's call.
    pub fn rename_method(&mut self, call: &mut FnCallExpr, prefix: &str) {
        let name = format!("{prefix}{}", call.name);
        let with_receiver = vec![Expr::default(); call.args.len() + 1];
        call.hashes = self.helper_call(&name, None, with_receiver).hashes;
        call.name = name.into();
    }

    /// Makes a call go to a helper, with the arguments that it has.
    pub fn redirect(&mut self, call: &mut FnCallExpr, helper: &str) {
        let arguments = std::mem::take(&mut call.args).into_vec();
        *call = self.helper_call(helper, None, arguments);
    }
}

/// A custom syntax of ours, which is told a number.
pub fn custom(key: &str, number: usize, at: Position) -> Expr {
    let custom = CustomExpr {
        inputs: Default::default(),
        tokens: [key.into()].into_iter().collect(),
        state: (number as i64).into(),
        scope_may_be_changed: false,
        self_terminated: false,
    };
    Expr::Custom(custom.into(), at)
}

pub fn variable(name: &Name, at: Position) -> Expr {
    Expr::Variable(
        Box::new((None, name.clone(), Default::default(), 0)),
        None,
        at,
    )
}

pub fn declaration(name: &Name, value: Expr) -> Stmt {
    let ident = Ident {
        name: name.clone(),
        pos: Position::NONE,
    };
    Stmt::Var(
        Box::new((ident, value, None)),
        ASTFlags::empty(),
        Position::NONE,
    )
}

/// A `??` with one side is that side's value, under a position of its own.
fn placed(value: Expr, at: Position) -> Expr {
    Expr::Coalesce(Box::new([value].into_iter().collect()), at)
}

pub fn return_if(test: Expr, value: Expr) -> Stmt {
    let parts = FlowControl {
        expr: test,
        body: Stmt::Return(Some(value.into()), ASTFlags::empty(), Position::NONE).into(),
        branch: StmtBlock::NONE,
    };
    Stmt::If(parts.into(), Position::NONE)
}

/// A statement that gives a value, at no place.
pub fn as_value(value: Expr) -> Stmt {
    Stmt::Expr(placed(value, Position::NONE).into())
}

/// Statements that take the place of an expression, which starts at `start` and stands `at`.
pub fn block(statements: Vec<Stmt>, start: Position, at: Position) -> Expr {
    placed(
        Expr::Stmt(StmtBlock::new(statements, start, Position::NONE).into()),
        at,
    )
}

pub fn number(whole: usize) -> Expr {
    Expr::IntegerConstant(whole as i64, Position::NONE)
}
