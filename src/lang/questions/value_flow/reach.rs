//! Which variables a call may read or change.

use crate::lang::{
    analysis::call_graph::{CallGraph, FunctionSet},
    library::{Library, changes_first_argument, entries, takes_collection},
    tree::{Kind, NodeId, Style, Tree, VariableId},
};
use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Use {
    Any,
    Change,
}

pub struct Reach<'a> {
    pub tree: &'a Tree,
    pub library: &'static dyn Library,
    pub graph: CallGraph,
    /// The functions that may use some variable that is not their own.
    outgoing: FunctionSet,
    /// The functions that may change their `this`.
    changing_this: FunctionSet,
    /// The functions during which the console may use any variable of the top level.
    waiting: FunctionSet,
    users: RefCell<HashMap<(VariableId, Use), FunctionSet>>,
}

impl<'a> Reach<'a> {
    pub fn new(tree: &'a Tree, library: &'static dyn Library, is_open: bool) -> Self {
        let graph = CallGraph::new(tree, library, is_open);
        let is_foreign = |&node: &NodeId| match *tree.kind(node) {
            Kind::Variable(id) => tree.variables[id].function != tree.owner(node),
            Kind::Qualified(..) => true,
            _ => false,
        };
        let users = tree.ids().filter(is_foreign).map(|node| tree.owner(node));
        let outgoing = graph.leading_to(users.chain([graph.unknown]));
        let mut reach = Self {
            tree,
            library,
            changing_this: vec![false; outgoing.len()],
            waiting: vec![false; outgoing.len()],
            graph,
            outgoing,
            users: RefCell::default(),
        };
        let this_nodes = || tree.ids().filter(|&node| *tree.kind(node) == Kind::This);
        // A method that calls another on its `this` is taken to change it, which spares a search.
        let passes_on = |node: NodeId| {
            reach
                .method_on(node)
                .is_some_and(|call| tree.native(call).is_none())
        };
        let changing: Vec<NodeId> = this_nodes()
            .filter(|&node| passes_on(node) || reach.is_change(node))
            .collect();
        for node in changing {
            reach.changing_this[tree.owner(node)] = true;
        }
        reach
    }

    pub fn note_waiting(&mut self) {
        let tree = self.tree;
        let waits = |&node: &NodeId| {
            tree.native(node)
                .is_some_and(|name| self.library.waits(name))
        };
        let own = tree.ids().filter(waits).map(|node| tree.owner(node));
        let imported = (!tree.files[0].imports.is_empty()).then_some(self.graph.unknown);
        self.waiting = self.graph.leading_to(own.chain(imported));
    }

    /// The call that works on the variable at this node, or on a part of it, and not on a copy.
    pub fn method_on(&self, used: NodeId) -> Option<NodeId> {
        let path = self.tree.whole_path(used);
        let call = self.tree.parent(path)?;
        self.receiver(call)
            .is_some_and(|first| first == path)
            .then_some(call)
    }

    /// The pass turns `push(list, 1)` and `len(list)` into methods.
    fn receiver(&self, node: NodeId) -> Option<NodeId> {
        let call = self.tree.call(node)?;
        let arguments = self.tree.children(node);
        let is_like_method = call.is_native
            && (changes_first_argument(&call.name, arguments.len())
                || takes_collection(&call.name, arguments.len()));
        arguments
            .first()
            .copied()
            .filter(|_| call.style == Style::Method || is_like_method)
    }

    /// Whether the variable, or the `this`, at this node may be changed there.
    pub fn is_change(&self, used: NodeId) -> bool {
        let tree = self.tree;
        let Some(node) = self.method_on(used) else {
            let path = tree.whole_path(used);
            let is_target = |parent: NodeId| {
                matches!(tree.kind(parent), Kind::Assign(_)) && tree.child(parent, 0) == path
            };
            return tree.parent(path).is_some_and(is_target);
        };
        let Some(call) = tree.call(node) else {
            return true;
        };
        let targets = self.graph.targets(node);
        let arguments = tree.children(node).len();
        let is_known_method =
            !entries(&call.name).is_empty() && !tree.written_fields.contains(&call.name);
        if call.is_native && is_known_method && call.name != "call" {
            // `list.map(|| this += 1)` changes the list too.
            let may_change_items = |&id: &usize| {
                tree.functions
                    .get(id)
                    .is_some_and(|closure| tree.uses_this(closure))
            };
            return changes_first_argument(&call.name, arguments)
                || targets.iter().any(may_change_items);
        }
        // While a reentrant method runs, its receiver is set apart, which counts as a change.
        targets
            .iter()
            .any(|&id| self.outgoing[id] || self.changing_this[id])
    }

    /// Whether a call may use a variable in this way, apart from its arguments.
    pub fn may_use(&self, call: NodeId, variable: VariableId, how: Use) -> bool {
        let tree = self.tree;
        let declared = &tree.variables[variable];
        if !declared.is_shared || self.graph.targets(call).is_empty() {
            return false;
        }
        let mut known = self.users.borrow_mut();
        let users = known.entry((variable, how)).or_insert_with(|| {
            let last = declared
                .last_namesake
                .map(|last| &tree.variables[last].uses);
            let uses = declared.uses.iter().chain(last.into_iter().flatten());
            let users = uses
                .filter(|&&node| tree.owner(node) != declared.function)
                .filter(|&&node| how == Use::Any || self.is_change(node))
                .map(|&node| tree.owner(node));
            let is_importers = declared.is_exported && (how == Use::Any || !declared.is_constant);
            self.graph
                .leading_to(users.chain(is_importers.then_some(self.graph.unknown)))
        });
        self.graph.calls_into(call, users)
    }

    pub fn may_use_any_cell(&self, call: NodeId) -> bool {
        self.graph.calls_into(call, &self.outgoing)
    }

    /// The `g` of `g.shots.filter(f).map(h)`, if this method of that chain may use `g` itself.
    pub fn reentered_root(&self, call: NodeId, borrowed: &HashSet<VariableId>) -> Option<NodeId> {
        let tree = self.tree;
        let mut root = tree.root(self.receiver(call)?);
        while tree
            .call(root)
            .is_some_and(|inner| inner.style == Style::Method)
        {
            root = tree.root(tree.child(root, 0));
        }
        // A main loop may be a method, as in `game.run()`.
        let is_main_loop =
            self.receiver(call) == Some(root) && self.graph.calls_into(call, &self.waiting);
        let is_reentered = match *tree.kind(root) {
            Kind::Variable(id) if is_main_loop && tree.variables[id].is_top_level => true,
            Kind::This if is_main_loop => true,
            Kind::Variable(id) if !borrowed.contains(&id) => self.may_use(call, id, Use::Any),
            // These may be any variable under another name.
            Kind::Variable(_) | Kind::This | Kind::Qualified(..) => self.may_use_any_cell(call),
            _ => false,
        };
        is_reentered.then_some(root)
    }
}
