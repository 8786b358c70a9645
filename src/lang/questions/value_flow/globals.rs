//! The top-level variables and constants that functions or importers use.

use super::Setting;
use crate::lang::{
    analysis::call_graph::CallGraph,
    library::Library,
    tree::{Name, Origin, Tree, Variable},
};
use std::collections::HashMap;

#[derive(Clone, Copy)]
pub struct Global {
    pub is_constant: bool,
    /// A function that uses it may be called before its `let` has run.
    pub may_be_early: bool,
    /// A function has its name too, so only `global::` and importers reach it.
    pub is_hidden: bool,
}

pub(super) fn find(
    tree: &Tree,
    library: &'static dyn Library,
    setting: Setting,
) -> HashMap<Name, Global> {
    let is_wanted = |variable: &Variable| match setting.is_in_match {
        // The match looks into all of an import's constants, for any that could change.
        true => variable.is_constant && (variable.is_shared || setting.is_open),
        false => variable.is_shared,
    };
    let mut by_name: HashMap<&Name, Vec<&Variable>> = HashMap::new();
    for variable in tree.variables.iter().filter(|one| one.is_top_level) {
        by_name.entry(&variable.name).or_default().push(variable);
    }
    by_name.retain(|_, declared| {
        declared.last().is_some_and(|last| is_wanted(last))
            || !setting.is_in_match && declared.iter().any(|one| one.is_exported)
    });
    if by_name.is_empty() {
        return HashMap::new();
    }
    // No other file can call into this one while its top level runs.
    let graph = CallGraph::new(tree, library, false);
    let top_level = tree.functions[tree.files[0].top_level].body;
    let calls: Vec<usize> = tree
        .subtree_without_closures(top_level)
        .filter(|&node| !graph.targets(node).is_empty())
        .collect();
    let global = |declared: &[&Variable]| {
        let uses = declared.iter().flat_map(|variable| &variable.uses);
        let users = uses.map(|&node| tree.owner(node));
        let may_be_early = match declared[0].origin {
            Origin::Let(made) if calls.first().is_some_and(|&first| first < made) => {
                let leading = graph.leading_to(users);
                let mut earlier = calls.iter().take_while(|&&call| call < made);
                earlier.any(|&call| graph.calls_into(call, &leading))
            }
            _ => false,
        };
        Global {
            is_constant: declared.iter().all(|variable| match variable.origin {
                Origin::Let(_) => variable.is_constant,
                _ => setting.outer_constants.contains(&variable.name),
            }),
            may_be_early,
            is_hidden: tree.defines(0, &declared[0].name),
        }
    };
    by_name
        .into_iter()
        .map(|(name, declared)| (name.clone(), global(&declared)))
        .collect()
}
