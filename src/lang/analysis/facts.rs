//! The questions that the families of mistakes ask about a script.

use super::{
    effects::{self, Effects},
    infer::Types,
    types::{NOTHING, Type, UNKNOWN},
};
use crate::{
    base::text,
    lang::{
        explain::unknown_names::KnownNames,
        library::{Entry, Library, ScriptKind, entries},
        tree::{Form, Kind, Literal, NodeId, Origin, Style, Tree, VariableId},
    },
};

/// Who runs the script, which decides what is called and what is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A file that is looked at. It may be a program, or meant to be imported.
    File,
    /// A file that is about to run as a program.
    Program,
    ConsoleEntry,
    InMatch(ScriptKind),
}

/// What becomes of a node's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Dropped,
    /// It is what its function gives.
    Returned,
    /// By this node.
    Taken(NodeId),
}

pub struct Facts {
    pub tree: Tree,
    pub types: Types,
    pub role: Role,
    pub library: &'static dyn Library,
    /// For each function.
    pub effects: Vec<Effects>,
    /// For each variable, the nodes that may change it.
    pub changes: Vec<Vec<NodeId>>,
    /// A value that cannot be followed may be a shared one: the script has some, or it has
    /// functions for callers that cannot be seen.
    expects_shared_values: bool,
}

impl Facts {
    pub fn new(tree: Tree, types: Types, library: &'static dyn Library, role: Role) -> Self {
        let mut facts = Self {
            expects_shared_values: role == Role::ConsoleEntry
                || role == Role::File && tree.is_module()
                || tree.ids().any(|node| tree.native(node) == Some("share")),
            tree,
            types,
            role,
            library,
            effects: Vec::new(),
            changes: Vec::new(),
        };
        let mut changes = vec![Vec::new(); facts.tree.variables.len()];
        for node in facts.tree.ids() {
            if let Some(variable) = facts.tree.variable(node) {
                changes[variable].extend(facts.possible_change(node));
            }
        }
        facts.changes = changes;
        let changes_something = |node| facts.possible_change(node).is_some();
        facts.effects = effects::of_functions(&facts.tree, library, changes_something, |node| {
            facts.changes_shared_value(node)
        });
        facts
    }

    pub fn known_names(&self) -> KnownNames<'_> {
        KnownNames {
            tree: &self.tree,
            library: self.library,
        }
    }

    pub fn type_of(&self, node: NodeId) -> Type {
        self.types.of(node)
    }

    pub fn may_be_shared(&self, node: NodeId) -> bool {
        let value = self.type_of(node);
        value.is_shared || self.expects_shared_values && value.may_be(UNKNOWN)
    }

    /// Whether the variable at this node is changed in a part that others may hold too.
    pub fn changes_shared_value(&self, used: NodeId) -> bool {
        let Some(change) = self.possible_change(used) else {
            return false;
        };
        let target = self.tree.child(change, 0);
        let is_replaced = *self.tree.kind(change) == Kind::Assign(None);
        let mut path = std::iter::once(used)
            .chain(self.tree.ancestors(used))
            .take_while(|&node| node != change);
        let is_number = matches!(self.tree.kind(change), Kind::Assign(Some(sign)) if *sign != "+");
        path.any(|node| !(node == target && (is_replaced || is_number)) && self.may_be_shared(node))
    }

    pub fn name_of(&self, variable: VariableId) -> &str {
        &self.tree.variables[variable].name
    }

    /// The entries of Rhai's library that the call could mean.
    pub fn entries(&self, call: NodeId) -> impl Iterator<Item = &'static Entry> {
        let arguments = self.tree.children(call);
        let first = arguments.first().map(|&first| self.type_of(first));
        let name = self.tree.native(call).unwrap_or_default();
        let suits = move |entry: &&Entry| {
            first.is_none_or(|first| first.kinds == 0 || first.suits(entry.receiver))
        };
        entries(name)
            .iter()
            .filter(move |entry| entry.takes(arguments.len()))
            .filter(suits)
    }

    /// The assignment or the call that may change the variable, or the `this`, at this node.
    pub fn possible_change(&self, used: NodeId) -> Option<NodeId> {
        let path = self.tree.whole_path(used);
        let taker = self
            .tree
            .parent(path)
            .filter(|&taker| self.tree.child(taker, 0) == path)?;
        let may_change = match self.tree.kind(taker) {
            Kind::Assign(_) => true,
            Kind::Call(call) if call.style == Style::Method => {
                let may_be_closure =
                    call.name == "call" || self.tree.written_fields.contains(&call.name);
                !call.is_native || may_be_closure || self.entries(taker).any(|entry| entry.changes)
            }
            // `push(list, 1)` is `list.push(1)`.
            Kind::Call(_) => self.entries(taker).any(|entry| entry.changes),
            _ => false,
        };
        may_change.then_some(taker)
    }

    /// Whether a possible change does nothing but change its target.
    pub fn is_only_change(&self, change: NodeId) -> bool {
        let Some(call) = self.tree.call(change) else {
            return true;
        };
        if matches!(self.fate(change), Fate::Taken(_)) {
            return false;
        }
        let result = self.type_of(change);
        if self.fate(change) == Fate::Returned && !result.is(NOTHING) {
            return false;
        }
        match call.callee {
            Some(callee) => self.effects[callee].changes_this && !self.effects[callee].acts,
            None => {
                let mut entries = self.entries(change).peekable();
                let is_sure = entries.peek().is_some() && entries.all(|entry| entry.changes);
                is_sure
                    && !self.tree.written_fields.contains(&call.name)
                    && !self.has_acting_closure(change)
            }
        }
    }

    /// Whether a function that is handed to the call may do more than give a value.
    pub fn has_acting_closure(&self, call: NodeId) -> bool {
        self.tree
            .children(call)
            .iter()
            .skip(1)
            .any(|&argument| match *self.tree.kind(argument) {
                Kind::Closure(closure) => {
                    self.effects[closure].acts
                        || (self.effects[closure].changes_this
                            && self.tree.native(call) != Some("for_each"))
                }
                _ => self
                    .tree
                    .native(call)
                    .is_some_and(|name| super::infer::WITH_ITEMS.contains(&name)),
            })
    }

    pub fn fate(&self, node: NodeId) -> Fate {
        let tree = &self.tree;
        let function = tree.function_of(node);
        if function.body == node {
            let is_main = function.name == "main" && function.calls.is_empty();
            return match function.form {
                Form::TopLevel if self.role != Role::ConsoleEntry => Fate::Dropped,
                _ if is_main => Fate::Dropped,
                _ => Fate::Returned,
            };
        }
        let Some(parent) = tree.parent(node) else {
            return Fate::Dropped;
        };
        let children = tree.children(parent);
        let is_first = children[0] == node;
        match tree.kind(parent) {
            Kind::Block if children.last() == Some(&node) => self.fate(parent),
            Kind::Block => Fate::Dropped,
            Kind::If | Kind::Try if !is_first || *tree.kind(parent) == Kind::Try => {
                self.fate(parent)
            }
            Kind::Switch { .. } if !is_first && *tree.kind(node) == Kind::Block => {
                self.fate(parent)
            }
            Kind::While | Kind::For { .. } if !is_first => Fate::Dropped,
            Kind::Do { .. } if is_first => Fate::Dropped,
            Kind::Return => Fate::Returned,
            _ => Fate::Taken(parent),
        }
    }

    /// Whether the script asks if this value is `()`, and so expects that it may be.
    pub fn is_tested_for_nothing(&self, node: NodeId) -> bool {
        let Fate::Taken(taker) = self.fate(node) else {
            return false;
        };
        let has_nothing = |&side: &NodeId| self.tree.literal(side) == Some(&Literal::Nothing);
        match *self.tree.kind(taker) {
            Kind::Coalesce | Kind::Switch { .. } => true,
            Kind::Call(_) => {
                self.tree.children(taker).iter().any(has_nothing)
                    || matches!(self.tree.native(taker), Some("type_of"))
            }
            _ => false,
        }
    }

    /// The same, also by way of a variable that takes the value.
    pub fn may_be_nothing_on_purpose(&self, node: NodeId) -> bool {
        let Fate::Taken(taker) = self.fate(node) else {
            return false;
        };
        let variable = match *self.tree.kind(taker) {
            Kind::Let(variable) => Some(variable),
            Kind::Assign(None) => self.tree.variable(self.tree.child(taker, 0)),
            _ => None,
        };
        let is_tested = |variable: VariableId| {
            let uses = &self.tree.variables[variable].uses;
            self.name_of(variable).starts_with('_')
                || uses.iter().any(|&used| self.is_tested_for_nothing(used))
        };
        self.is_tested_for_nothing(node) || variable.is_some_and(is_tested)
    }

    /// The expression that a variable is declared with.
    pub fn first_value(&self, variable: VariableId) -> Option<NodeId> {
        match self.tree.variables[variable].origin {
            Origin::Let(declaration) => Some(self.tree.child(declaration, 0)),
            _ => None,
        }
    }

    /// The value that an expression always has.
    pub fn constant(&self, node: NodeId) -> Option<Literal> {
        let unchanged = |variable: VariableId| {
            let declared = &self.tree.variables[variable];
            let may_change_unseen = self.tree.shares_scopes
                || declared.is_exported && !declared.is_constant
                || declared.is_shared && declared.last_namesake.is_some();
            let is_fixed = self.changes[variable].is_empty() && !may_change_unseen;
            self.first_value(variable).filter(|_| is_fixed)
        };
        super::constants::evaluate(&self.tree, node, &unchanged)
    }

    /// The expression as it might be written, cut short.
    pub fn code(&self, node: NodeId) -> String {
        text::shortened(&self.write(node, 3), 32)
    }

    fn write(&self, node: NodeId, depth: usize) -> String {
        let Some(inner_depth) = depth.checked_sub(1) else {
            return "…".into();
        };
        let children = self.tree.children(node);
        let child = |index: usize| self.write(children[index], depth);
        let list = |items: &[NodeId]| {
            let written: Vec<String> = items
                .iter()
                .take(4)
                .map(|&item| self.write(item, inner_depth))
                .collect();
            written.join(", ")
        };
        match self.tree.kind(node) {
            Kind::Literal(Literal::Nothing) => "()".into(),
            Kind::Literal(Literal::Bool(flag)) => flag.to_string(),
            Kind::Literal(Literal::Int(whole)) => whole.to_string(),
            Kind::Literal(Literal::Float(real)) => format!("{real:?}"),
            Kind::Literal(Literal::Char(letter)) => format!("{letter:?}"),
            Kind::Literal(Literal::Text(text)) => format!("{:?}", text::shortened(text, 20)),
            Kind::Variable(_) => self.tree.text(node),
            Kind::Free(name) => name.to_string(),
            Kind::Qualified(alias, name) => format!("{alias}::{name}"),
            Kind::This => "this".into(),
            Kind::Field(name) => format!("{}.{name}", child(0)),
            Kind::Index => format!("{}[{}]", child(0), list(&children[1..])),
            Kind::Array => format!("[{}]", list(children)),
            Kind::Call(call) => match (call.style, children) {
                (Style::Operator, [_]) => {
                    format!("{}{}", call.name, self.operand(children[0], depth))
                }
                (Style::Operator, _) => format!(
                    "{} {} {}",
                    self.operand(children[0], depth),
                    call.name,
                    self.operand(children[1], depth)
                ),
                (Style::Method, _) => format!(
                    "{}.{}({})",
                    self.operand(children[0], depth),
                    call.name,
                    list(&children[1..])
                ),
                _ => {
                    let alias = call.alias.as_ref().map(|alias| format!("{alias}::"));
                    format!(
                        "{}{}({})",
                        alias.unwrap_or_default(),
                        call.name,
                        list(children)
                    )
                }
            },
            _ => "…".into(),
        }
    }

    fn operand(&self, node: NodeId, depth: usize) -> String {
        match self.tree.binary(node) {
            Some(_) => format!("({})", self.write(node, depth - 1)),
            None => self.write(node, depth),
        }
    }
}
