//! Arithmetic and comparisons, as Bomba means them.

use super::{Lowered, Lowering};
use crate::lang::{
    analysis::types::{FLOAT, INT},
    translate::{
        program::{Expression, Form, Literal, Type},
        refusals::Refusal,
    },
    tree::NodeId,
};

pub type Sides = [(Expression, NodeId); 2];

const COMPARISONS: [(&str, &str); 6] = [
    ("==", "eq"),
    ("!=", "ne"),
    ("<", "lt"),
    ("<=", "le"),
    (">", "gt"),
    (">=", "ge"),
];

fn is_zero(value: &Expression) -> bool {
    matches!(
        value.form,
        Form::Literal(Literal::Int(0) | Literal::Float(0.0))
    )
}

/// The value of arithmetic on literals alone.
fn folded(value: &Expression) -> Option<i64> {
    let Some((name, [left, right])) = value.as_phrase() else {
        return value.as_int();
    };
    let (left, right) = (folded(left)?, folded(right)?);
    match name {
        "add" => left.checked_add(right),
        "sub" => left.checked_sub(right),
        "mul" => left.checked_mul(right),
        _ => None,
    }
}

impl Lowering<'_> {
    pub(super) fn unary(&mut self, sign: &str, node: NodeId) -> Lowered {
        let value = self.value(self.tree.child(node, 0))?;
        match (sign, value.of.clone()) {
            ("!", Type::Bool) => Ok(value.negated()),
            ("+", Type::Int | Type::Real) => Ok(value),
            ("-", of @ (Type::Int | Type::Real)) => Ok(Expression::phrase("neg", vec![value], of)),
            _ => self.refuse_arguments(node),
        }
    }

    pub(super) fn binary(&mut self, sign: &str, sides: Sides, node: NodeId) -> Lowered {
        if let Some(&(_, name)) = COMPARISONS.iter().find(|(own, _)| *own == sign) {
            return self.comparison(name, sides, node);
        }
        let types = [&sides[0].0.of, &sides[1].0.of].map(Type::clone);
        match (sign, &types) {
            ("+", _) if types.iter().any(Type::is_words) => self.joined(sides),
            ("+", [Type::List(_), Type::List(_)]) => self.list_sum(sides, node),
            (_, [Type::Int, Type::Int]) => self.whole_arithmetic(sign, sides, node),
            (_, [left, right]) if left.is_number() && right.is_number() => {
                self.real_arithmetic(sign, sides, node)
            }
            ("^", [Type::Bool, Type::Bool]) => self.comparison("ne", sides, node),
            _ => self.refuse_arguments(node),
        }
    }

    fn whole_arithmetic(&mut self, sign: &str, sides: Sides, node: NodeId) -> Lowered {
        let [(mut left, left_node), (right, right_node)] = sides;
        let is_natural = |side: NodeId| self.bounds.is_at_least(side, 0);
        let are_natural = is_natural(left_node) && is_natural(right_node);
        // Whether a remainder is zero does not depend on its sign.
        let is_zero_literal = |&side: &NodeId| self.tree.literal(side) == Some(&Literal::Int(0));
        let is_tested_for_zero = self.tree.parent(node).is_some_and(|parent| {
            matches!(self.tree.comparison(parent), Some(("==" | "!=", ..)))
                && self.tree.children(parent).iter().any(is_zero_literal)
        });
        let name = match sign {
            "+" => "add",
            "-" => "sub",
            "*" => "mul",
            "/" | "%" if is_zero(&right) => return self.refuse_arguments(node),
            "/" if are_natural => self.first_known(["div_natural", "div"]),
            "/" => "div",
            "%" if are_natural || is_tested_for_zero => self.first_known(["rem_natural", "rem"]),
            "%" => "rem",
            "**" if is_natural(right_node) => self.first_known(["power_natural", "power"]),
            "**" => "power",
            "&" => "bit_and",
            "|" => "bit_or",
            "^" => "bit_xor",
            "<<" if matches!(right.as_int(), Some(0..63)) => "shift_left",
            ">>" if matches!(right.as_int(), Some(0..63)) => "shift_right",
            _ => return self.refuse_arguments(node),
        };
        let sum = Expression::phrase(name, vec![left.clone(), right.clone()], Type::Int);
        let is_large = |side: &Expression| folded(side).is_some_and(|whole| whole.abs() > 1 << 20);
        let may_overflow = match folded(&sum) {
            Some(whole) => i32::try_from(whole).is_err(),
            None => matches!(name, "mul") || is_large(&left) || is_large(&right),
        };
        if self.book.is_narrow(&left)
            && (may_overflow && self.book.is_narrow(&right) || name.starts_with("shift"))
        {
            left = Expression::phrase("wide", vec![left], Type::Int);
        }
        Ok(Expression::phrase(name, vec![left, right], Type::Int))
    }

    fn real_arithmetic(&mut self, sign: &str, sides: Sides, node: NodeId) -> Lowered {
        let [(left, left_node), (right, right_node)] = sides;
        let seen = [left_node, right_node].map(|side| self.types.at(side));
        if sign == "/" && seen.iter().all(|side| side.may_be(INT)) {
            self.check_number(seen[0], left_node)?;
            self.check_number(seen[1], right_node)?;
        }
        let is_nonzero = matches!(right.form, Form::Literal(_)) && !is_zero(&right)
            || !seen[1].may_be(FLOAT) && self.bounds.is_at_least(right_node, 1);
        // gcc refuses a division by the whole number 0.
        let right = if is_zero(&right) {
            self.converted(right, &Type::Real, right_node)?
        } else {
            right
        };
        let name = match sign {
            "+" => "add",
            "-" => "sub",
            "*" => "mul",
            "/" if is_nonzero => self.first_known(["divide_by_nonzero", "divide"]),
            "/" => "divide",
            "%" => "real_rem",
            "**" => "pow",
            _ => return self.refuse_arguments(node),
        };
        Ok(Expression::phrase_about(
            name,
            Type::Real,
            vec![left, right],
            Type::Real,
        ))
    }

    fn comparison(&mut self, name: &'static str, sides: Sides, node: NodeId) -> Lowered {
        let [(left, left_node), (right, right_node)] = sides;
        let test = |subject: Type, left, right| {
            Expression::phrase_about(name, subject, vec![left, right], Type::Bool)
        };
        let is_equality = matches!(name, "eq" | "ne");
        Ok(match (left.of.clone(), right.of.clone()) {
            // gcc takes a comparison of a thing with itself for a mistake.
            (Type::Int | Type::Letter | Type::Bool, _)
                if left == right && !Self::has_call(&left) =>
            {
                Expression::bool(matches!(name, "eq" | "le" | "ge"))
            }
            (Type::Int, Type::Int) | (Type::Letter, Type::Letter) => {
                test(left.of.clone(), left, right)
            }
            (Type::Bool, Type::Bool) if is_equality => test(Type::Bool, left, right),
            (a, b) if a.is_number() && b.is_number() && (is_zero(&left) || is_zero(&right)) => {
                test(Type::Real, left, right)
            }
            // Fractions that differ only in their last digit are equal.
            (a, b) if a.is_number() && b.is_number() => {
                let gap = Expression::phrase("compare", vec![left, right], Type::Real);
                test(Type::Real, gap, Expression::int(0))
            }
            (a, b) if a.is_words() && b.is_words() => {
                let left = self.converted(left, &Type::Text, left_node)?;
                test(
                    Type::Text,
                    left,
                    self.converted(right, &Type::Text, right_node)?,
                )
            }
            (Type::Nothing, _) if is_equality => self.nothing_test(name, right, right_node)?,
            (_, Type::Nothing) if is_equality => self.nothing_test(name, left, left_node)?,
            (a, b) if a == b && is_equality && a != Type::Image => {
                self.check_comparable(left_node)?;
                let same = Expression::phrase("eq", vec![left, right], Type::Bool);
                if name == "eq" { same } else { same.negated() }
            }
            _ => return self.refuse_arguments(node),
        })
    }

    /// Whole arrays are compared exactly, which Bomba does not do with fractions.
    pub(super) fn check_comparable(&self, node: NodeId) -> Lowered<()> {
        match self.all_parts(node)?.iter().any(|part| part.may_be(FLOAT)) {
            true => self.refuse_arguments(self.tree.parent(node).unwrap_or(node)),
            false => Ok(()),
        }
    }

    fn nothing_test(&self, name: &str, value: Expression, node: NodeId) -> Lowered {
        if !value.of.is_shared() || !self.may_be_nothing(node) {
            return self.refuse(node, Refusal::MissingValue);
        }
        let name = if name == "eq" {
            "is_nothing"
        } else {
            "is_something"
        };
        Ok(Expression::phrase(name, vec![value], Type::Bool))
    }

    /// `x in 1..=8`, for an `x` that may be written twice.
    pub(super) fn lies_in_range(&mut self, value: Expression, range: NodeId) -> Lowered {
        let Some((first, last, is_inclusive, None)) = self.script.range(range) else {
            return self.refuse(range, Refusal::Range);
        };
        if !self.survey.of(range).is_pure() {
            return self.refuse(range, Refusal::Order);
        }
        let (first, last) = (self.value(first)?, self.value(last)?);
        if [&value, &first, &last]
            .iter()
            .any(|one| one.of != Type::Int)
        {
            return self.refuse(range, Refusal::Range);
        }
        let below = if is_inclusive { "le" } else { "lt" };
        let from = self.comparison("ge", [(value.clone(), range), (first, range)], range)?;
        let to = self.comparison(below, [(value, range), (last, range)], range)?;
        Ok(Expression::phrase("and", vec![from, to], Type::Bool))
    }
}
