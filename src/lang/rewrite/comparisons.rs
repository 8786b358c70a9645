//! Rhai takes a tiny number for zero, and quietly answers `false` when a text is ordered against a
//! number. So a comparison becomes a call of a helper, unless a literal allows a faster way.

use super::{
    build::Builder,
    helpers::{COMPARISONS, Comparison},
};
use rhai::{Expr, FnCallExpr, Position, Token};

fn comparison_of(call: &FnCallExpr) -> Option<&'static Comparison> {
    let mut all = COMPARISONS.iter();
    all.find(|one| call.name == one.sign && call.args.len() == 2)
}

pub fn redirect(call: &mut FnCallExpr, builder: &mut Builder) {
    if let Some(comparison) = comparison_of(call) {
        builder.redirect(call, comparison.exact);
    }
}

fn number_of(expression: &Expr) -> Option<f64> {
    match expression {
        Expr::IntegerConstant(whole, _) => Some(*whole as f64),
        Expr::FloatConstant(real, _) => Some(**real),
        _ => None,
    }
}

/// Whether Rhai's own `==` is right for this literal, whatever is on the other side.
fn is_safe_to_equal(side: &Expr) -> bool {
    match side {
        Expr::StringConstant(..) | Expr::CharConstant(..) => true,
        Expr::BoolConstant(..) | Expr::Unit(_) => true,
        _ => number_of(side).is_some_and(|number| number.abs() > f64::EPSILON),
    }
}

/// `n == 0` as `n == 0 && GUARDED`. Rhai errs only by taking too much for zero, so its usual
/// answer needs no guard.
pub fn with_quick_test(call: &FnCallExpr, at: Position, builder: &mut Builder) -> Option<Expr> {
    let sign = comparison_of(call)?.sign;
    let is_fit = matches!(sign, "==" | "!=")
        && matches!(call.args[0], Expr::Variable(..))
        && number_of(&call.args[1]) == Some(0.0);
    is_fit.then(|| {
        let mut guarded = call.clone();
        keep_fast(&mut guarded, at, builder);
        let both = [call.clone(), guarded].map(|test| test.into_fn_call_expr(at));
        let both = Box::new(both.into_iter().collect());
        if sign == "==" {
            Expr::And(both, at)
        } else {
            Expr::Or(both, at)
        }
    })
}

/// Keeps Rhai's own comparison, which costs no call, where a literal makes it right. False if the
/// helper is needed.
///
/// In `x < 0` or `x < 5`, the left side is multiplied first. That is built in for numbers, and any
/// other value reaches the guard. Against zero the factor is so large that no number stays tiny.
pub fn keep_fast(call: &mut FnCallExpr, position: Position, builder: &mut Builder) -> bool {
    let Some(Comparison { sign, guard, .. }) = comparison_of(call) else {
        return true;
    };
    if matches!(*sign, "==" | "!=") && call.args.iter().any(is_safe_to_equal) {
        return true;
    }
    let factor = match number_of(&call.args[1]) {
        Some(0.0) => Expr::FloatConstant(f64::MAX.into(), Position::NONE),
        // Rhai's `<=` and `>=` miss a pair that its `==` only just accepts.
        Some(limit) if limit.abs() > f64::EPSILON && matches!(*sign, "<" | ">") => {
            Expr::IntegerConstant(1, Position::NONE)
        }
        _ => return false,
    };
    let operands = vec![call.args[0].take(), factor];
    let product = builder.helper_call(guard, Some(Token::Multiply), operands);
    call.args[0] = product.into_fn_call_expr(position);
    true
}
