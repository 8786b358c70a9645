//! What each function does besides giving a value.

use crate::lang::{
    library::Library,
    tree::{Kind, NodeId, Tree},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effects {
    /// It may print, draw, fail on purpose, or change something outside itself other than `this`.
    pub acts: bool,
    /// It may end the script or throw, and so is a way out of a loop.
    pub may_leave: bool,
    pub changes_this: bool,
}

/// What the node itself does, apart from its children and the script's functions.
pub fn of_node(tree: &Tree, library: &'static dyn Library, node: NodeId) -> Effects {
    let (acts, may_leave) = match tree.kind(node) {
        Kind::Throw | Kind::Import => (true, true),
        Kind::Call(call) if call.callee.is_some() => (false, false),
        Kind::Call(call) if !call.is_native || call.name == "call" => (true, true),
        Kind::Call(call) if tree.written_fields.contains(&call.name) => (true, true),
        Kind::Call(call) => {
            let name = library.main_name(&call.name);
            (
                library.acts(name),
                matches!(name, "halt" | "exit" | "assert" | "assert_eq"),
            )
        }
        _ => (false, false),
    };
    Effects {
        acts,
        may_leave,
        changes_this: false,
    }
}

/// `is_changed` tells whether the variable or the `this` at a node may be changed there,
/// and `is_shared_change` whether that may reach a shared value.
pub fn of_functions(
    tree: &Tree,
    library: &'static dyn Library,
    is_changed: impl Fn(NodeId) -> bool,
    is_shared_change: impl Fn(NodeId) -> bool,
) -> Vec<Effects> {
    let mut all = vec![Effects::default(); tree.functions.len()];
    for node in tree.ids() {
        let function = tree.owner(node);
        let own = of_node(tree, library, node);
        let is_captured = |variable: usize| tree.variables[variable].function != function;
        all[function].acts |=
            own.acts || (tree.variable(node).is_some_and(is_captured) && is_changed(node));
        all[function].acts |= tree.variable(node).is_some() && is_shared_change(node);
        all[function].may_leave |= own.may_leave;
        all[function].changes_this |= *tree.kind(node) == Kind::This && is_changed(node);
    }
    // A caller does what its callee does, and a function what its closures do.
    let mut waiting: Vec<usize> = (0..all.len()).collect();
    while let Some(callee) = waiting.pop() {
        let function = &tree.functions[callee];
        for site in function
            .calls
            .iter()
            .copied()
            .chain(tree.parent(function.body))
        {
            let caller = tree.owner(site);
            let before = all[caller];
            all[caller].acts |= all[callee].acts;
            all[caller].may_leave |= all[callee].may_leave;
            if all[caller] != before {
                waiting.push(caller);
            }
        }
    }
    all
}
