//! Which functions of a script a call may run, directly or through others.

use crate::lang::{
    library::{Library, entries, takes_callback},
    tree::{Form, FunctionId, Kind, NodeId, Style, Tree},
};
use std::collections::HashMap;

/// For each function, whether something holds of it. The last entry is for unknown code.
pub type FunctionSet = Vec<bool>;

pub struct CallGraph {
    /// Stands for any code that cannot be seen: another file's, or a function kept in a variable.
    pub unknown: FunctionId,
    /// What each call of a script's code runs first. Other calls are left out.
    targets: HashMap<NodeId, Vec<FunctionId>>,
    callers: Vec<Vec<FunctionId>>,
}

/// Whether it is a closure that one of Rhai's functions calls at once, and does not keep.
fn is_callback(tree: &Tree, closure: NodeId) -> bool {
    tree.parent(closure).is_some_and(|call| {
        let name = tree.native(call).unwrap_or_default();
        takes_callback(name, tree.children(call).len())
    })
}

fn targets_of(
    tree: &Tree,
    library: &'static dyn Library,
    node: NodeId,
    unknown: FunctionId,
) -> Vec<FunctionId> {
    let Some(call) = tree.call(node) else {
        return Vec::new();
    };
    let arguments = tree.children(node);
    let mut targets = Vec::from_iter(call.callee);
    let is_usual_method = || {
        let is_ours = library
            .function(&call.name)
            .is_some_and(|one| one.is_method);
        is_ours || !entries(&call.name).is_empty()
    };
    let is_method = call.style == Style::Method;
    let is_on_grid = || {
        library
            .grid_method(&call.name)
            .is_some_and(|method| method.takes(arguments.len()))
    };
    let is_unknown = match call.callee {
        _ if is_method && tree.written_fields.contains(&call.name) => true,
        Some(_) => is_method && tree.mentioned.contains(&call.name),
        None if call.is_native => call.name == "call" || is_method && !is_usual_method(),
        None => call.alias.is_some() || !tree.files[0].imports.is_empty() || !is_on_grid(),
    };
    targets.extend(is_unknown.then_some(unknown));
    if call.is_native && takes_callback(&call.name, arguments.len()) {
        for &argument in &arguments[1..] {
            match tree.kind(argument) {
                Kind::Closure(closure) => targets.push(*closure),
                Kind::Literal(_) | Kind::Array => {}
                _ => targets.push(unknown),
            }
        }
    }
    targets
}

impl CallGraph {
    /// `is_open` tells that other files can call any of its functions.
    pub fn new(tree: &Tree, library: &'static dyn Library, is_open: bool) -> Self {
        let unknown = tree.functions.len();
        let mut callers = vec![Vec::new(); unknown + 1];
        let mut targets = HashMap::new();
        for node in tree.ids() {
            let called = targets_of(tree, library, node, unknown);
            for &callee in &called {
                callers[callee].push(tree.owner(node));
            }
            if !called.is_empty() {
                targets.insert(node, called);
            }
        }
        let has_imports = !tree.files[0].imports.is_empty();
        for (id, function) in tree.functions.iter().enumerate() {
            let is_reachable = match function.form {
                Form::TopLevel => false,
                Form::Named => {
                    is_open
                        || tree.mentioned.contains(&function.name)
                        || has_imports && tree.uses_this(function)
                }
                Form::Closure => !tree
                    .parent(function.body)
                    .is_some_and(|closure| is_callback(tree, closure)),
            };
            callers[id].extend(is_reachable.then_some(unknown));
        }
        Self {
            unknown,
            targets,
            callers,
        }
    }

    pub fn targets(&self, node: NodeId) -> &[FunctionId] {
        self.targets.get(&node).map_or(&[], Vec::as_slice)
    }

    /// These functions, and all that may lead to them.
    pub fn leading_to(&self, functions: impl IntoIterator<Item = FunctionId>) -> FunctionSet {
        let mut found = vec![false; self.callers.len()];
        let mut waiting = Vec::from_iter(functions);
        while let Some(function) = waiting.pop() {
            if !std::mem::replace(&mut found[function], true) {
                waiting.extend(&self.callers[function]);
            }
        }
        found
    }

    /// Whether the node is a call that may run one of these.
    pub fn calls_into(&self, node: NodeId, functions: &FunctionSet) -> bool {
        self.targets(node).iter().any(|&callee| functions[callee])
    }

    /// The functions whose calls may nest to any depth.
    pub fn unbounded(&self) -> FunctionSet {
        let mut open_calls = vec![0_usize; self.callers.len()];
        for &caller in self.callers.iter().flatten() {
            open_calls[caller] += 1;
        }
        open_calls[self.unknown] += 1;
        let mut bounded: Vec<FunctionId> = (0..self.unknown)
            .filter(|&id| open_calls[id] == 0)
            .collect();
        while let Some(function) = bounded.pop() {
            for &caller in &self.callers[function] {
                open_calls[caller] -= 1;
                bounded.extend((open_calls[caller] == 0).then_some(caller));
            }
        }
        open_calls.into_iter().map(|count| count > 0).collect()
    }
}
