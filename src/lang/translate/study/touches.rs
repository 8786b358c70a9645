//! What each part of a script reads and changes. It tells where the order of two operands matters,
//! and where an array must be copied.

use super::{Types, natives::CHANGING, script::Script, shapes::SHARED};
use crate::lang::{
    analysis::types::INT,
    tree::{Kind, Literal, NodeId, VariableId},
};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Store {
    Variable(VariableId),
    This,
    /// All of them as one, since any two may be the same.
    SharedValues,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Touches {
    /// It may read, print, draw, take a random number or jump away.
    pub acts: bool,
    /// It may meet one of Bomba's own errors, other than an overflow.
    pub may_fail: bool,
    pub reads: BTreeSet<Store>,
    pub writes: BTreeSet<Store>,
}

impl Touches {
    pub fn add(&mut self, other: &Self) {
        self.acts |= other.acts;
        self.may_fail |= other.may_fail;
        self.reads.extend(&other.reads);
        self.writes.extend(&other.writes);
    }

    pub fn is_pure(&self) -> bool {
        !self.acts && self.writes.is_empty()
    }

    pub fn is_changed_by(&self, other: &Self) -> bool {
        !self.reads.is_disjoint(&other.writes)
    }

    /// Whether it matters which of the two comes first.
    pub fn clashes_with(&self, other: &Self) -> bool {
        self.is_changed_by(other)
            || other.is_changed_by(self)
            || !self.writes.is_disjoint(&other.writes)
            || self.acts && !other.is_pure()
            || other.acts && !self.is_pure()
    }
}

pub struct Survey<'a> {
    script: &'a Script<'a>,
    /// For each node, without its children and the function that it calls.
    own: Vec<Touches>,
    /// For each function, as its callers see it.
    functions: Vec<Touches>,
    /// For each variable, the nodes that change it or a part of it.
    pub changes: Vec<Vec<NodeId>>,
    /// For each variable, whether some change is made inside the value that it holds.
    pub is_changed_inside: Vec<bool>,
    /// For each variable, whether a function other than its own uses it.
    pub is_global: Vec<bool>,
}

impl<'a> Survey<'a> {
    pub fn new(script: &'a Script<'a>, types: &Types) -> Self {
        let tree = script.tree;
        let mut survey = Self {
            script,
            own: vec![Touches::default(); tree.ids().len()],
            functions: vec![Touches::default(); tree.functions.len()],
            changes: vec![Vec::new(); tree.variables.len()],
            is_changed_inside: vec![false; tree.variables.len()],
            is_global: vec![false; tree.variables.len()],
        };
        for node in script.nodes() {
            survey.note(node, types);
        }
        survey.sum_up_functions();
        survey
    }

    /// The variable, the item or the field that the node changes.
    pub fn changed_place(&self, node: NodeId) -> Option<NodeId> {
        let script = self.script;
        let changes = match (script.tree.kind(node), script.callee(node)) {
            (Kind::Assign(_), _) => true,
            (_, Some(callee)) => script.is_method_call(node) && self.changes_this(callee),
            _ => script
                .native(node)
                .is_some_and(|name| CHANGING.contains(&name)),
        };
        changes.then(|| script.tree.child(node, 0))
    }

    pub fn changes_this(&self, function: usize) -> bool {
        self.script.facts.effects[function].changes_this
    }

    pub fn store_at(&self, node: NodeId) -> Option<Store> {
        match self.script.tree.kind(node) {
            Kind::This => Some(Store::This),
            _ => self.script.variable(node).map(Store::Variable),
        }
    }

    fn may_fail(&self, node: NodeId, types: &Types) -> bool {
        let tree = self.script.tree;
        let divides = matches!(tree.kind(node), Kind::Assign(Some("/" | "%")));
        match self.script.native(node).unwrap_or_default() {
            "parse_int" | "parse_float" | "pop" | "shift" | "remove" | "**" => true,
            name if divides || matches!(name, "/" | "%") => {
                let is_fixed = matches!(tree.literal(tree.child(node, 1)), Some(Literal::Int(1..)));
                let mut sides = tree.children(node).iter();
                sides.all(|&side| types.at(side).may_be(INT)) && !is_fixed
            }
            _ => *tree.kind(node) == Kind::Index,
        }
    }

    fn note(&mut self, node: NodeId, types: &Types) {
        let (script, tree) = (self.script, self.script.tree);
        let jumps = matches!(
            tree.kind(node),
            Kind::Throw | Kind::Return | Kind::Break | Kind::Continue
        );
        let acts = |name: &str| {
            script.facts.library.acts(name) || name.starts_with("random") || name == "exit"
        };
        let mut own = Touches {
            acts: jumps || script.native(node).is_some_and(acts),
            may_fail: self.may_fail(node, types),
            ..Touches::default()
        };
        own.reads.extend(self.store_at(node));
        // A plain array may have shared ones in it.
        let parts = types.with_all_parts(types.at(node));
        if parts.is_none_or(|parts| parts.iter().any(|part| part.may_be(SHARED))) {
            own.reads.insert(Store::SharedValues);
        }
        if let Some(variable) = script.variable(node) {
            self.is_global[variable] |= tree.variables[variable].function != tree.owner(node);
        }
        if let Some(place) = self.changed_place(node) {
            let root = tree.root(place);
            let is_replaced = *tree.kind(node) == Kind::Assign(None);
            let mut holders = std::iter::successors(Some(place), |&part| {
                (part != root).then(|| tree.child(part, 0))
            })
            .skip(usize::from(is_replaced));
            let is_own_method = script.callee(node).is_some();
            let has_shared_parts = || self.own[place].reads.contains(&Store::SharedValues);
            if holders.any(|holder| types.at(holder).may_be(SHARED))
                || is_own_method && has_shared_parts()
            {
                own.writes.insert(Store::SharedValues);
            }
            own.writes.extend(self.store_at(root));
            if let Some(variable) = script.variable(root) {
                self.changes[variable].push(node);
                self.is_changed_inside[variable] |= !(is_replaced && place == root);
            }
        }
        self.own[node] = own;
    }

    fn sum_up_functions(&mut self) {
        let tree = self.script.tree;
        loop {
            let mut has_grown = false;
            for id in (0..tree.functions.len()).filter(|&id| self.script.is_translated[id]) {
                let body = tree.functions[id].body;
                let mut touches = self.of(body);
                // A jump inside a function is nothing to its callers.
                touches.acts = tree
                    .subtree(body)
                    .any(|node| match self.script.callee(node) {
                        Some(callee) => self.functions[callee].acts,
                        None => self.own[node].acts && !Self::is_local_jump(tree.kind(node)),
                    });
                let is_seen = |store: &Store| match *store {
                    Store::Variable(variable) => self.is_global[variable],
                    Store::This => false,
                    Store::SharedValues => true,
                };
                touches.reads.retain(is_seen);
                touches.writes.retain(is_seen);
                has_grown |= touches != self.functions[id];
                self.functions[id] = touches;
            }
            if !has_grown {
                return;
            }
        }
    }

    fn is_local_jump(kind: &Kind) -> bool {
        matches!(kind, Kind::Return | Kind::Break | Kind::Continue)
    }

    /// What the node does once its children have been worked out.
    pub fn of_step(&self, node: NodeId) -> Touches {
        let mut touches = self.own[node].clone();
        if let Some(callee) = self.script.callee(node) {
            touches.add(&self.functions[callee]);
        }
        touches
    }

    pub fn of_function(&self, function: usize) -> &Touches {
        &self.functions[function]
    }

    pub fn of(&self, node: NodeId) -> Touches {
        let mut touches = Touches::default();
        for inner in self.script.tree.subtree(node) {
            touches.add(&self.of_step(inner));
        }
        touches
    }
}
