//! Rhai's arithmetic in the cases where it succeeds. `None` leaves the case to Rhai.

use crate::script::runtime::watches::watched_sign;
use rhai::Dynamic;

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

/// Rhai compares floats by their gap as a share of the larger, and overlooks a gap within
/// `EPSILON`.
#[inline(always)]
fn compare(
    x: Number,
    y: Number,
    whole: fn(&i64, &i64) -> bool,
    by_gap: fn(f64) -> bool,
) -> Option<Number> {
    Some(boolean(match (x, y) {
        (Int(x), Int(y)) => whole(&x, &y),
        (BoolBits(x), BoolBits(y)) => whole(&x.cast_signed(), &y.cast_signed()),
        _ => {
            // Rhai has NaN equal to zero.
            let x = x.real().filter(|x| !x.is_nan())?;
            let y = y.real().filter(|y| !y.is_nan())?;
            by_gap(if x * y == 0.0 {
                x - y
            } else {
                (x - y) / x.abs().max(y.abs())
            })
        }
    }))
}

/// `None` for infinity, NaN, and what is nearly but not quite zero.
fn plain(number: Number) -> Option<Number> {
    let is_odd = |real: f64| !real.is_finite() || (real != 0.0 && real.abs() <= f64::EPSILON);
    match number {
        FloatBits(bits) if is_odd(f64::from_bits(bits)) => None,
        _ => Some(number),
    }
}

/// Likewise, with two operands.
pub fn binary(name: &str) -> Option<Binary> {
    const EPSILON: f64 = f64::EPSILON;
    // A watched comparison leaves to Rhai whatever its watch might have to tell of.
    Some(match watched_sign(name).unwrap_or(name) {
        "==" if name != "==" => {
            |x, y| compare(plain(x)?, plain(y)?, i64::eq, |gap| gap.abs() <= EPSILON)
        }
        "!=" if name != "!=" => {
            |x, y| compare(plain(x)?, plain(y)?, i64::ne, |gap| gap.abs() > EPSILON)
        }
        "<" if name != "<" => |x, y| compare(plain(x)?, plain(y)?, i64::lt, |gap| gap < -EPSILON),
        "<=" if name != "<=" => |x, y| compare(plain(x)?, plain(y)?, i64::le, |gap| gap < EPSILON),
        ">" if name != ">" => |x, y| compare(plain(x)?, plain(y)?, i64::gt, |gap| gap > EPSILON),
        ">=" if name != ">=" => |x, y| compare(plain(x)?, plain(y)?, i64::ge, |gap| gap > -EPSILON),
        "+" => |x, y| compute(x, y, i64::checked_add, |x, y| x + y),
        "-" => |x, y| compute(x, y, i64::checked_sub, |x, y| x - y),
        "*" => |x, y| compute(x, y, i64::checked_mul, |x, y| x * y),
        "/" => |x, y| compute(x, y, i64::checked_div, |x, y| x / y),
        "%" => |x, y| compute(x, y, i64::checked_rem, |x, y| x % y),
        "**" => |x, y| compute(x, y, |x, y| x.checked_pow(y.try_into().ok()?), f64::powf),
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
        "==" => |x, y| compare(x, y, i64::eq, |gap| gap.abs() <= EPSILON),
        "!=" => |x, y| compare(x, y, i64::ne, |gap| gap.abs() > EPSILON),
        "<" => |x, y| compare(x, y, i64::lt, |gap| gap < -EPSILON),
        "<=" => |x, y| compare(x, y, i64::le, |gap| gap < EPSILON),
        ">" => |x, y| compare(x, y, i64::gt, |gap| gap > EPSILON),
        ">=" => |x, y| compare(x, y, i64::ge, |gap| gap > -EPSILON),
        "&" => |x, y| Some(Int(x.whole()? & y.whole()?)),
        "|" => |x, y| Some(Int(x.whole()? | y.whole()?)),
        "^" => |x, y| Some(Int(x.whole()? ^ y.whole()?)),
        "<<" => |x, y| x.whole()?.checked_shl(y.whole()?.try_into().ok()?).map(Int),
        ">>" => |x, y| x.whole()?.checked_shr(y.whole()?.try_into().ok()?).map(Int),
        _ => return None,
    })
}
