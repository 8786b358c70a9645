//! What an operator gives.

use crate::lang::analysis::types::*;

/// The kinds that arithmetic gives for two numbers.
pub fn arithmetic(left: Type, right: Type) -> Kinds {
    let mut kinds = (left.kinds | right.kinds) & UNKNOWN;
    if left.may_be(INT) && right.may_be(INT) {
        kinds |= INT;
    }
    let is_number = |side: Type| side.may_be(NUMBER | UNKNOWN);
    if is_number(left) && is_number(right) && (left.may_be(FLOAT) || right.may_be(FLOAT)) {
        kinds |= FLOAT;
    }
    kinds
}

pub fn binary(sign: &str, left: Type, right: Type) -> Type {
    let number = arithmetic(left, right);
    match sign {
        "==" | "!=" | "<" | "<=" | ">" | ">=" => BOOL.into(),
        ".." | "..=" => RANGE.into(),
        "+" => {
            let both = left.or(right);
            let is_joined = both.may_be(TEXT | CHAR);
            let text = if is_joined { PLAIN_TEXT } else { 0 };
            // Two arrays or two maps give one that holds what both did.
            both.without(!(ARRAY | MAP | UNKNOWN)).or(number | text)
        }
        "-" => (number | if left.may_be(TEXT) { PLAIN_TEXT } else { 0 }).into(),
        "&" | "|" | "^" => ((left.kinds | right.kinds) & (INT | BOOL | UNKNOWN)).into(),
        "*" | "/" | "%" | "**" | "<<" | ">>" => number.into(),
        _ => UNKNOWN.into(),
    }
}
