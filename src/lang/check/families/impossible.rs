//! Tests that come out the same whatever the values are.

use crate::{
    base::{message::message, text},
    lang::{
        analysis::{constants::compare, facts::Facts, types::*},
        check::finding::Findings,
        explain::Advice,
        tree::{Kind, Literal, NodeId},
    },
};

pub fn find(facts: &Facts, found: &mut Findings) {
    for node in facts.tree.ids() {
        let advice = match facts.tree.kind(node) {
            Kind::And | Kind::Or => contradiction(facts, node),
            Kind::If => covered_branch(facts, node),
            _ => out_of_reach(facts, node).or_else(|| wrong_case(facts, node)),
        };
        if let Some(advice) =
            advice.filter(|_| !facts.tree.function_of(node).name.starts_with("test_"))
        {
            found.warn(&facts.tree, node, advice);
        }
    }
}

/// A comparison of something steady with a constant.
fn bound(facts: &Facts, node: NodeId) -> Option<(&str, NodeId, Literal)> {
    let (sign, left, right) = facts.tree.comparison(node)?;
    let is_steady = facts
        .tree
        .subtree(left)
        .all(|inner| facts.tree.call(inner).is_none());
    Some((
        sign,
        left,
        facts.tree.literal(right).filter(|_| is_steady)?.clone(),
    ))
}

fn contradiction(facts: &Facts, node: NodeId) -> Option<Advice> {
    let is_and = *facts.tree.kind(node) == Kind::And;
    let sides = facts.tree.children(node);
    let (sign, subject, value) = bound(facts, sides[0])?;
    let (other_sign, other_subject, other_value) = bound(facts, sides[1])?;
    let is_settled = match (value.number(), other_value.number()) {
        // The answer can change only at the two numbers, so a few samples tell all.
        (Some(a), Some(b)) => [a.min(b) - 1.0, a, a.midpoint(b), b, a.max(b) + 1.0]
            .into_iter()
            .all(|x| {
                let answers = [compare(sign, x, a), compare(other_sign, x, b)];
                answers.contains(&Some(!is_and))
            }),
        _ => value != other_value && sign == other_sign && sign == if is_and { "==" } else { "!=" },
    };
    if !is_settled || !facts.tree.are_alike(subject, other_subject) {
        return None;
    }
    let [first, second] = [sides[0], sides[1]].map(|side| facts.code(side));
    let (why, hint) = if is_and {
        (
            message!(
                "{first} and {second} can never both hold",
                "{first} ve {second} aynı anda doğru olamaz"
            ),
            message!(
                "for one or the other, write ||",
                "ikisinden biri için || yazın"
            ),
        )
    } else {
        (
            message!(
                "one of {first} and {second} always holds",
                "{first} ve {second} koşullarından biri her zaman doğrudur"
            ),
            message!("for both at once, write &&", "ikisi birden için && yazın"),
        )
    };
    Some(Advice::new("conditions", why, hint))
}

/// The `if` whose `else` this one is.
fn earlier_branch(facts: &Facts, node: NodeId) -> Option<NodeId> {
    let tree = &facts.tree;
    let is_alone =
        |&block: &NodeId| *tree.kind(block) == Kind::Block && tree.children(block).len() == 1;
    let branch = tree.parent(node).filter(is_alone).unwrap_or(node);
    tree.parent(branch)
        .filter(|&outer| *tree.kind(outer) == Kind::If && tree.child(outer, 2) == branch)
}

/// `if n >= 50 { … } else if n >= 85 { … }`.
fn covered_branch(facts: &Facts, node: NodeId) -> Option<Advice> {
    const MOST_BRANCHES: usize = 30;
    let tree = &facts.tree;
    let (sign, subject, limit) = bound(facts, tree.child(node, 0))?;
    let limit = limit.number()?;
    let earlier = std::iter::successors(earlier_branch(facts, node), |&outer| {
        earlier_branch(facts, outer)
    });
    let tests: Vec<NodeId> = earlier
        .take(MOST_BRANCHES)
        .map(|outer| tree.child(outer, 0))
        .collect();
    let covers = |&test: &NodeId| {
        let Some((other_sign, other_subject, Some(other))) =
            bound(facts, test).map(|(sign, subject, limit)| (sign, subject, limit.number()))
        else {
            return false;
        };
        let samples = [
            limit.min(other) - 1.0,
            limit,
            limit.midpoint(other),
            other,
            limit.max(other) + 1.0,
        ];
        tree.are_alike(subject, other_subject)
            && samples.into_iter().all(|x| {
                compare(sign, x, limit) != Some(true) || compare(other_sign, x, other) == Some(true)
            })
    };
    let [wider, own] =
        [tests.into_iter().find(covers)?, tree.child(node, 0)].map(|test| facts.code(test));
    Some(Advice::new(
        "conditions",
        message!(
            "this branch never runs: where {own} holds, the earlier {wider} has taken the value",
            "bu dal hiç çalışmaz: {own} doğruysa daha önceki {wider} koşulu da doğrudur"
        ),
        if own == wider {
            message!(
                "change one of the two tests",
                "iki koşuldan birini değiştirin"
            )
        } else {
            message!(
                "test {own} before {wider}",
                "{own} koşulunu {wider} koşulundan önce sınayın"
            )
        },
    ))
}

/// `random(6) == 6`, `n % 2 == 2`, `d.len() < 0`.
fn out_of_reach(facts: &Facts, node: NodeId) -> Option<Advice> {
    let tree = &facts.tree;
    let (sign, left, right) = tree.comparison(node)?;
    let limit = tree.literal(right)?.number()?;
    let fixed = tree
        .variable(left)
        .filter(|&id| facts.changes[id].is_empty() && !facts.tree.shares_scopes);
    let maker = fixed.and_then(|id| facts.first_value(id)).unwrap_or(left);
    let (lowest, highest) = match (tree.native(maker)?, tree.children(maker)) {
        ("random", &[count]) => (0.0, tree.literal(count)?.number()? - 1.0),
        ("len", _) => (0.0, f64::MAX),
        ("%", &[_, divisor]) if facts.type_of(maker).is(INT) => {
            let most = tree.literal(divisor)?.number()?.abs() - 1.0;
            (-most, most)
        }
        _ => return None,
    };
    let samples = [lowest, limit.max(lowest).min(highest), highest];
    if sign == "!="
        || samples
            .into_iter()
            .any(|x| compare(sign, x, limit) == Some(true))
    {
        return None;
    }
    let [test, maker] = [node, maker].map(|node| facts.code(node));
    let hint = if limit >= highest {
        message!(
            "{maker} is at most {highest}",
            "{maker} en çok {highest} olur"
        )
    } else {
        message!(
            "{maker} is at least {lowest}",
            "{maker} en az {lowest} olur"
        )
    };
    Some(Advice::new(
        "conditions",
        message!("{test} can never hold", "{test} hiçbir zaman doğru olmaz"),
        hint,
    ))
}

/// `answer.to_upper() == "yes"`.
fn wrong_case(facts: &Facts, node: NodeId) -> Option<Advice> {
    let (_, left, right) = facts
        .tree
        .comparison(node)
        .filter(|(sign, ..)| matches!(*sign, "==" | "!="))?;
    let written = facts.tree.text_literal(right)?;
    let meant = match facts.tree.native(left)? {
        "to_upper" => written.to_uppercase(),
        "to_lower" => written.to_lowercase(),
        "to_upper_tr" => text::upper_turkish(written),
        "to_lower_tr" => text::lower_turkish(written),
        _ => return None,
    };
    let code = facts.code(left);
    (meant != written.as_str()).then(|| {
        Advice::new(
            "comparing",
            message!(
                "{code} is never \"{written}\": the case of the letters differs",
                "{code} hiçbir zaman \"{written}\" olmaz: büyük ve küçük harfler tutmuyor"
            ),
            message!(
                "compare it with \"{meant}\"",
                "\"{meant}\" ile karşılaştırın"
            ),
        )
    })
}
