//! Where a function can be lent an array or a map, since nobody could tell that from a copy.

use super::{
    ValueFlow,
    reach::{Reach, Use},
};
use crate::lang::{
    library::takes_collection,
    tree::{Kind, NodeId, Style, Tree, VariableId},
};
use std::collections::HashSet;

/// Rhai gives the same place to everything from this column on.
const LAST_COLUMN: usize = u16::MAX as usize;

#[derive(Clone, Copy)]
pub struct Loan {
    /// The call cannot reach the variable in any other way.
    pub is_private: bool,
    /// It is not known which file has the function, so the run must ask whether it borrows.
    pub is_foreign: bool,
}

/// A call's arguments, without the value before its dot.
fn arguments(tree: &Tree, node: NodeId) -> &[NodeId] {
    let is_method = tree
        .call(node)
        .is_some_and(|call| call.style == Style::Method);
    &tree.children(node)[usize::from(is_method)..]
}

fn is_grids(reach: &Reach, node: NodeId) -> bool {
    let call = reach.tree.call(node).filter(|call| call.alias.is_none());
    let method = call.and_then(|call| reach.library.grid_method(&call.name));
    method.is_some_and(|method| method.takes(reach.tree.children(node).len()))
}

enum Sign {
    Collection,
    Number,
    /// It is passed to this parameter, of this script.
    PassedTo(VariableId),
    None,
}

/// What a use of a parameter tells of its value.
fn sign_of(reach: &Reach, used: NodeId) -> Sign {
    let tree = reach.tree;
    let Some(parent) = tree.parent(used) else {
        return Sign::None;
    };
    let is_first = tree.child(parent, 0) == used;
    let position = arguments(tree, parent).iter().position(|&one| one == used);
    match (tree.kind(parent), position) {
        (Kind::Field(_) | Kind::Index | Kind::For { .. }, _) if is_first => Sign::Collection,
        (Kind::Call(call), _) if call.is_native => match call.name.as_str() {
            "-" | "*" | "/" | "%" | "<" | "<=" | ">" | ">=" | ".." => Sign::Number,
            name if is_first && takes_collection(name, tree.children(parent).len()) => {
                Sign::Collection
            }
            _ => Sign::None,
        },
        (Kind::Call(call), Some(index)) => match call.callee {
            Some(callee) => Sign::PassedTo(tree.functions[callee].parameters[index]),
            None if is_grids(reach, parent) => Sign::None,
            None => Sign::Collection,
        },
        (Kind::Call(call), None) if call.callee.is_some() => Sign::Collection,
        _ => Sign::None,
    }
}

/// The parameters that are only read, and that look like arrays or maps. Lending a number would
/// cost more than copying it.
pub(super) fn borrowed_parameters(reach: &Reach, is_open: bool) -> HashSet<VariableId> {
    let tree = reach.tree;
    let mut borrowed = HashSet::new();
    if tree.shares_scopes {
        return borrowed;
    }
    let mut passed_on = Vec::new();
    for &id in tree
        .named_functions(0)
        .filter(|function| is_open || !function.calls.is_empty())
        .flat_map(|function| &function.parameters)
    {
        let parameter = &tree.variables[id];
        let signs: Vec<Sign> = parameter
            .uses
            .iter()
            .map(|&used| sign_of(reach, used))
            .collect();
        let is_only_read =
            !parameter.is_shared && !parameter.uses.iter().any(|&used| reach.is_change(used));
        if !is_only_read || signs.iter().any(|sign| matches!(sign, Sign::Number)) {
            continue;
        }
        if signs.is_empty() || signs.iter().any(|sign| matches!(sign, Sign::Collection)) {
            borrowed.insert(id);
        }
        passed_on.extend(signs.iter().filter_map(|sign| match sign {
            Sign::PassedTo(next) => Some((id, *next)),
            _ => None,
        }));
    }
    let mut waiting = Vec::from_iter(borrowed.iter().copied());
    passed_on.sort_by_key(|&(_, next)| next);
    while let Some(next) = waiting.pop() {
        let start = passed_on.partition_point(|&(_, other)| other < next);
        for &(id, _) in passed_on[start..]
            .iter()
            .take_while(|&&(_, other)| other == next)
        {
            waiting.extend(borrowed.insert(id).then_some(id));
        }
    }
    borrowed
}

/// The steps from a variable to one of its parts, the first step first.
fn steps_to(tree: &Tree, part: NodeId) -> Vec<&Kind> {
    let inwards = std::iter::successors(Some(part), |&node| {
        matches!(tree.kind(node), Kind::Field(_) | Kind::Index).then(|| tree.child(node, 0))
    });
    let mut steps: Vec<&Kind> = inwards.map(|node| tree.kind(node)).collect();
    steps.reverse();
    steps.split_off(1)
}

fn may_overlap(tree: &Tree, a: NodeId, b: NodeId) -> bool {
    let differ =
        |steps: (&Kind, &Kind)| matches!(steps, (Kind::Field(a), Kind::Field(b)) if a != b);
    let mut steps = steps_to(tree, a).into_iter().zip(steps_to(tree, b));
    tree.kind(tree.root(a)) == tree.kind(tree.root(b)) && !steps.any(differ)
}

/// Whether the argument may be lent. If so, tells whether the loan is private.
fn privacy(reach: &Reach, call: NodeId, argument: NodeId) -> Option<bool> {
    let tree = reach.tree;
    let root = tree.root(argument);
    let is_whole = root == argument;
    let is_method = tree.call(call)?.style == Style::Method;
    let Some(id) = tree.variable(root) else {
        // The run lends it only if it is a constant.
        return (matches!(tree.kind(root), Kind::Qualified(..)) && is_whole && !is_method)
            .then_some(false);
    };
    let is_changed = |node: NodeId| {
        tree.variable(node) == Some(id) && reach.is_change(node)
            || reach.may_use(node, id, Use::Change)
    };
    if tree.subtree(call).any(is_changed) {
        return None;
    }
    let is_private = !reach.may_use(call, id, Use::Any);
    if is_method {
        // The receiver is locked during the call, so it must not be the same variable.
        let receiver = tree.root(tree.child(call, 0));
        let may_be_same = match tree.variable(receiver) {
            Some(other) => {
                let is_parameter = tree.function_of(call).parameters.contains(&other);
                other == id || is_parameter && tree.variables[id].is_shared
            }
            None => tree.variables[id].is_shared,
        };
        if may_be_same {
            return None;
        }
    }
    (is_private || is_whole).then_some(is_private)
}

pub(super) fn find_loans(reach: &Reach, borrowed: &HashSet<VariableId>, flow: &mut ValueFlow) {
    let tree = reach.tree;
    let can_tell = |node: NodeId| tree.native(node) == Some("is_shared");
    if tree.shares_scopes || tree.ids().any(can_tell) {
        return;
    }
    for node in tree
        .ids()
        .filter(|&node| tree.places[node].column < LAST_COLUMN)
    {
        let Some(call) = tree.call(node).filter(|call| !call.is_native) else {
            continue;
        };
        let is_method = call.style == Style::Method;
        let is_foreign = call.alias.is_some()
            || is_method
                && !tree.defines(0, &call.name)
                && reach.library.signatures(&call.name).is_empty()
                && !is_grids(reach, node);
        let given = arguments(tree, node);
        let mut lent: Vec<NodeId> = Vec::new();
        // A whole variable goes before its parts.
        let mut in_order: Vec<(usize, NodeId)> = given.iter().copied().enumerate().collect();
        in_order.sort_by_key(|&(_, argument)| tree.root(argument) != argument);
        for (index, argument) in in_order {
            let borrows = || {
                let is_own = call.callee.is_some_and(|callee| {
                    borrowed.contains(&tree.functions[callee].parameters[index])
                });
                is_own && flow.interface.borrows(&call.name, given.len(), index)
            };
            if (is_foreign || borrows())
                && !lent.iter().any(|&other| may_overlap(tree, argument, other))
                && let Some(is_private) = privacy(reach, node, argument)
            {
                lent.push(argument);
                flow.lends_parts |= tree.root(argument) != argument;
                flow.loans.insert(
                    (tree.places[node], index),
                    Loan {
                        is_private,
                        is_foreign,
                    },
                );
                let root = tree.variable(tree.root(argument));
                flow.cells
                    .extend(root.map(|id| tree.variables[id].name.clone()));
            }
        }
    }
}
