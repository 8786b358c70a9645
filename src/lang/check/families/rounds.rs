//! Loops whose rounds are not what was meant.

use crate::{
    base::message::message,
    lang::{
        analysis::{facts::Facts, types::*},
        check::finding::Findings,
        explain::Advice,
        tree::{Kind, Literal, NodeId, Origin, Tree, VariableId},
    },
};

pub fn find(facts: &Facts, found: &mut Findings) {
    let tree = &facts.tree;
    for node in tree.ids() {
        let advice = match *tree.kind(node) {
            Kind::For { item, .. } => {
                never_twice(tree, node).or_else(|| same_name_twice(tree, item))
            }
            Kind::While if tree.literal(tree.child(node, 0)).is_none() => never_twice(tree, node),
            Kind::Switch { .. } => breaks_of_c(facts, node),
            Kind::Index => before_first_item(facts, node),
            _ => None,
        };
        if let Some(advice) = advice {
            found.warn(tree, node, advice);
        }
    }
}

fn always_leaves(tree: &Tree, node: NodeId) -> bool {
    let children = tree.children(node);
    match tree.kind(node) {
        Kind::Return | Kind::Break => true,
        Kind::Block => children
            .iter()
            .any(|&statement| always_leaves(tree, statement)),
        Kind::If => children[1..]
            .iter()
            .all(|&branch| always_leaves(tree, branch)),
        _ => false,
    }
}

/// `for … { if … { return false; } else { return true; } }`.
fn never_twice(tree: &Tree, repeat: NodeId) -> Option<Advice> {
    let body = tree.child(repeat, 1);
    // A loop that only takes its first item has no choice in it.
    let is_choice = |&statement: &NodeId| {
        *tree.kind(statement) == Kind::If && always_leaves(tree, tree.child(statement, 1))
    };
    let is_mistake = always_leaves(tree, body)
        && tree.children(body).iter().any(is_choice)
        && !tree
            .subtree(body)
            .any(|node| *tree.kind(node) == Kind::Continue);
    is_mistake.then(|| {
        Advice::new(
            "order",
            message!(
                "this loop never goes round twice: every way through its body leaves it",
                "bu döngü ikinci tura hiç geçmez: gövdesindeki her yol döngüden çıkıyor"
            ),
            message!(
                "leave only when you have found what you look for, and give the other answer after the loop",
                "yalnızca aradığınızı bulunca çıkın; öteki yanıtı döngüden sonra verin"
            ),
        )
    })
}

fn statement_of(tree: &Tree, node: NodeId) -> Option<NodeId> {
    let mut outwards = std::iter::once(node).chain(tree.ancestors(node));
    outwards.find(|&outer| {
        tree.parent(outer)
            .is_some_and(|parent| *tree.kind(parent) == Kind::Block)
    })
}

/// `for i in … { for i in … { table[i][i] … } }`.
fn same_name_twice(tree: &Tree, item: VariableId) -> Option<Advice> {
    let variable = &tree.variables[item];
    let is_in_namesake = matches!(tree.variables[variable.hides?].origin, Origin::LoopItem(_));
    let is_paired = |&[a, b]: &[NodeId; 2]| statement_of(tree, a) == statement_of(tree, b);
    let name = &variable.name;
    (is_in_namesake && variable.uses.array_windows().any(is_paired)).then(|| {
        Advice::new(
            "hidden_variable",
            message!(
                "both loops count with {name}, so in here it is always the inner loop's",
                "iki döngünün de sayacı {name}; burada hep içteki döngününki kullanılır"
            ),
            message!(
                "give the inner loop a name of its own",
                "içteki döngüye başka bir ad verin"
            ),
        )
    })
}

/// C ends each arm with `break`. Here that leaves the loop around the `switch`.
fn breaks_of_c(facts: &Facts, node: NodeId) -> Option<Advice> {
    let tree = &facts.tree;
    let arms: Vec<NodeId> = tree
        .children(node)
        .iter()
        .copied()
        .skip(2)
        .step_by(2)
        .collect();
    let last_of = |arm: NodeId| tree.children(arm).last().copied();
    let acts_and_breaks = |&&arm: &&NodeId| {
        tree.children(arm).len() > 1
            && last_of(arm).is_some_and(|last| *tree.kind(last) == Kind::Break)
    };
    let ends_otherwise = |&&arm: &&NodeId| {
        last_of(arm).is_some_and(|last| {
            *tree.kind(last) == Kind::Return || matches!(tree.native(last), Some("halt" | "exit"))
        })
    };
    let (breaking, ending) = (
        arms.iter().filter(acts_and_breaks).count(),
        arms.iter().filter(ends_otherwise).count(),
    );
    // With no `_` and no arm that quits, the loop may be there to ask again for an unknown choice.
    let has_default = *tree.kind(node) == Kind::Switch { has_default: true };
    let is_mistake = breaking > 1
        && (has_default && breaking == arms.len()
            || ending > 0 && breaking + ending + usize::from(has_default) >= arms.len());
    is_mistake.then(|| {
        Advice::new(
            "other_languages",
            message!(
                "these breaks leave the whole loop, not only the switch",
                "bu break komutları yalnızca switch bloğundan değil, bütün döngüden çıkar"
            ),
            message!(
                "remove them: a switch runs only one arm anyway",
                "onları silin: switch zaten yalnızca bir kolu çalıştırır"
            ),
        )
    })
}

/// The loop that counts with this variable, and the value that it has when it first gets to `node`.
fn first_count(facts: &Facts, id: VariableId, node: NodeId) -> Option<(NodeId, NodeId)> {
    let tree = &facts.tree;
    if let Origin::LoopItem(repeat) = tree.variables[id].origin {
        let (sign, start, _) = tree.binary(tree.child(repeat, 0))?;
        return matches!(sign, ".." | "..=").then_some((repeat, start));
    }
    let repeat = tree.loops_around(node).next()?;
    let is_unchanged = !tree.variables[id].is_shared
        && facts.changes[id]
            .first()
            .is_some_and(|&change| (node..repeat).contains(&change));
    let is_in_every_round = tree
        .ancestors(node)
        .take_while(|&outer| outer != repeat)
        .filter(|&outer| *tree.kind(outer) == Kind::Block)
        .count()
        == 1;
    let is_counted = *tree.kind(repeat) == Kind::While && is_unchanged && is_in_every_round;
    Some((repeat, facts.first_value(id).filter(|_| is_counted)?))
}

/// `d[i - 1]` where `i` starts at 0.
fn before_first_item(facts: &Facts, node: NodeId) -> Option<Advice> {
    let tree = &facts.tree;
    let ("-", counter, back) = tree.binary(tree.child(node, 1))? else {
        return None;
    };
    let id = tree.variable(counter)?;
    let (repeat, start) = first_count(facts, id, node)?;
    let (&Literal::Int(start @ 0..), &Literal::Int(back)) =
        (tree.literal(start)?, tree.literal(back)?)
    else {
        return None;
    };
    // Whoever tests the counter, or takes a remainder, has thought of the ends.
    let is_tested = |&used: &NodeId| {
        let mut takers = tree
            .ancestors(used)
            .take_while(|&outer| tree.binary(outer).is_some());
        takers.any(|taker| tree.comparison(taker).is_some() || tree.native(taker) == Some("%"))
            || tree
                .parent(used)
                .is_some_and(|parent| matches!(tree.kind(parent), Kind::Switch { .. }))
    };
    let is_mistake = start < back
        && facts
            .type_of(tree.child(node, 0))
            .may_be(ARRAY | TEXT | UNKNOWN)
        && !tree.variables[id]
            .uses
            .iter()
            .filter(|&&used| used > tree.child(repeat, 0))
            .any(is_tested);
    let (code, name, first) = (facts.code(node), facts.name_of(id), start - back);
    is_mistake.then(|| {
        Advice::new(
            "indexes",
            message!(
                "in the first round {code} has the index {first}, which counts from the end",
                "ilk turda {code} ifadesinin indisi {first} olur; bu indis sondan sayılır"
            ),
            message!(
                "start the loop later, with {name} at {back}",
                "döngüyü ileriden, {name} değeri {back} iken başlatın"
            ),
        )
    })
}
