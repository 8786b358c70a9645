//! Calls that change their first argument, and powers.

use super::{
    build::{Builder, number},
    chains::{Chain, Link},
    helpers::{ADDEND, AFTER_COPY, EXPONENT, PLAIN_VALUE, POWER, RHAIS_OWN},
};
use rhai::{BinaryExpr, Expr, FnCallExpr, FnCallHashes, OpAssignment, Position, Token};

/// A variable or `this`, with any fields and indexes after it.
pub fn is_place(expression: &Expr) -> bool {
    match expression {
        Expr::Variable(..) | Expr::ThisPtr(_) => true,
        Expr::Dot(parts, ..) | Expr::Index(parts, ..) => is_place(&parts.lhs),
        _ => false,
    }
}

/// `push(a.b, 1)` as `a.b.push(1)`. In the first form Rhai changes only a copy of a field, an item,
/// a constant or a variable that a closure has captured. `renamer` is for a script that has a
/// function which the dot would find.
pub fn as_method(call: &mut FnCallExpr, at: Position, renamer: Option<&mut Builder>) -> Expr {
    let mut chain = Chain::of(call.args.remove(0));
    let mut method = FnCallExpr {
        hashes: FnCallHashes::from_native_only(call.hashes.native()),
        args: std::mem::take(&mut call.args),
        ..call.clone()
    };
    if let Some(builder) = renamer {
        builder.rename_method(&mut method, RHAIS_OWN);
    }
    chain.links.push(Link {
        part: Expr::MethodCall(method.into(), at),
        is_index: false,
        is_optional: false,
        at,
    });
    chain.into_expression()
}

/// Rhai's own `**` uses the system's mathematics, whose last digit differs between systems.
pub fn redirect_power(call: &mut FnCallExpr, builder: &mut Builder) {
    if call.name == "**" {
        builder.redirect(call, POWER);
    }
}

/// In `list += more`, Rhai would push a shared array as one item. So the right side is multiplied
/// by one, which is built in for numbers, and any other value reaches the helper.
pub fn mark_addend(assignment: &mut (OpAssignment, BinaryExpr), builder: &mut Builder) {
    let (operator, sides) = assignment;
    let is_new_value = match &sides.rhs {
        Expr::FnCall(call, _) => {
            call.is_operator_call() && call.name != PLAIN_VALUE && call.name != AFTER_COPY
        }
        Expr::InterpolatedString(..) | Expr::Array(..) | Expr::Map(..) => true,
        other => other.is_constant(),
    };
    if !is_new_value && matches!(operator.get_op_assignment_info(), Some((.., "+"))) {
        let operands = vec![sides.rhs.take(), number(1)];
        let call = builder.helper_call(ADDEND, Some(Token::Multiply), operands);
        sides.rhs = call.into_fn_call_expr(Position::NONE);
    }
}

/// The same as `redirect_power`, for `**=`.
pub fn mark_exponent(assignment: &mut (OpAssignment, BinaryExpr), builder: &mut Builder) {
    let (operator, sides) = assignment;
    if matches!(operator.get_op_assignment_info(), Some((.., "**"))) {
        sides.rhs = builder.helper(EXPONENT, vec![sides.rhs.take()]);
    }
}
