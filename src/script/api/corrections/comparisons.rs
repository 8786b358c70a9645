//! The comparisons that a rewritten script calls, and that `contains`, `index_of` and an array's
//! `==` use too.

use crate::{
    lang::rewrite::{
        Dialect,
        helpers::{COMPARISONS, Comparison},
    },
    script::{api::failure::RhaiError, devices::meter::Meter, values::as_real},
};
use rhai::{Dynamic, Engine, EvalAltResult, NativeCallContext, Position};
use std::{any::TypeId, cmp::Ordering, rc::Rc};

/// Two fractions are equal if they differ only in their last digit, so `0.1 + 0.2 == 0.3`. Zero and
/// infinity equal only themselves, and NaN has no order.
#[inline]
pub fn order_of(x: f64, y: f64) -> Option<Ordering> {
    let gap = (x - y).abs() / x.abs().max(y.abs());
    if gap <= f64::EPSILON {
        return Some(Ordering::Equal);
    }
    x.partial_cmp(&y)
}

/// Tells whether a sign holds for two values in this order.
pub fn test_of(sign: &str) -> fn(Option<Ordering>) -> bool {
    match sign {
        "==" => |order| order == Some(Ordering::Equal),
        "!=" => |order| order != Some(Ordering::Equal),
        "<" => |order| order.is_some_and(Ordering::is_lt),
        "<=" => |order| order.is_some_and(Ordering::is_le),
        ">" => |order| order.is_some_and(Ordering::is_gt),
        _ => |order| order.is_some_and(Ordering::is_ge),
    }
}

/// What Rhai 1.27 gave, which old matches were played with. To it a tiny number is zero, and 1 is
/// not less than infinity.
fn as_recorded(sign: &str, x: f64, y: f64) -> bool {
    let larger = if x * y == 0.0 {
        1.0
    } else {
        x.abs().max(y.abs())
    };
    if larger == 0.0 {
        return matches!(sign, "==" | "<=" | ">=");
    }
    let gap = (x - y) / larger;
    match sign {
        "==" => gap.abs() <= f64::EPSILON,
        "!=" => gap.abs() > f64::EPSILON,
        "<" => gap < -f64::EPSILON,
        "<=" => gap < f64::EPSILON,
        ">" => gap > f64::EPSILON,
        _ => gap > -f64::EPSILON,
    }
}

fn is_text(value: &Dynamic) -> bool {
    value.is_string() || value.is_char()
}

/// The error that Rhai gives for any other operator that does not fit its values.
fn unfitting(sign: &str, sides: [&Dynamic; 2]) -> RhaiError {
    let [left, right] = sides.map(|side| match side {
        _ if side.is_string() => "string",
        _ if side.is_char() => "char",
        _ => "number",
    });
    let signature = format!("{sign} ({left}, {right})");
    EvalAltResult::ErrorFunctionNotFound(signature, Position::NONE).into()
}

#[derive(Clone, Copy)]
pub struct Comparer {
    sign: &'static str,
    holds: fn(Option<Ordering>) -> bool,
    dialect: Dialect,
}

impl Comparer {
    pub fn new(sign: &'static str, dialect: Dialect) -> Self {
        let holds = test_of(sign);
        Self {
            sign,
            holds,
            dialect,
        }
    }

    fn refuses_text(self) -> bool {
        self.dialect == Dialect::Corrected && !matches!(self.sign, "==" | "!=")
    }

    /// `None` unless both are numbers.
    fn numbers(self, left: &Dynamic, right: &Dynamic) -> Option<bool> {
        if let (Ok(x), Ok(y)) = (left.as_int(), right.as_int()) {
            return Some((self.holds)(Some(x.cmp(&y))));
        }
        let (x, y) = (as_real(left)?, as_real(right)?);
        Some(match self.dialect {
            Dialect::Corrected => (self.holds)(order_of(x, y)),
            Dialect::Recorded => as_recorded(self.sign, x, y),
        })
    }

    /// A script pays for Rhai's own operator, and not for the calls that stand in for it.
    fn any_values(
        self,
        context: &NativeCallContext,
        sides: &mut [&mut Dynamic],
        meter: &Meter,
    ) -> Result<Dynamic, RhaiError> {
        let own_call = usize::from(context.engine().fast_operators());
        let (left, right) = (&*sides[0], &*sides[1]);
        if let Some(holds) = self.numbers(left, right) {
            meter.refund(own_call);
            return Ok(holds.into());
        }
        let are_mixed = |text: &Dynamic, other: &Dynamic| is_text(text) && as_real(other).is_some();
        if self.refuses_text() && (are_mixed(left, right) || are_mixed(right, left)) {
            return Err(unfitting(self.sign, [left, right]));
        }
        let are_collections =
            left.is_array() && right.is_array() || left.is_map() && right.is_map();
        let is_built_in = !are_collections && !left.is_variant() && !right.is_variant();
        meter.refund(1 + if is_built_in { own_call } else { 0 });
        context.call_native_fn_raw(self.sign, true, sides)
    }
}

pub fn register(engine: &mut Engine, meter: &Rc<Meter>, dialect: Dialect) {
    let [whole, real, any] = [
        TypeId::of::<i64>(),
        TypeId::of::<f64>(),
        TypeId::of::<Dynamic>(),
    ];
    let with_fraction = [[real, real], [real, whole], [whole, real]];
    for Comparison { sign, exact, guard } in COMPARISONS {
        let comparer = Comparer::new(sign, dialect);
        // Rhai finds a function sooner by its exact types.
        for types in with_fraction
            .into_iter()
            .chain([[whole, whole], [any, any]])
        {
            let meter = meter.clone();
            engine.register_raw_fn(exact, types, move |context, sides| {
                comparer.any_values(&context, sides, &meter)
            });
        }
        for types in with_fraction {
            engine.register_raw_fn(sign, types, move |_, sides| {
                Ok(comparer.numbers(sides[0], sides[1]) == Some(true))
            });
        }
        engine.register_raw_fn(guard, [any, any], move |_, sides| {
            if comparer.refuses_text() && is_text(sides[0]) {
                return Err(unfitting(sign, [sides[0], sides[1]]));
            }
            Ok(sides[0].take())
        });
    }
}
