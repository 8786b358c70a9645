//! Rhai's arithmetic in the cases where it succeeds. `None` leaves the case to Rhai.

use crate::{lang::rewrite::helpers::sign_of, script::api::comparisons::order_of};
use rhai::Dynamic;
use std::cmp::Ordering;

/// Each case holds 64 plain bits, so that a number is passed in two registers and not in memory.
#[derive(Clone, Copy, Debug)]
pub enum Number {
    Int(i64),
    FloatBits(u64),
    BoolBits(u64),
}

use Number::{BoolBits, FloatBits, Int};

pub fn float(real: f64) -> Number {
    FloatBits(real.to_bits())
}

pub fn boolean(flag: bool) -> Number {
    BoolBits(flag.into())
}

impl Number {
    /// A value that a closure shares, or that carries a tag, is more than its number.
    #[inline(always)]
    pub fn of(value: &Dynamic) -> Option<Self> {
        let number = if value.is_shared() {
            return None;
        } else if value.is_int() {
            Int(value.as_int().ok()?)
        } else if value.is_bool() {
            boolean(value.as_bool().ok()?)
        } else {
            float(value.as_float().ok()?)
        };
        (value.tag() == 0).then_some(number)
    }

    #[inline]
    pub fn to_dynamic(self) -> Dynamic {
        match self {
            Int(whole) => Dynamic::from_int(whole),
            FloatBits(bits) => Dynamic::from_float(f64::from_bits(bits)),
            BoolBits(bits) => Dynamic::from_bool(bits != 0),
        }
    }

    pub fn whole(self) -> Option<i64> {
        if let Int(whole) = self {
            Some(whole)
        } else {
            None
        }
    }

    pub fn flag(self) -> Option<bool> {
        if let BoolBits(bits) = self {
            Some(bits != 0)
        } else {
            None
        }
    }

    fn real(self) -> Option<f64> {
        match self {
            Int(whole) => Some(whole as f64),
            FloatBits(bits) => Some(f64::from_bits(bits)),
            BoolBits(_) => None,
        }
    }
}

pub type Unary = fn(Number) -> Option<Number>;
pub type Binary = fn(Number, Number) -> Option<Number>;

/// The operator or the function of Rhai's own that has this name and one operand.
pub fn unary(name: &str) -> Option<Unary> {
    Some(match name {
        "!" => |x| x.flag().map(|flag| boolean(!flag)),
        "-" => |x| {
            if let Int(whole) = x {
                whole.checked_neg().map(Int)
            } else {
                Some(float(-x.real()?))
            }
        },
        "abs" => |x| {
            if let Int(whole) = x {
                whole.checked_abs().map(Int)
            } else {
                Some(float(x.real()?.abs()))
            }
        },
        "to_float" => |x| x.real().map(float),
        "to_int" => |x| {
            x.whole()
                .or_else(|| {
                    x.real()
                        .filter(|real| real.abs() < 1e18)
                        .map(|real| real as i64)
                })
                .map(Int)
        },
        _ => return None,
    })
}

/// Two whole numbers give a whole number, and any other pair of numbers a float.
#[inline(always)]
fn compute(
    x: Number,
    y: Number,
    whole: fn(i64, i64) -> Option<i64>,
    real: fn(f64, f64) -> f64,
) -> Option<Number> {
    match (x, y) {
        (Int(x), Int(y)) => whole(x, y).map(Int),
        _ => Some(float(real(x.real()?, y.real()?))),
    }
}

/// `unordered` is the answer where one side is NaN.
#[inline(always)]
fn compare(x: Number, y: Number, holds: fn(Ordering) -> bool, unordered: bool) -> Option<Number> {
    let order = match (x, y) {
        (Int(x), Int(y)) => Some(x.cmp(&y)),
        (BoolBits(x), BoolBits(y)) => Some(x.cmp(&y)),
        _ => order_of(x.real()?, y.real()?),
    };
    Some(boolean(order.map_or(unordered, holds)))
}

/// Likewise, with two operands.
pub fn binary(name: &str) -> Option<Binary> {
    Some(match sign_of(name) {
        "+" => |x, y| compute(x, y, i64::checked_add, |x, y| x + y),
        "-" => |x, y| compute(x, y, i64::checked_sub, |x, y| x - y),
        "*" => |x, y| compute(x, y, i64::checked_mul, |x, y| x * y),
        "/" => |x, y| compute(x, y, i64::checked_div, |x, y| x / y),
        "%" => |x, y| compute(x, y, i64::checked_rem, |x, y| x % y),
        "**" => |x, y| compute(x, y, |x, y| x.checked_pow(y.try_into().ok()?), libm::pow),
        "min" => |x, y| {
            compute(
                x,
                y,
                |x, y| Some(x.min(y)),
                |x, y| if x <= y { x } else { y },
            )
        },
        "max" => |x, y| {
            compute(
                x,
                y,
                |x, y| Some(x.max(y)),
                |x, y| if x >= y { x } else { y },
            )
        },
        "==" => |x, y| compare(x, y, Ordering::is_eq, false),
        "!=" => |x, y| compare(x, y, Ordering::is_ne, true),
        "<" => |x, y| compare(x, y, Ordering::is_lt, false),
        "<=" => |x, y| compare(x, y, Ordering::is_le, false),
        ">" => |x, y| compare(x, y, Ordering::is_gt, false),
        ">=" => |x, y| compare(x, y, Ordering::is_ge, false),
        "&" => |x, y| Some(Int(x.whole()? & y.whole()?)),
        "|" => |x, y| Some(Int(x.whole()? | y.whole()?)),
        "^" => |x, y| Some(Int(x.whole()? ^ y.whole()?)),
        "<<" => |x, y| x.whole()?.checked_shl(y.whole()?.try_into().ok()?).map(Int),
        ">>" => |x, y| x.whole()?.checked_shr(y.whole()?.try_into().ok()?).map(Int),
        _ => return None,
    })
}
