//! Statements in the wrong order, and variables with the wrong start.

use crate::{
    base::message::message,
    lang::{
        analysis::facts::Facts,
        check::finding::Findings,
        explain::{Advice, names},
        tree::{Kind, Literal, NodeId, Origin, Style, VariableId},
    },
};

pub fn find(facts: &Facts, found: &mut Findings) {
    let tree = &facts.tree;
    if tree.shares_scopes {
        return;
    }
    for node in tree.ids() {
        match *tree.kind(node) {
            Kind::Let(id) if is_followed(facts, id) => {
                product_from_zero(facts, id, found);
                worked_out_too_soon(facts, id, found);
            }
            Kind::Assign(None) => started_in_each_round(facts, node, found),
            Kind::Block => {
                for &[first, second] in tree.children(node).array_windows() {
                    swap_without_third(facts, first, second, found);
                }
            }
            _ => {}
        }
    }
}

/// Whether every change to the variable can be seen.
fn is_followed(facts: &Facts, id: VariableId) -> bool {
    let variable = &facts.tree.variables[id];
    !variable.is_exported && variable.last_namesake.is_none()
}

fn is_zero(facts: &Facts, node: NodeId) -> bool {
    facts.tree.literal(node).and_then(Literal::number) == Some(0.0)
}

/// The `+` of `x += 1` and of `x = x + 1`.
fn step_sign(facts: &Facts, change: NodeId) -> Option<&str> {
    let tree = &facts.tree;
    let (&Kind::Assign(sign), &[target, value]) = (tree.kind(change), tree.children(change)) else {
        return None;
    };
    sign.or_else(|| {
        let (sign, left, right) = tree.binary(value)?;
        (tree.are_alike(target, left) || tree.are_alike(target, right)).then_some(sign)
    })
}

fn product_from_zero(facts: &Facts, id: VariableId, found: &mut Findings) {
    let changes = &facts.changes[id];
    let Some(start) = facts.first_value(id).filter(|&start| is_zero(facts, start)) else {
        return;
    };
    if changes.is_empty()
        || !changes
            .iter()
            .all(|&change| step_sign(facts, change) == Some("*"))
    {
        return;
    }
    let name = facts.name_of(id);
    let one = facts.tree.text(start).replacen('0', "1", 1);
    let why = message!(
        "{name} starts at 0 and is only multiplied, so it stays 0",
        "{name} 0 ile başlıyor ve yalnızca çarpılıyor; hep 0 kalır"
    );
    let hint = message!(
        "a product starts at 1: let {name} = {one};",
        "çarpım 1 ile başlar: let {name} = {one};"
    );
    found
        .warn(&facts.tree, start, Advice::new("order", why, hint))
        .replace(&facts.tree, start, one);
}

/// `let total = a + b;` above the lines that read `a` and `b`.
fn worked_out_too_soon(facts: &Facts, id: VariableId, found: &mut Findings) {
    let tree = &facts.tree;
    let (Origin::Let(made), Some(&first_use)) =
        (tree.variables[id].origin, tree.variables[id].uses.first())
    else {
        return;
    };
    let value = tree.child(made, 0);
    let is_read_between = |part: VariableId| {
        let reads = |change: NodeId| {
            let is_input = |node: NodeId| {
                tree.native(node)
                    .is_some_and(|name| facts.library.main_name(name).starts_with("read_"))
            };
            *tree.kind(change) == Kind::Assign(None) && tree.subtree(change).any(is_input)
        };
        let changes = &facts.changes[part];
        facts
            .first_value(part)
            .is_some_and(|start| is_zero(facts, start))
            && changes
                .first()
                .is_some_and(|&change| (made..first_use).contains(&change) && reads(change))
    };
    let is_formula = tree
        .call(value)
        .is_some_and(|call| call.style == Style::Operator);
    if !is_formula || !facts.changes[id].is_empty() || tree.loops_around(made).next().is_some() {
        return;
    }
    let mut parts = tree.subtree(value).filter_map(|node| tree.variable(node));
    let Some(part) = parts.find(|&part| is_read_between(part)) else {
        return;
    };
    let (name, part) = (facts.name_of(id), facts.name_of(part));
    let why = message!(
        "{name} is worked out here, while {part} is still 0; it does not follow later changes",
        "{name} burada, {part} henüz 0 iken hesaplanıyor; sonraki değişikliklerden etkilenmez"
    );
    let hint = message!(
        "move this line below those that read the values",
        "bu satırı, değerleri okuyan satırların altına taşıyın"
    );
    found.warn(tree, made, Advice::new("order", why, hint));
}

/// `total = 0;` in the loop that adds to `total`, and that never looks at it.
fn started_in_each_round(facts: &Facts, reset: NodeId, found: &mut Findings) {
    let tree = &facts.tree;
    let (Some(id), Some(repeat)) = (
        tree.variable(tree.child(reset, 0)),
        tree.loops_around(reset).next(),
    ) else {
        return;
    };
    let variable = &tree.variables[id];
    let is_every_round = tree.ancestors(reset).nth(1) == Some(repeat);
    if variable.is_shared || !is_every_round || tree.literal(tree.child(reset, 1)).is_none() {
        return;
    }
    let inside = tree.subtree(repeat);
    let others = facts.changes[id]
        .iter()
        .copied()
        .filter(|change| inside.contains(change) && *change != reset);
    let steps: Vec<NodeId> = others.collect();
    let is_in_change = |&used: &NodeId| {
        steps
            .iter()
            .chain([&reset])
            .any(|&change| tree.subtree(change).contains(&used))
    };
    let leaves = |node: NodeId| matches!(tree.kind(node), Kind::Break | Kind::Return);
    let is_mistake = !steps.is_empty()
        && steps
            .iter()
            .all(|&step| matches!(step_sign(facts, step), Some("+" | "*")))
        && variable
            .uses
            .iter()
            .filter(|used| inside.contains(used))
            .all(is_in_change)
        && variable.uses.last().is_some_and(|&last| last > repeat)
        && !tree.subtree(repeat).any(leaves);
    if is_mistake {
        let name = &variable.name;
        let why = message!(
            "{name} starts again in each round, so only the last round counts",
            "{name} her turda baştan başlıyor; yalnızca son tur sayılır"
        );
        let hint = message!(
            "move this line above the loop",
            "bu satırı döngünün üstüne taşıyın"
        );
        found.warn(tree, reset, Advice::new("order", why, hint));
    }
}

fn swap_without_third(facts: &Facts, first: NodeId, second: NodeId, found: &mut Findings) {
    let tree = &facts.tree;
    let sides = |node: NodeId| match (tree.kind(node), tree.children(node)) {
        (Kind::Assign(None), &[target, value]) => Some((target, value)),
        _ => None,
    };
    let (Some((a, b)), Some((b_again, a_again))) = (sides(first), sides(second)) else {
        return;
    };
    if !tree.are_alike(a, a_again) || !tree.are_alike(b, b_again) || tree.are_alike(a, b) {
        return;
    }
    let is_free = |name: &String| {
        tree.variables
            .iter()
            .all(|variable| variable.name != name.as_str())
    };
    let mut names =
        std::iter::once("temp".to_owned()).chain((2..).map(|number| format!("temp{number}")));
    let third = names.find(is_free).unwrap_or_default();
    let [a, b] = [a, b].map(|side| tree.text(side));
    let code = format!("let {third} = {a}; {a} = {b}; {b} = {third}");
    let why = message!(
        "this does not swap them: the old value of {a} is lost before {b} gets it",
        "değerler yer değiştirmez: {b} almadan önce {a} eski değerini yitiriyor"
    );
    let advice = Advice::new("order", why, names::write(&format!("{code};")));
    found
        .warn(tree, second, advice)
        .fix(tree.span(first).start..tree.span(second).end, code);
}
