//! What a hook reads of its first argument, and what it can change in `this`. A match makes only
//! the fields that are read, and takes back only those that may have changed.

use crate::lang::{
    library::changes_first_argument,
    tree::{Call, Function, Kind, Name, NodeId, Style, Tree},
};
use std::collections::{BTreeSet, HashSet};

/// Rhai's methods that never change their value, and call nothing that could.
const READING_METHODS: [&str; 7] = [
    "len", "is_empty", "get", "contains", "keys", "values", "type_of",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Access {
    /// At most these fields.
    Fields(BTreeSet<Name>),
    Anything,
}

/// A call such as `helper!()` sees its caller's variables and its `this`.
fn lends_scope(tree: &Tree, function: &Function) -> bool {
    let mut calls = tree
        .subtree(function.body)
        .filter_map(|node| tree.call(node));
    calls.any(|call| call.style == Style::SharedScope || call.name == "is_def_var")
}

/// What a function reads of its first parameter.
pub fn reads(tree: &Tree, function: &Function) -> Access {
    let parameter = function.parameters.first();
    let uses = parameter.map_or(&[][..], |&id| &tree.variables[id].uses);
    let field_of = |&used: &NodeId| match tree.kind(tree.parent(used)?) {
        Kind::Field(name) => Some(name.clone()),
        _ => None,
    };
    let fields: Option<BTreeSet<Name>> = uses.iter().map(field_of).collect();
    fields
        .filter(|_| !lends_scope(tree, function))
        .map_or(Access::Anything, Access::Fields)
}

/// What the functions of this name can change in `this`.
pub fn writes(tree: &Tree, name: &str, parameters: usize) -> Access {
    let mut search = Search {
        tree,
        fields: BTreeSet::new(),
        visited: HashSet::new(),
    };
    match search.functions(name, parameters) {
        Some(()) => Access::Fields(search.fields),
        None => Access::Anything,
    }
}

/// Its steps give `None` once anything may be changed.
struct Search<'a> {
    tree: &'a Tree,
    fields: BTreeSet<Name>,
    /// The script's functions that get the same `this`, as `this.step()` does.
    visited: HashSet<(&'a str, usize)>,
}

impl<'a> Search<'a> {
    fn functions(&mut self, name: &'a str, parameters: usize) -> Option<()> {
        let tree = self.tree;
        if !self.visited.insert((name, parameters)) {
            return Some(());
        }
        let mut functions = tree
            .named_functions(0)
            .filter(|function| function.name == name && function.parameters.len() == parameters)
            .peekable();
        functions.peek()?;
        for function in functions {
            // A method for one type may not be the one that is called.
            if function.this_type.is_some() || lends_scope(tree, function) {
                return None;
            }
            tree.subtree_without_closures(function.body)
                .filter(|&node| *tree.kind(node) == Kind::This)
                .try_for_each(|this| self.use_of(this))?;
        }
        Some(())
    }

    fn only_reads(&self, call: &Call) -> bool {
        READING_METHODS.contains(&call.name.as_str()) && !self.tree.defines(0, &call.name)
    }

    /// Whether `outer` may change its first child.
    fn changes_first_child(&self, outer: NodeId) -> bool {
        match self.tree.kind(outer) {
            Kind::Assign(_) => true,
            Kind::Call(call) if call.style == Style::Method => !self.only_reads(call),
            Kind::Call(call) => changes_first_argument(&call.name, self.tree.children(outer).len()),
            _ => false,
        }
    }

    fn use_of(&mut self, this: NodeId) -> Option<()> {
        let tree = self.tree;
        let first_step = tree.parent(this)?;
        // The nodes of `this.a[i].sort()`, each of which starts with the one before.
        let mut steps = std::iter::successors(Some(this), |&inner| {
            let is_step = inner == this || is_step(tree, inner);
            let outer = tree.parent(inner).filter(|_| is_step)?;
            (tree.child(outer, 0) == inner).then_some(outer)
        });
        let is_changed = steps.any(|step| self.changes_first_child(step));
        match tree.kind(first_step) {
            Kind::Call(call) if self.only_reads(call) && !is_changed => Some(()),
            _ if tree.child(first_step, 0) != this || !is_step(tree, first_step) => None,
            _ if !is_changed => Some(()),
            Kind::Field(name) => {
                self.fields.insert(name.clone());
                Some(())
            }
            Kind::Call(call) => self.functions(&call.name, tree.children(first_step).len() - 1),
            _ => None,
        }
    }
}

/// A field, an index or a method.
fn is_step(tree: &Tree, node: NodeId) -> bool {
    match tree.kind(node) {
        Kind::Field(_) | Kind::Index => true,
        Kind::Call(call) => call.style == Style::Method,
        _ => false,
    }
}
