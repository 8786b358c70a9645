//! Loops that never start or never end.

use crate::{
    base::message::message,
    lang::{
        analysis::{constants, effects, facts::Facts, types::*},
        check::finding::Findings,
        explain::Advice,
        tree::{Kind, Literal, NodeId, Style, VariableId},
    },
};
use std::ops::RangeInclusive;

pub fn find(facts: &Facts, found: &mut Findings) {
    let tree = &facts.tree;
    for node in tree.ids() {
        let advice = match tree.kind(node) {
            Kind::For { .. } => backwards(facts, tree.child(node, 0)),
            Kind::While => {
                never_starts(facts, node).or_else(|| never_ends(facts, node, tree.child(node, 0)))
            }
            Kind::Do { .. } => never_ends(facts, node, tree.child(node, 1)),
            Kind::Continue => bad_continue(facts, node),

            _ => None,
        };
        if let Some(advice) = advice {
            found.warn(tree, node, advice);
        }
    }
}

fn backwards(facts: &Facts, range: NodeId) -> Option<Advice> {
    let tree = &facts.tree;
    let (sign, &[from, to, ref step @ ..]) = (tree.native(range)?, tree.children(range)) else {
        return None;
    };
    let number = |node: NodeId| facts.constant(node)?.number();
    let step = step.first().map_or(Some(1.0), |&step| number(step))?;
    // `2..n` with a small n is an empty range on purpose, but nothing ends at 0 by chance.
    let is_written = tree.literal(to).is_some();
    let runs_down = match (number(from), number(to)) {
        (Some(from), Some(to)) => is_written && (to - from) * step < 0.0,
        (None, Some(to)) => {
            is_written
                && to == 0.0
                && step > 0.0
                && tree.subtree(from).any(|inner| {
                    tree.native(inner) == Some("len")
                        || *tree.kind(inner) == Kind::Field("len".into())
                })
        }
        _ => false,
    };
    if !matches!(sign, ".." | "..=" | "range") || !runs_down {
        return None;
    }
    let first = facts.code(from);
    let end = number(to)? - if sign == "..=" { 1.0 } else { 0.0 };
    let step = -step;
    Some(Advice::new(
        "ranges",
        message!(
            "this loop never runs: its steps lead away from its end",
            "bu döngü hiç çalışmaz: adımları bitiş değerinden uzaklaşıyor"
        ),
        message!(
            "give it a step: range({first}, {end}, {step})",
            "adımı belirtin: range({first}, {end}, {step})"
        ),
    ))
}

/// The variables of a test that depends on nothing else.
fn tested_variables(facts: &Facts, test: NodeId) -> Option<Vec<VariableId>> {
    let tree = &facts.tree;
    let mut variables = Vec::new();
    for node in tree.subtree(test) {
        match tree.kind(node) {
            Kind::Variable(id)
                if (!tree.variables[*id].is_shared || tree.variables[*id].is_constant)
                    && !facts.may_be_shared(node) =>
            {
                variables.push(*id)
            }
            Kind::Literal(_) | Kind::And | Kind::Or | Kind::Index => {}
            Kind::Field(name) if name != "elapsed" => {}
            Kind::Call(call)
                if call.style == Style::Operator || tree.native(node) == Some("len") => {}
            _ => return None,
        }
    }
    Some(variables).filter(|variables| !variables.is_empty() && !facts.tree.shares_scopes)
}

fn changes_in(facts: &Facts, variable: VariableId, nodes: RangeInclusive<NodeId>) -> Vec<NodeId> {
    let all = &facts.changes[variable];
    let later = &all[all.partition_point(|change| change < nodes.start())..];
    later
        .iter()
        .copied()
        .take_while(|change| nodes.contains(change))
        .collect()
}

fn never_starts(facts: &Facts, node: NodeId) -> Option<Advice> {
    let tree = &facts.tree;
    let test = tree.child(node, 0);
    let variables = tested_variables(facts, test)?;
    let is_counted = variables
        .iter()
        .any(|&id| !changes_in(facts, id, tree.subtree(node)).is_empty());
    // With a limit that is a variable, an empty run may be what that setting asks for.
    let is_written = tree.comparison(test).is_some_and(|(_, _, limit)| {
        tree.literal(limit)
            .is_some_and(|limit| limit.number() != Some(0.0))
    });
    let at_start = |id: VariableId| {
        let value = facts.first_value(id)?;
        let is_fresh = tree
            .loops_around(node)
            .all(|outer| tree.first(outer) <= value);
        (is_fresh && changes_in(facts, id, 0..=tree.first(node)).is_empty()).then_some(value)
    };
    let is_false = constants::evaluate(tree, test, &at_start) == Some(Literal::Bool(false));
    let code = facts.code(test);
    let name = facts.name_of(variables[0]);
    (is_counted && is_written && is_false).then(|| {
        Advice::new(
            "endless_loop",
            message!(
                "this loop never runs: {code} is false from the start",
                "bu döngü hiç çalışmaz: {code} daha baştan yanlış"
            ),
            message!(
                "while goes on as long as its test is true; check the sign, and the first value of \
             {name}",
                "while, koşul doğru oldukça sürer; işareti ve {name} değişkeninin ilk değerini \
             denetleyin"
            ),
        )
    })
}

fn has_way_out(facts: &Facts, repeat: NodeId) -> bool {
    let tree = &facts.tree;
    tree.subtree(repeat).any(|node| match tree.kind(node) {
        Kind::Break => tree.loops_around(node).next() == Some(repeat),
        Kind::Return => true,
        Kind::Call(call)
            if call
                .callee
                .is_some_and(|callee| facts.effects[callee].may_leave) =>
        {
            true
        }
        _ => effects::of_node(tree, facts.library, node).may_leave,
    })
}

fn never_ends(facts: &Facts, node: NodeId, test: NodeId) -> Option<Advice> {
    let tree = &facts.tree;
    let variables = tested_variables(facts, test).filter(|_| !has_way_out(facts, node))?;
    let changes: Vec<NodeId> = variables
        .iter()
        .flat_map(|&id| changes_in(facts, id, tree.subtree(node)))
        .collect();
    let code = facts.code(test);
    let name = facts.name_of(variables[0]);
    // `while running { … wait_frame(); }` is a game that goes on until it is stopped.
    let is_flag = tree
        .subtree(test)
        .all(|inner| facts.type_of(inner).is(BOOL));
    let waits = || {
        tree.subtree(node).any(|inner| {
            tree.call(inner).is_some_and(|call| {
                call.callee.is_some()
                    || matches!(call.name.as_str(), "wait_frame" | "delay" | "sleep")
            })
        })
    };
    if changes.is_empty() {
        return (!(is_flag && waits())).then(|| {
            Advice::new(
                "endless_loop",
                message!(
                    "once it starts, this loop never ends: nothing in it changes {code}",
                    "bu döngü başlarsa hiç bitmez: içinde {code} koşulunu değiştiren bir şey yok"
                ),
                message!(
                    "change {name} inside the loop, or leave with break",
                    "{name} değişkenini döngünün içinde değiştirin ya da break ile çıkın"
                ),
            )
        });
    }
    let (sign, counter, _) = tree
        .comparison(test)
        .filter(|_| !matches!(tree.kind(node), Kind::Do { until: true }))?;
    let wrong_step = match sign {
        "<" | "<=" => "-",
        ">" | ">=" => "+",
        _ => return None,
    };
    let leads_away = |&change: &NodeId| {
        *tree.kind(change) == Kind::Assign(Some(wrong_step))
            && tree.are_alike(tree.child(change, 0), counter)
            && facts
                .constant(tree.child(change, 1))
                .and_then(|step| step.number())
                .is_some_and(|step| step > 0.0)
    };
    let right_step = if wrong_step == "-" { "+=" } else { "-=" };
    changes.iter().all(leads_away).then(|| {
        Advice::new(
            "endless_loop",
            message!(
                "once it starts, this loop never ends: {name} moves away from its limit",
                "bu döngü başlarsa hiç bitmez: {name} sınırdan uzaklaşıyor"
            ),
            message!(
                "step with {name} {right_step} …, or turn the comparison round",
                "{name} {right_step} … ile ilerleyin ya da karşılaştırmayı ters çevirin"
            ),
        )
    })
}

fn bad_continue(facts: &Facts, node: NodeId) -> Option<Advice> {
    let tree = &facts.tree;
    let repeat = tree.loops_around(node).next()?;
    let name = facts.name_of(
        tested_variables(facts, tree.child(repeat, 0))
            .filter(|_| *tree.kind(repeat) == Kind::While)?[0],
    );
    let is_steady = |before: NodeId| match tree.kind(before) {
        Kind::Variable(_) | Kind::This => facts.possible_change(before).is_none(),
        Kind::Call(call) => call.callee.map_or(
            !effects::of_node(tree, facts.library, before).acts || call.name == "print",
            |callee| !facts.effects[callee].acts,
        ),
        _ => true,
    };
    (tree.first(repeat)..node).all(is_steady).then(|| {
        Advice::new(
            "endless_loop",
            message!(
                "from here the loop never ends: continue goes back with nothing changed",
                "buraya gelinirse döngü hiç bitmez: continue hiçbir şey değişmeden başa döner"
            ),
            message!(
                "change {name} before the continue",
                "{name} değişkenini continue komutundan önce değiştirin"
            ),
        )
    })
}
