//! What an operator gives.

use crate::script::check::{
    tree::{Literal, NodeId, Tree},
    types::*,
};

/// The kinds that arithmetic gives for two numbers.
pub fn arithmetic(left: Type, right: Type) -> Kinds {
    let mut kinds = (left.kinds | right.kinds) & UNKNOWN;
    if left.may_be(INT) && right.may_be(INT) {
        kinds |= INT;
    }
    let is_number = |side: Type| side.may_be(NUMBER | UNKNOWN);
    if is_number(left) && is_number(right) && (left.may_be(FLOAT) || right.may_be(FLOAT)) {
        kinds |= FLOAT | ((left.kinds | right.kinds) & (MAYBE_INFINITE | MAYBE_TINY));
    }
    kinds
}

/// `sides` are the nodes that have these two types.
pub fn binary(tree: &Tree, sign: &str, sides: [NodeId; 2], left: Type, right: Type) -> Type {
    let number = arithmetic(left, right);
    let if_float = |suspicion: Kinds| if number & FLOAT != 0 { suspicion } else { 0 };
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
        "/" | "%" => {
            let is_safe = match tree.literal(sides[1]) {
                Some(Literal::Int(whole)) => *whole != 0,
                Some(Literal::Float(real)) => *real != 0.0,
                _ => false,
            };
            (number | if is_safe { 0 } else { if_float(MAYBE_INFINITE) }).into()
        }
        "**" => (number | if_float(MAYBE_INFINITE | MAYBE_TINY)).into(),
        "&" | "|" | "^" => ((left.kinds | right.kinds) & (INT | BOOL | UNKNOWN)).into(),
        "*" | "<<" | ">>" => number.into(),
        _ => UNKNOWN.into(),
    }
}
