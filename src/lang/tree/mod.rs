//! A script and its imports as one flat tree, in which every name leads to what it names.
//!
//! A node comes after all of its children, so a node's subtree is a range of numbers.

mod nodes;

pub use super::syntax::{Literal, Name};
pub use nodes::{
    Call, FileId, Form, Function, FunctionId, Kind, NodeId, Origin, Style, Variable, VariableId,
};

use super::syntax::TokenList;
use crate::base::source::{Place, Source};
use std::{
    collections::{HashMap, HashSet},
    ops::{Range, RangeInclusive},
};

/// A node's ties to other nodes and to its text.
struct Node {
    children: Vec<NodeId>,
    parent: Option<NodeId>,
    first: NodeId,
    owner: FunctionId,
    tokens: Range<usize>,
}

pub struct File {
    pub source: Source,
    pub tokens: TokenList,
    /// Each `import`, with the name after its `as`.
    pub imports: Vec<(NodeId, Option<Name>)>,
    /// What each `import … as` names. `None` is a script that has not been read.
    pub aliases: HashMap<Name, Option<FileId>>,
    pub top_level: FunctionId,
}

#[derive(Default)]
pub struct Tree {
    pub files: Vec<File>,
    nodes: Vec<Node>,
    kinds: Vec<Kind>,
    /// For each node, where a message about it points: its name, its sign or its keyword.
    pub places: Vec<Place>,
    pub variables: Vec<Variable>,
    pub functions: Vec<Function>,
    /// The names that stand as values or in quotes. A function among them may be called unseen.
    pub mentioned: HashSet<Name>,
    /// Every field that is given a value somewhere. One may hold a closure, to call as a method.
    pub written_fields: HashSet<Name>,
    /// Some function is called as `bump!()`, so any variable may be read or changed unseen.
    pub shares_scopes: bool,
    /// The names that stand before such a `!`.
    pub called_in_callers_scope: HashSet<Name>,
}

impl Tree {
    pub(super) fn add(
        &mut self,
        kind: Kind,
        place: Place,
        tokens: Range<usize>,
        children: Vec<NodeId>,
        owner: FunctionId,
    ) -> NodeId {
        let id = self.nodes.len();
        for &child in &children {
            self.nodes[child].parent = Some(id);
        }
        let firsts = children.iter().map(|&child| self.first(child));
        let first = firsts.min().unwrap_or(id);
        self.kinds.push(kind);
        self.places.push(place);
        self.nodes.push(Node {
            children,
            parent: None,
            first,
            owner,
            tokens,
        });
        id
    }

    pub(super) fn call_mut(&mut self, node: NodeId) -> Option<&mut Call> {
        match &mut self.kinds[node] {
            Kind::Call(call) => Some(call),
            _ => None,
        }
    }

    pub fn ids(&self) -> std::ops::Range<NodeId> {
        0..self.nodes.len()
    }

    pub fn kind(&self, node: NodeId) -> &Kind {
        &self.kinds[node]
    }

    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[node].children
    }

    pub fn child(&self, node: NodeId, index: usize) -> NodeId {
        self.children(node)[index]
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node].parent
    }

    /// The first node of its subtree.
    pub fn first(&self, node: NodeId) -> NodeId {
        self.nodes[node].first
    }

    /// The function that it stands in.
    pub fn owner(&self, node: NodeId) -> FunctionId {
        self.nodes[node].owner
    }

    pub fn subtree(&self, node: NodeId) -> RangeInclusive<NodeId> {
        self.first(node)..=node
    }

    /// The nearest first.
    pub fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.parent(node), |&inner| self.parent(inner))
    }

    pub fn function_of(&self, node: NodeId) -> &Function {
        &self.functions[self.owner(node)]
    }

    pub fn file_of(&self, node: NodeId) -> FileId {
        self.function_of(node).file
    }

    /// The tokens of the node's file.
    pub fn tokens(&self, node: NodeId) -> &TokenList {
        &self.files[self.file_of(node)].tokens
    }

    /// Which of those tokens the node is made of. Brackets around the whole are not among them.
    pub fn token_range(&self, node: NodeId) -> Range<usize> {
        self.nodes[node].tokens.clone()
    }

    pub fn span(&self, node: NodeId) -> Range<Place> {
        self.tokens(node).span(&self.token_range(node))
    }

    /// The node as it is written, on one line.
    pub fn text(&self, node: NodeId) -> String {
        self.tokens(node).text(self.token_range(node))
    }

    /// The statements outside every function.
    pub fn top_level(&self, file: FileId) -> &[NodeId] {
        self.children(self.functions[self.files[file].top_level].body)
    }

    /// Whether it has nothing to do but declare, and so is meant to be imported.
    pub fn is_module(&self) -> bool {
        let declares =
            |&node: &NodeId| matches!(self.kind(node), Kind::Let(_) | Kind::Import | Kind::Export);
        !self.defines(0, "main") && self.top_level(0).iter().all(declares)
    }

    /// The functions that a file defines with `fn`, in its order.
    pub fn named_functions(&self, file: FileId) -> impl Iterator<Item = &Function> {
        let functions = self.functions.iter();
        functions.filter(move |function| function.file == file && function.form == Form::Named)
    }

    /// Such a function's free names are its caller's variables, and not the top level's.
    pub fn sees_callers_variables(&self, function: &str) -> bool {
        let called = &self.called_in_callers_scope;
        called.contains(function) || called.contains("call")
    }

    /// Whether the node lies in a function with a name, or in a closure inside one.
    pub fn is_in_named_function(&self, node: NodeId) -> bool {
        let outermost = self.ancestors(node).last().unwrap_or(node);
        self.function_of(outermost).form == Form::Named
    }

    pub fn uses_this(&self, function: &Function) -> bool {
        let mut nodes = self.subtree_without_closures(function.body);
        nodes.any(|node| *self.kind(node) == Kind::This)
    }

    pub fn defines(&self, file: FileId, name: &str) -> bool {
        self.named_functions(file)
            .any(|function| function.name == name)
    }

    pub fn parameter_names(&self, function: &Function) -> Vec<&str> {
        let name_of = |&id: &VariableId| self.variables[id].name.as_str();
        function.parameters.iter().map(name_of).collect()
    }

    /// How a call of the function is written: `area(w, h)`.
    pub fn usage(&self, function: &Function) -> String {
        let parameters = self.parameter_names(function).join(", ");
        format!("{}({parameters})", function.name)
    }

    /// A file's variables and constants that are made with `let` or `const`.
    pub fn declared_in(&self, file: FileId) -> impl Iterator<Item = &Variable> {
        self.variables.iter().filter(move |variable| {
            matches!(variable.origin, Origin::Let(_))
                && self.functions[variable.function].file == file
        })
    }

    /// The nodes of a subtree, without those of the closures in it.
    pub fn subtree_without_closures(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        self.subtree(node)
            .filter(move |&inner| self.owner(inner) == self.owner(node))
    }

    pub fn call(&self, node: NodeId) -> Option<&Call> {
        match self.kind(node) {
            Kind::Call(call) => Some(call),
            _ => None,
        }
    }

    /// The name of the operator, or of the function of Bomba or Rhai, that the node calls.
    pub fn native(&self, node: NodeId) -> Option<&str> {
        self.call(node)
            .filter(|call| call.is_native)
            .map(|call| call.name.as_str())
    }

    /// The sign and both sides.
    pub fn binary(&self, node: NodeId) -> Option<(&str, NodeId, NodeId)> {
        match (self.call(node)?, self.children(node)) {
            (call, &[left, right]) if call.style == Style::Operator => {
                Some((&call.name, left, right))
            }
            _ => None,
        }
    }

    pub fn comparison(&self, node: NodeId) -> Option<(&str, NodeId, NodeId)> {
        self.binary(node)
            .filter(|(sign, ..)| matches!(*sign, "==" | "!=" | "<" | "<=" | ">" | ">="))
    }

    pub fn literal(&self, node: NodeId) -> Option<&Literal> {
        match self.kind(node) {
            Kind::Literal(literal) => Some(literal),
            _ => None,
        }
    }

    pub fn text_literal(&self, node: NodeId) -> Option<&Name> {
        match self.literal(node)? {
            Literal::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn variable(&self, node: NodeId) -> Option<VariableId> {
        match self.kind(node) {
            Kind::Variable(variable) => Some(*variable),
            _ => None,
        }
    }

    pub fn is_loop(&self, node: NodeId) -> bool {
        matches!(
            self.kind(node),
            Kind::While | Kind::Do { .. } | Kind::For { .. }
        )
    }

    /// The loops that can bring the node round again, the nearest first.
    pub fn loops_around(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let is_in_function = |&outer: &NodeId| !matches!(self.kind(outer), Kind::Closure(_));
        self.ancestors(node)
            .take_while(is_in_function)
            .filter(move |&outer| {
                // A `for` works its items out once.
                let is_in_items =
                    matches!(self.kind(outer), Kind::For { .. }) && node <= self.child(outer, 0);
                self.is_loop(outer) && !is_in_items
            })
    }

    /// The `a` of `a.b[c]`.
    pub fn root(&self, mut node: NodeId) -> NodeId {
        while matches!(self.kind(node), Kind::Field(_) | Kind::Index) {
            node = self.child(node, 0);
        }
        node
    }

    /// The `a.b[c]` that starts with this `a`.
    pub fn whole_path(&self, mut node: NodeId) -> NodeId {
        while let Some(parent) = self.parent(node)
            && matches!(self.kind(parent), Kind::Field(_) | Kind::Index)
            && self.child(parent, 0) == node
        {
            node = parent;
        }
        node
    }

    /// Whether two expressions are written alike.
    pub fn are_alike(&self, a: NodeId, b: NodeId) -> bool {
        let mut pairs = self.subtree(a).zip(self.subtree(b));
        self.subtree(a).count() == self.subtree(b).count()
            && pairs.all(|(a, b)| self.kind(a) == self.kind(b))
    }
}
