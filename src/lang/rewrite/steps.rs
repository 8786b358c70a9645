//! Puts a point before each statement and after each test and return, at which a debugger can look.
//!
//! A test or a returned value becomes `KEEP(value) ?? POINT`, and the point gives the value back.

use super::{
    build::{Builder, as_value, custom},
    helpers::{KEEP, POINT},
    walk::{Visitor, walk_expression, walk_statement},
};
use crate::{base::source::Place, lang::syntax::place};
use rhai::{ASTFlags, Expr, Position, ScriptFuncDef, Stmt, StmtBlock};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointKind {
    /// A function or a file's top level begins.
    Start,
    Statement,
    /// Before an `if`, a `while` or a `return`, whose value is a point too.
    Head,
    Test,
    /// A `for` has taken its next item.
    Round,
    /// A `catch` has taken its error.
    Catch,
    /// A block's variables are about to go.
    BlockEnd,
    Return,
    /// A function has run to its last line.
    End,
    TopLevelEnd,
}

/// Gives a point its number. It is told the function's name and parameters, which a top level lacks.
pub type NumberPoint<'a> = &'a dyn Fn(PointKind, Place, Option<(&str, usize)>) -> usize;

struct Pointing<'a> {
    number: NumberPoint<'a>,
    function: Option<&'a ScriptFuncDef>,
    builder: &'a mut Builder,
}

fn block_of(statement: Stmt) -> Expr {
    Expr::Stmt(StmtBlock::new([statement], Position::NONE, Position::NONE).into())
}

fn gives_no_value(statement: &Stmt) -> bool {
    matches!(statement, Stmt::Var(..) | Stmt::Assignment(_))
}

impl Pointing<'_> {
    fn point(&self, kind: PointKind, at: Position) -> Expr {
        let function = self
            .function
            .map(|own| (own.name.as_str(), own.params.len()));
        let number = (self.number)(kind, place(at).unwrap_or_default(), function);
        custom(POINT, number, Position::NONE)
    }

    fn mark(&self, kind: PointKind, at: Position) -> Stmt {
        as_value(self.point(kind, at))
    }

    fn show(&mut self, value: &mut Expr, kind: PointKind, at: Position) {
        let own_position = value.position();
        let kept = self.builder.helper(KEEP, vec![value.take()]);
        let sides = [kept, self.point(kind, at)];
        *value = Expr::Coalesce(Box::new(sides.into_iter().collect()), own_position);
    }

    /// Rhai gives a `loop` the test `true`, which is written nowhere.
    fn point_before(&self, statement: &Stmt) -> Option<Stmt> {
        let (kind, at) = match statement {
            Stmt::Noop(_) | Stmt::Block(_) | Stmt::Do(..) => return None,
            Stmt::While(parts, _) => (PointKind::Head, parts.expr.position()),
            Stmt::If(_, at) => (PointKind::Head, *at),
            Stmt::Return(_, flags, at) if self.is_return(*flags) => (PointKind::Head, *at),
            other => (PointKind::Statement, other.position()),
        };
        (!at.is_none()).then(|| self.mark(kind, at))
    }

    /// Rhai's `throw` is a `return` with a flag.
    fn is_return(&self, flags: ASTFlags) -> bool {
        self.function.is_some() && !flags.contains(ASTFlags::BREAK)
    }

    fn end_block(&self, block: &mut StmtBlock) {
        let end = self.mark(PointKind::BlockEnd, block.end_position());
        block.statements_mut().push(end);
    }

    /// The same for a block whose last statement is a call, and may be the block's value.
    fn end_after_call(&mut self, block: &mut StmtBlock) {
        let end = block.end_position();
        let is_call = |last: &&mut Stmt| match last {
            Stmt::Expr(value) => {
                matches!(**value, Expr::FnCall(..) | Expr::Dot(..) | Expr::Index(..))
            }
            other => matches!(other, Stmt::FnCall(..)),
        };
        if let Some(last) = block.statements_mut().last_mut().filter(is_call) {
            let mut value = block_of(last.take());
            self.show(&mut value, PointKind::BlockEnd, end);
            *last = as_value(value);
        }
    }

    fn statements(&mut self, block: &mut StmtBlock) {
        for mut statement in std::mem::take(block.statements_mut()) {
            block.statements_mut().extend(self.point_before(&statement));
            self.statement(&mut statement);
            block.statements_mut().push(statement);
        }
    }

    fn end_function(&mut self, body: &mut StmtBlock) {
        let gives_value = |last: &Stmt| {
            !gives_no_value(last) && !matches!(last, Stmt::Import(..) | Stmt::Return(..))
        };
        let mut value = Expr::default();
        if body.statements().last().is_some_and(gives_value) {
            value = block_of(body.statements_mut().pop().unwrap_or_default());
        }
        self.show(&mut value, PointKind::End, body.end_position());
        body.statements_mut().push(as_value(value));
    }
}

impl Visitor for Pointing<'_> {
    fn block(&mut self, block: &mut StmtBlock) {
        // This is how Rhai makes a closure that captures variables.
        if matches!(block.statements(), [Stmt::Share(_), _]) {
            return;
        }
        self.statements(block);
        if block.statements().last().is_some_and(gives_no_value) {
            self.end_block(block);
        } else if block
            .statements()
            .iter()
            .any(|one| matches!(one, Stmt::Var(..)))
        {
            self.end_after_call(block);
        }
    }

    fn statement(&mut self, statement: &mut Stmt) {
        match statement {
            Stmt::While(parts, _) | Stmt::Do(parts, ..) => {
                let test_at = parts.expr.position();
                self.expression(&mut parts.expr);
                if !test_at.is_none() {
                    self.show(&mut parts.expr, PointKind::Test, test_at);
                }
                self.statements(&mut parts.body);
                self.end_block(&mut parts.body);
            }
            Stmt::For(parts, _) => {
                let parts = &mut parts.2;
                let round = self.mark(PointKind::Round, parts.expr.position());
                self.expression(&mut parts.expr);
                self.statements(&mut parts.body);
                parts.body.statements_mut().insert(0, round);
                self.end_block(&mut parts.body);
            }
            Stmt::Switch(parts, _) => {
                self.expression(&mut parts.0);
                for arm in &mut parts.1.expressions {
                    if !matches!(arm.rhs, Expr::Stmt(_)) {
                        arm.rhs = block_of(Stmt::Expr(arm.rhs.take().into()));
                    }
                    self.expression(&mut arm.rhs);
                }
            }
            _ => walk_statement(self, statement),
        }
        match statement {
            Stmt::TryCatch(parts, _) if !parts.expr.is_unit() => {
                let caught = self.mark(PointKind::Catch, parts.expr.position());
                parts.branch.statements_mut().insert(0, caught);
                self.end_after_call(&mut parts.branch);
            }
            Stmt::If(parts, at) => self.show(&mut parts.expr, PointKind::Test, *at),
            Stmt::Return(value, flags, at) if self.is_return(*flags) => {
                self.show(value.get_or_insert_default(), PointKind::Return, *at)
            }
            _ => {}
        }
    }

    fn expression(&mut self, expression: &mut Expr) {
        // To Rhai each `${…}` is a block, but to the user it is no statement.
        if !matches!(expression, Expr::InterpolatedString(..)) {
            walk_expression(self, expression);
        }
    }
}

/// For a function's body or a top level, as it was written.
pub fn add_points(
    body: &mut StmtBlock,
    function: Option<&ScriptFuncDef>,
    number: NumberPoint,
    builder: &mut Builder,
) {
    let mut pointing = Pointing {
        number,
        function,
        builder,
    };
    let start = pointing.mark(PointKind::Start, body.position());
    if matches!(body.statements(), [Stmt::Share(_), _]) {
        *body = StmtBlock::new_with_span([Stmt::Block(body.clone().into())], body.span());
    }
    pointing.statements(body);
    body.statements_mut().insert(0, start);
    match function {
        Some(_) => pointing.end_function(body),
        None => {
            let end = pointing.mark(PointKind::TopLevelEnd, Position::NONE);
            body.statements_mut().push(end);
        }
    }
}
