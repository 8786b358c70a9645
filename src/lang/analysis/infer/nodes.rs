//! The type of each kind of node.

use super::{calls::WITH_ITEMS, cells::Types, operators};
use crate::lang::{
    analysis::types::*,
    library::Library,
    tree::{Form, Kind, Literal, NodeId, Origin, Style, Tree},
};

/// `outer` has the kinds of the variables that exist before the first file. `is_open` tells that
/// its functions will be called from elsewhere too.
pub fn infer(tree: &Tree, library: &'static dyn Library, outer: &[Kinds], is_open: bool) -> Types {
    let mut types = Types::new(tree, library);
    types.admit_unseen_values(tree, outer, is_open);
    while let Some(node) = types.next_node(tree) {
        let value = types.work_out(tree, node);
        types.flow(node, value);
    }
    types
}

impl Types {
    fn admit_unseen_values(&mut self, tree: &Tree, outer: &[Kinds], is_open: bool) {
        for (id, variable) in tree.variables.iter().enumerate() {
            match outer.get(id) {
                _ if tree.shares_scopes => self.flow(self.variable(id), UNKNOWN),
                Some(kinds) if kinds & (ARRAY | MAP) != 0 => {
                    let value = self.opaque_at(tree, tree.functions[0].body, *kinds);
                    self.flow(self.variable(id), value);
                }
                Some(&kinds) => self.flow(self.variable(id), kinds),
                None if variable.origin == Origin::Outside => self.flow(self.variable(id), UNKNOWN),
                None => {}
            }
            let is_importers = variable.is_exported && !variable.is_constant;
            if is_importers || variable.is_shared && variable.last_namesake.is_some() {
                self.flow(self.variable(id), UNKNOWN);
            }
        }
        for (id, function) in tree.functions.iter().enumerate() {
            let has_unseen_callers = match function.form {
                Form::TopLevel => false,
                Form::Named => {
                    function.calls.is_empty() || is_open || tree.mentioned.contains(&function.name)
                }
                Form::Closure => {
                    let call = tree.ancestors(function.body).nth(1);
                    !call
                        .and_then(|call| tree.native(call))
                        .is_some_and(|name| WITH_ITEMS.contains(&name))
                }
            };
            if has_unseen_callers {
                for &parameter in &function.parameters {
                    self.flow(self.variable(parameter), UNKNOWN);
                }
            }
            let is_method = |&call: &NodeId| {
                tree.call(call)
                    .is_some_and(|call| call.style == Style::Method)
            };
            if has_unseen_callers
                || function.calls.is_empty()
                || !function.calls.iter().all(is_method)
            {
                self.flow(self.this(id), UNKNOWN);
            }
        }
    }

    fn any_of(&mut self, nodes: impl IntoIterator<Item = NodeId>) -> Type {
        nodes
            .into_iter()
            .fold(Type::default(), |all, node| all.or(self.read(node)))
    }

    /// What a `return` or a `break` carries, or a block gives.
    fn last_value(&mut self, children: &[NodeId]) -> Type {
        children
            .last()
            .map_or(NOTHING.into(), |&last| self.read(last))
    }

    fn work_out(&mut self, tree: &Tree, node: NodeId) -> Type {
        let children = tree.children(node);
        let function = tree.owner(node);
        match tree.kind(node) {
            Kind::Literal(literal) => of_literal(literal).into(),
            Kind::Interpolation => PLAIN_TEXT.into(),
            Kind::Array => {
                let items = self.any_of(children.iter().copied());
                self.array_at(tree, node, items)
            }
            Kind::Map(names) => {
                let map = self.made_at(tree, node, MAP);
                for ((name, _), &child) in names.iter().zip(children) {
                    let value = self.read(child);
                    self.set_field(map, name, value);
                }
                map
            }
            Kind::Variable(variable) => self.read(self.variable(*variable)),
            Kind::Free(name) => of_constant(tree, self.library, name, node)
                .unwrap_or(UNKNOWN)
                .into(),
            Kind::This => self.read(self.this(function)),
            Kind::Field(name) => {
                let holder = self.read(children[0]);
                let mut field = self.field(holder, name);
                // Other values have Rhai's properties, such as `len`.
                if holder.may_be(!(MAP | NOTHING | MAYBE_MISSING)) {
                    field = field.or(if name == "len" { INT } else { UNKNOWN });
                }
                field
            }
            Kind::Index => self.item(tree, children[0], children[1]),
            Kind::Call(call) => self.call(tree, node, call),
            Kind::And | Kind::Or => BOOL.into(),
            Kind::Coalesce => {
                let last = self.last_value(children);
                self.any_of(children.iter().copied())
                    .without(NOTHING | MAYBE_MISSING)
                    .or(last)
            }
            Kind::Closure(_) => FUNCTION.into(),
            Kind::Block => {
                let value = self.last_value(children);
                if tree.functions[function].body == node {
                    self.flow(self.result(function), value);
                }
                value
            }
            Kind::If => self.any_of([children[1], children[2]]),
            Kind::Switch { has_default } => {
                let results = children.iter().copied().skip(2).step_by(2);
                self.any_of(results)
                    .or(if *has_default { 0 } else { NOTHING })
            }
            Kind::Try => self.any_of(children.iter().copied()),
            Kind::Return | Kind::Break => {
                let value = self.last_value(children);
                let target = match tree.kind(node) {
                    Kind::Return => Some(self.result(function)),
                    _ => tree.loops_around(node).next(),
                };
                target
                    .into_iter()
                    .for_each(|target| self.flow(target, value));
                Type::default()
            }
            Kind::Throw | Kind::Continue => Type::default(),
            Kind::While if tree.literal(children[0]) == Some(&Literal::Bool(true)) => {
                Type::default()
            }
            Kind::Qualified(..) | Kind::Error => UNKNOWN.into(),
            _ => {
                self.bind(tree, node);
                NOTHING.into()
            }
        }
    }

    /// Lets values into the variables that a statement sets.
    fn bind(&mut self, tree: &Tree, node: NodeId) {
        match (tree.kind(node), tree.children(node)) {
            (&Kind::Let(variable), &[value]) => {
                let value = self.read(value);
                self.flow(self.variable(variable), value);
            }
            (&Kind::For { item, counter }, &[items, _]) => {
                let holder = self.read(items);
                let kinds = [(RANGE, INT), (TEXT, CHAR)]
                    .map(|(holders, items)| if holder.may_be(holders) { items } else { 0 });
                let items = self.items(holder).or(kinds[0] | kinds[1]);
                self.flow(self.variable(item), items);
                counter
                    .into_iter()
                    .for_each(|counter| self.flow(self.variable(counter), INT));
            }
            (&Kind::Assign(sign), &[target, source]) => {
                let mut value = self.read(source);
                if let Some(sign) = sign {
                    let old = self.read(target);
                    // `list += 5` adds an item.
                    self.add_items(old, value.without(ARRAY));
                    value = operators::binary(sign, old, value);
                }
                self.store(tree, target, value);
            }
            _ => {}
        }
    }

    fn item(&mut self, tree: &Tree, holder: NodeId, index: NodeId) -> Type {
        let holder = self.read(holder);
        let mut item = self.items(holder);
        match tree.text_literal(index) {
            Some(name) => item = item.or(self.field(holder, name)),
            None if holder.may_be(MAP) => item = item.or(UNKNOWN),
            None => {}
        }
        if holder.may_be(TEXT) {
            let index = self.read(index);
            item = item.or(if index.may_be(INT) { CHAR } else { 0 });
            item = item.or(if index.may_be(RANGE) {
                PLAIN_TEXT
            } else {
                index.kinds & UNKNOWN
            });
        }
        // A whole number's items are its bits.
        item.or(if holder.may_be(INT) { UNKNOWN } else { 0 })
    }

    pub(super) fn store(&mut self, tree: &Tree, target: NodeId, value: Type) {
        let name = match (tree.kind(target), tree.children(target)) {
            (&Kind::Variable(variable), _) => return self.flow(self.variable(variable), value),
            (Kind::This, _) => return self.flow(self.this(tree.owner(target)), value),
            (Kind::Field(name), _) => Some(name),
            (Kind::Index, &[_, index]) => tree.text_literal(index),
            _ => return,
        };
        let holder = self.read(tree.child(target, 0));
        match name {
            Some(name) => self.set_field(holder, name, value),
            None => {
                self.add_items(holder, value);
                self.open_maps(holder);
            }
        }
    }
}
