//! In Rhai, `continue` in a `do` loop goes back to the top without the test. So the body goes into a
//! loop that runs once, which `continue` can leave.

use super::{
    build::Builder,
    walk::{Visitor, walk_statement},
};
use rhai::{ASTFlags, Expr, Position, Stmt, StmtBlock};

/// The old body goes before the first `break`. The variable is made only after that body has run,
/// so the body's own variables stay where Rhai's parser expects them.
/// Rhai reads a `break` only in a loop, so the outer `loop` stands in for the `do`.
const WRAPPER: &str = "loop { let ʬleft = loop { break; }; if ʬleft != () { break ʬleft[0]; } }";

/// Visits each `break` and `continue` of one loop.
struct Jumps<F>(F);

impl<F: FnMut(&mut Option<Box<Expr>>, &mut ASTFlags)> Visitor for Jumps<F> {
    fn statement(&mut self, statement: &mut Stmt) {
        match statement {
            // An inner loop's body has jumps of its own, but its head has not.
            Stmt::While(parts, _) | Stmt::Do(parts, ..) => self.expression(&mut parts.expr),
            Stmt::For(parts, _) => self.expression(&mut parts.2.expr),
            _ => walk_statement(self, statement),
        }
        if let Stmt::BreakLoop(value, flags, _) = statement {
            self.0(value, flags);
        }
    }
}

/// Puts the body into the wrapper's `loop`.
struct Insert(Vec<Stmt>);

impl Visitor for Insert {
    fn statement(&mut self, statement: &mut Stmt) {
        match statement {
            Stmt::While(parts, _) => parts.body.statements_mut().insert_many(0, self.0.drain(..)),
            _ => walk_statement(self, statement),
        }
    }
}

pub fn test_after_continue(body: &mut StmtBlock, builder: &mut Builder) {
    let mut has_continue = false;
    Jumps(|_: &mut _, flags: &mut ASTFlags| has_continue |= flags.is_empty()).block(body);
    if !has_continue {
        return;
    }
    // `continue` becomes `break`, and `break value` becomes `break [value]`.
    let redirect = |value: &mut Option<Box<Expr>>, flags: &mut ASTFlags| {
        if flags.contains(ASTFlags::BREAK) {
            let inner = value.take().map(|inner| *inner).unwrap_or_default();
            *value = Some(Expr::Array([inner].into(), Position::NONE).into());
        }
        flags.insert(ASTFlags::BREAK);
    };
    Jumps(redirect).block(body);
    let Some(Stmt::While(wrapper, _)) = builder.statements(WRAPPER).pop() else {
        unreachable!("the wrapper is a loop");
    };
    let statements = body.statements_mut();
    let mut insert = Insert(statements.drain(..).collect());
    statements.extend(wrapper.body);
    insert.block(body);
}
