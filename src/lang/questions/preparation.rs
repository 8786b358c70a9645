//! What must run of a script's top level before one of its functions is called on its own, as a
//! task's test does. The rest may ask for input that the test does not have.

use super::value_flow::reach::{Reach, Use};
use crate::{
    base::source::{Place, Source},
    lang::{
        analysis::link_alone,
        library::{Library, Purpose},
        tree::{Kind, NodeId, VariableId},
    },
};
use std::{collections::HashSet, ops::Range};

/// The statements that need no input: the constants, the variables that functions use, and what
/// fills those variables without printing.
pub fn preparation(source: &Source, library: &'static dyn Library) -> Vec<Range<Place>> {
    let tree = &link_alone(source, library, &[]);
    let reach = Reach::new(tree, library, false);
    let is_reading = |node: NodeId| {
        tree.native(node)
            .is_some_and(|name| name.to_ascii_lowercase().starts_with("read"))
    };
    let is_talking = |node: NodeId| {
        tree.native(node)
            .is_some_and(|name| library.purpose(name) == Purpose::InOut)
    };
    let leading_to = |does: &dyn Fn(NodeId) -> bool| {
        reach.graph.leading_to(
            tree.ids()
                .filter(|&node| does(node))
                .map(|node| tree.owner(node)),
        )
    };
    let (readers, talkers) = (leading_to(&is_reading), leading_to(&is_talking));
    let has_globals = tree
        .variables
        .iter()
        .any(|one| one.is_top_level && one.is_shared && !one.is_constant);

    let mut made: HashSet<VariableId> = HashSet::new();
    let mut wanted = Vec::new();
    for &statement in tree.top_level(0) {
        let needs_more = |node: NodeId| {
            let is_missing =
                |id: VariableId| tree.variables[id].is_top_level && !made.contains(&id);
            tree.variable(node).is_some_and(is_missing)
                || is_reading(node)
                || reach.graph.calls_into(node, &readers)
        };
        let talks = || {
            tree.subtree(statement)
                .any(|node| is_talking(node) || reach.graph.calls_into(node, &talkers))
        };
        let fills_variable = |node: NodeId| {
            tree.variable(node).is_some_and(|id| made.contains(&id)) && reach.is_change(node)
                || made.iter().any(|&id| reach.may_use(node, id, Use::Change))
        };
        let is_wanted = match *tree.kind(statement) {
            Kind::Let(id) => {
                let variable = &tree.variables[id];
                // A plain variable may be only a part of a global's value, as a size is.
                let is_simple = || {
                    tree.subtree(statement)
                        .all(|node| reach.graph.targets(node).is_empty())
                        && !talks()
                };
                variable.is_constant || variable.is_shared || has_globals && is_simple()
            }
            _ => has_globals && tree.subtree(statement).any(fills_variable) && !talks(),
        };
        if is_wanted && !tree.subtree(statement).any(needs_more) {
            wanted.push(tree.span(statement));
            if let Kind::Let(id) = *tree.kind(statement) {
                made.insert(id);
            }
        }
    }
    wanted
}
