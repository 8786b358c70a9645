//! `^` taken for a power, `=+`, and whole numbers divided where a fraction is wanted.

use crate::{
    base::{message::message, problem::Fix, text},
    lang::{
        analysis::{
            facts::{Facts, Fate},
            types::*,
        },
        check::finding::Findings,
        explain::{Advice, misuse, names},
        tree::{Kind, Literal, NodeId, VariableId},
    },
};

const AVERAGE_NAMES: [&str; 5] = ["average", "avg", "mean", "ortalama", "ort"];

pub fn find(facts: &Facts, found: &mut Findings) {
    let tree = &facts.tree;
    let mut works_with_bits = None;
    for node in tree.ids() {
        match tree.binary(node) {
            Some(("^", left, right))
                if looks_like_power(facts, left, right)
                    && !*works_with_bits.get_or_insert_with(|| has_bit_work(facts)) =>
            {
                let advice = misuse::caret(&facts.code(left), &facts.code(right));
                found
                    .warn(tree, node, advice)
                    .replace_token(tree, node, "**");
            }
            Some(("/", left, right))
                if facts.type_of(node).is(INT) && wants_fraction(facts, node, left, right) =>
            {
                let code = facts.code(node);
                let [dividend, divisor] = [left, right].map(|side| facts.code(side));
                let dividend = if tree.binary(left).is_some() {
                    format!("({dividend})")
                } else {
                    dividend
                };
                let better = match tree.literal(right) {
                    Some(_) => format!("{dividend} / {divisor}.0"),
                    None => format!("1.0 * {code}"),
                };
                found.warn(
                    tree,
                    node,
                    Advice::new(
                        "division",
                        message!(
                            "{code} divides whole numbers, so the fraction is dropped",
                            "{code} tam sayı bölmesidir; kesirli kısım atılır"
                        ),
                        message!(
                            "make one side a decimal number first: {better}",
                            "önce bir tarafı ondalık yapın: {better}"
                        ),
                    ),
                );
            }
            None if *tree.kind(node) == Kind::Assign(None) => find_turned_sign(facts, node, found),
            _ => {}
        }
    }
}

fn find_turned_sign(facts: &Facts, node: NodeId, found: &mut Findings) {
    let tokens = facts.tree.tokens(node);
    let token = tokens.token_at(facts.tree.places[node]);
    if tokens.text(token..token + 2) != "=+" {
        return;
    }
    let name = facts.code(facts.tree.child(node, 0));
    let why = message!(
        "=+ does not add: it sets {name} to the value after it",
        "=+ toplama \
        yapmaz: {name} değişkenine sağdaki değeri atar"
    );
    let fix = Some(Fix {
        span: tokens.span(&(token..token + 2)),
        text: "+=".into(),
    });
    found.warn(
        &facts.tree,
        node,
        Advice {
            fix,
            ..Advice::new("other_languages", why, names::write("+="))
        },
    );
}

fn looks_like_power(facts: &Facts, left: NodeId, right: NodeId) -> bool {
    // `^` binds more loosely than `+`, so in `a ^ 2 + b` its right side is `2 + b`.
    let exponent = facts.tree.literal(facts.tree.first(right));
    matches!(exponent, Some(Literal::Int(2 | 3)))
        || matches!(facts.tree.literal(left), Some(Literal::Int(2 | 10)))
}

fn has_bit_work(facts: &Facts) -> bool {
    let text = facts.tree.files[0].source.text.to_lowercase();
    let has_sign = |node| {
        matches!(
            facts.tree.native(node),
            Some("&" | "|" | "<<" | ">>" | "to_binary" | "to_hex")
        )
    };
    let is_plain_xor = |node| match facts.tree.binary(node) {
        Some(("^", left, right)) => {
            !looks_like_power(facts, left, right) && facts.tree.literal(right).is_none()
        }
        _ => false,
    };
    facts.tree.ids().any(is_plain_xor)
        || ["0x", "0b", "xor"].iter().any(|sign| text.contains(sign))
        || facts.tree.ids().any(has_sign)
}

fn wants_fraction(facts: &Facts, node: NodeId, left: NodeId, right: NodeId) -> bool {
    let tree = &facts.tree;
    if let (Some(&Literal::Int(x)), Some(&Literal::Int(y))) =
        (tree.literal(left), tree.literal(right))
    {
        let is_inexact = x.checked_rem(y).is_some_and(|rest| rest != 0);
        let is_factor = matches!(
            tree.parent(node).and_then(|taker| tree.native(taker)),
            Some("*" | "**" | "pow")
        );
        if !is_inexact || is_factor {
            return is_inexact;
        }
    }
    // Whoever takes the remainder too knows that it is left out.
    let takes_remainder = |other| {
        tree.binary(other).is_some_and(|(sign, a, b)| {
            sign == "%" && tree.are_alike(a, left) && tree.are_alike(b, right)
        })
    };
    let is_average = |name: &str| {
        text::folded(name)
            .split('_')
            .any(|word| AVERAGE_NAMES.contains(&word))
    };
    let is_exact = || match (facts.constant(left), facts.constant(right)) {
        (Some(Literal::Int(x)), Some(Literal::Int(y))) => x.checked_rem(y) == Some(0),
        _ => false,
    };
    // A midpoint may be named like a mean, but an index must be whole.
    let is_index = |&used: &NodeId| {
        tree.parent(used).is_some_and(|parent| {
            *tree.kind(parent) == Kind::Index && tree.child(parent, 1) == used
        })
    };
    let is_fraction_kept = |variable: VariableId| {
        is_average(facts.name_of(variable))
            && !is_exact()
            && !tree.variables[variable].uses.iter().any(is_index)
    };
    let taker = match facts.fate(node) {
        Fate::Taken(taker) => taker,
        Fate::Returned => return is_average(&tree.function_of(node).name),
        Fate::Dropped => return false,
    };
    let other = tree
        .children(taker)
        .iter()
        .find(|&&other| other != node)
        .and_then(|&other| tree.literal(other));
    let is_wanted = match (tree.kind(taker), tree.native(taker), other) {
        // A term of a series, such as `1 / i`.
        (Kind::Assign(Some("+" | "-")), ..) | (_, Some("+" | "-"), _)
            if tree.literal(left) == Some(&Literal::Int(1)) =>
        {
            true
        }
        (&Kind::Let(variable), ..) => is_fraction_kept(variable),
        (Kind::Assign(None), ..) => tree
            .variable(tree.child(taker, 0))
            .is_some_and(is_fraction_kept),
        (_, Some("*"), Some(Literal::Float(factor))) => *factor == 1.0 || *factor == 100.0,
        (_, Some("*"), Some(Literal::Int(100))) => tree.literal(right).is_none(),
        (_, Some("+"), Some(Literal::Float(term))) => *term == 0.0,
        (_, Some("to_float" | "round" | "ceiling" | "ceil" | "format"), _) => {
            tree.child(taker, 0) == node
        }
        _ => false,
    };
    is_wanted
        && !tree
            .subtree(tree.function_of(node).body)
            .any(takes_remainder)
}
