//! Takes a chain such as `a.b[i].f(x)` apart, and puts it together again. Rhai nests its steps to
//! the right, and flags an index that is the last of them.

use rhai::{ASTFlags, BinaryExpr, Expr, FnCallExpr, Position};

#[derive(Clone)]
pub struct Link {
    /// An index, a property or a method's call.
    pub part: Expr,
    pub is_index: bool,
    /// It is written `?.` or `?[`.
    pub is_optional: bool,
    /// Of its dot or its bracket.
    pub at: Position,
}

impl Link {
    pub fn method(&self) -> Option<(&FnCallExpr, Position)> {
        match &self.part {
            Expr::MethodCall(call, at) if !self.is_index => Some((call, *at)),
            _ => None,
        }
    }

    /// Its index, or its method's arguments.
    pub fn operands(&mut self) -> &mut [Expr] {
        match (&mut self.part, self.is_index) {
            (index, true) => std::slice::from_mut(index),
            (Expr::MethodCall(call, _), false) => &mut call.args,
            _ => &mut [],
        }
    }
}

/// Any expression is a chain, perhaps with no links.
#[derive(Clone)]
pub struct Chain {
    pub start: Expr,
    pub links: Vec<Link>,
}

impl Chain {
    pub fn of(expression: Expr) -> Self {
        let mut parts = Vec::new();
        let mut joints = Vec::new();
        let mut rest = expression;
        loop {
            let is_index = matches!(rest, Expr::Index(..));
            let (Expr::Dot(sides, flags, at) | Expr::Index(sides, flags, at)) = rest else {
                parts.push(rest);
                break;
            };
            let BinaryExpr { lhs, rhs } = *sides;
            joints.push((is_index, flags.contains(ASTFlags::NEGATED), at));
            parts.push(lhs);
            if flags.contains(ASTFlags::BREAK) {
                parts.push(rhs);
                break;
            }
            rest = rhs;
        }
        let start = parts.remove(0);
        let link = |(part, (is_index, is_optional, at))| Link {
            part,
            is_index,
            is_optional,
            at,
        };
        let links = parts.into_iter().zip(joints).map(link).collect();
        Self { start, links }
    }

    pub fn into_expression(self) -> Expr {
        let mut parts = vec![self.start];
        let mut joints = Vec::new();
        for link in self.links {
            parts.push(link.part);
            joints.push((link.is_index, link.is_optional, link.at));
        }
        let mut whole = parts.pop().unwrap_or_default();
        for (count, (lhs, (is_index, is_optional, at))) in
            parts.into_iter().zip(joints).rev().enumerate()
        {
            let mut flags = ASTFlags::empty();
            flags.set(ASTFlags::NEGATED, is_optional);
            flags.set(ASTFlags::BREAK, is_index && count == 0);
            let sides = BinaryExpr { lhs, rhs: whole }.into();
            whole = match is_index {
                true => Expr::Index(sides, flags, at),
                false => Expr::Dot(sides, flags, at),
            };
        }
        whole
    }
}

/// The `a` of `a.b[i]`.
pub fn start_of(expression: &Expr) -> &Expr {
    match expression {
        Expr::Dot(sides, ..) | Expr::Index(sides, ..) => &sides.lhs,
        other => other,
    }
}
