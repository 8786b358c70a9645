//! Calls that change their first argument, and powers.

use super::{
    build::Builder,
    helpers::{EXPONENT, POWER},
};
use crate::lang::library::changes_first_argument;
use rhai::{ASTFlags, BinaryExpr, Expr, FnCallExpr, FnCallHashes, OpAssignment, Position};

/// A variable or `this`, with any fields and indexes after it.
fn is_place(expression: &Expr) -> bool {
    match expression {
        Expr::Variable(..) | Expr::ThisPtr(_) => true,
        Expr::Dot(parts, ..) | Expr::Index(parts, ..) => is_place(&parts.lhs),
        _ => false,
    }
}

/// Rhai nests the steps of `a.b[c]` to the right, and flags an index that is the last of them.
fn add_step(chain: &mut Expr, method: Expr) {
    if let Expr::Dot(parts, flags, _) | Expr::Index(parts, flags, _) = chain {
        if !flags.contains(ASTFlags::BREAK) {
            return add_step(&mut parts.rhs, method);
        }
        flags.remove(ASTFlags::BREAK);
        parts.rhs = dot(parts.rhs.take(), method);
    } else {
        *chain = dot(chain.take(), method);
    }
}

fn dot(lhs: Expr, rhs: Expr) -> Expr {
    let position = rhs.position();
    Expr::Dot(BinaryExpr { lhs, rhs }.into(), ASTFlags::empty(), position)
}

/// `push(a.b, 1)` as `a.b.push(1)`. In the first form Rhai changes only a copy of a field, an item,
/// a constant or a variable that a closure has captured.
pub fn as_method(call: &mut FnCallExpr, position: Position) -> Option<Expr> {
    let is_plain = !call.is_qualified() && !call.capture_parent_scope && !call.is_operator_call();
    if !is_plain
        || !changes_first_argument(&call.name, call.args.len())
        || !call.args.first().is_some_and(is_place)
    {
        return None;
    }
    let mut chain = call.args.remove(0);
    let method = FnCallExpr {
        hashes: FnCallHashes::from_native_only(call.hashes.native()),
        args: std::mem::take(&mut call.args),
        ..call.clone()
    };
    add_step(&mut chain, Expr::MethodCall(method.into(), position));
    Some(chain)
}

/// Rhai's own `**` uses the system's mathematics, whose last digit differs between systems.
pub fn redirect_power(call: &mut FnCallExpr, builder: &mut Builder) {
    if call.name == "**" {
        builder.redirect(call, POWER);
    }
}

/// The same for `**=`.
pub fn mark_exponent(assignment: &mut (OpAssignment, BinaryExpr), builder: &mut Builder) {
    let (operator, sides) = assignment;
    if matches!(operator.get_op_assignment_info(), Some((.., "**"))) {
        sides.rhs = builder.helper(EXPONENT, vec![sides.rhs.take()]);
    }
}
