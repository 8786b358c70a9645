//! Works an expression out without running the script.

use crate::lang::tree::{Kind, Literal, NodeId, Tree, VariableId};

/// Variables can be defined by one another in long chains. This many nodes are looked at.
const MOST_STEPS: usize = 64;

impl Literal {
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Int(whole) => Some(*whole as f64),
            Self::Float(real) => Some(*real),
            _ => None,
        }
    }
}

/// As mathematics has it, with no allowance for a last digit.
pub fn compare(sign: &str, left: f64, right: f64) -> Option<bool> {
    Some(match sign {
        "==" => left == right,
        "!=" => left != right,
        "<" => left < right,
        "<=" => left <= right,
        ">" => left > right,
        ">=" => left >= right,
        _ => return None,
    })
}

fn operate(sign: &str, left: &Literal, right: &Literal) -> Option<Literal> {
    let x = left.number()?;
    let y = right.number()?;
    Some(match (sign, left, right) {
        ("+", Literal::Int(x), Literal::Int(y)) => Literal::Int(x.checked_add(*y)?),
        ("-", Literal::Int(x), Literal::Int(y)) => Literal::Int(x.checked_sub(*y)?),
        ("*", Literal::Int(x), Literal::Int(y)) => Literal::Int(x.checked_mul(*y)?),
        ("/", Literal::Int(x), Literal::Int(y)) => Literal::Int(x.checked_div(*y)?),
        ("+", ..) => Literal::Float(x + y),
        ("-", ..) => Literal::Float(x - y),
        ("*", ..) => Literal::Float(x * y),
        ("/", ..) => Literal::Float(x / y),
        _ => Literal::Bool(compare(sign, x, y)?),
    })
}

/// `value_of` gives the expression that a variable is known to hold.
pub fn evaluate(
    tree: &Tree,
    node: NodeId,
    value_of: &dyn Fn(VariableId) -> Option<NodeId>,
) -> Option<Literal> {
    step(tree, node, value_of, &mut 0)
}

fn step(
    tree: &Tree,
    node: NodeId,
    value_of: &dyn Fn(VariableId) -> Option<NodeId>,
    steps: &mut usize,
) -> Option<Literal> {
    *steps += 1;
    if *steps > MOST_STEPS {
        return None;
    }
    let mut inner = |node: NodeId| step(tree, node, value_of, steps);
    match (tree.kind(node), tree.native(node), tree.children(node)) {
        (Kind::Literal(literal), ..) => Some(literal.clone()),
        (&Kind::Variable(variable), ..) => inner(value_of(variable)?),
        (_, Some("-"), &[only]) => operate("-", &Literal::Int(0), &inner(only)?),
        (_, Some("!"), &[only]) => match inner(only)? {
            Literal::Bool(flag) => Some(Literal::Bool(!flag)),
            _ => None,
        },
        (_, Some(sign), &[left, right]) => operate(sign, &inner(left)?, &inner(right)?),
        _ => None,
    }
}
