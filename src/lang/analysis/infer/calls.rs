//! What a call gives, and what it hands to the function.

use super::{cells::Types, operators};
use crate::lang::{
    analysis::types::*,
    tree::{Call, FunctionId, Kind, NodeId, Style, Tree},
};

/// Rhai's functions that call a closure with each item of an array.
pub const WITH_ITEMS: [&str; 15] = [
    "map", "filter", "for_each", "some", "all", "find", "find_map", "index_of", "drain", "retain",
    "sort", "sort_by", "order", "order_by", "dedup",
];

impl Types {
    pub(super) fn call(&mut self, tree: &Tree, node: NodeId, call: &Call) -> Type {
        let nodes = tree.children(node);
        let values: Vec<Type> = nodes.iter().map(|&argument| self.read(argument)).collect();
        let is_method = call.style == Style::Method;
        let may_be_field = is_method
            && values[0].may_be(MAP | UNKNOWN)
            && tree.written_fields.contains(&call.name);
        let mut result = match (call.callee, call.style, &values[..]) {
            (Some(callee), ..) => self.call_own(tree, node, callee, &values),
            (_, Style::Operator, &[left, right]) => operators::binary(&call.name, left, right),
            (_, Style::Operator, _) if call.name == "!" => BOOL.into(),
            (_, Style::Operator, &[only]) => only,
            _ if call.is_native => self.call_native(tree, node, &call.name, &values),
            _ => UNKNOWN.into(),
        };
        let is_unseen = call.callee.is_none() && (!call.is_native || call.name == "call");
        if is_method && (may_be_field || is_unseen) {
            self.forget_contents(values[0]);
            result = result.or(UNKNOWN);
        }
        // A function that cannot be seen may put anything in the place of its `this`.
        let is_grid_method = self.library.grid_method(&call.name).is_some();
        if is_method && is_unseen && !may_be_field && !is_grid_method && !values[0].is(FUNCTION) {
            self.store(tree, nodes[0], UNKNOWN.into());
        }
        result
    }

    fn call_own(&mut self, tree: &Tree, node: NodeId, callee: FunctionId, values: &[Type]) -> Type {
        let parameters = &tree.functions[callee].parameters;
        let (receiver, arguments) = values.split_at(values.len() - parameters.len());
        for (&parameter, &argument) in parameters.iter().zip(arguments) {
            self.flow(self.variable(parameter), argument);
        }
        if let &[receiver] = receiver {
            self.flow(self.this(callee), receiver);
            let afterwards = self.read(self.this(callee));
            self.store(tree, tree.child(node, 0), afterwards);
        }
        let result = self.read(self.result(callee));
        let is_partial = result.may_be(NOTHING) && !result.is(NOTHING);
        result.or(if is_partial { MAYBE_MISSING } else { 0 })
    }

    /// Hands an array's items to the closure that is written as the second argument. Gives what the
    /// closure gives.
    fn call_back(&mut self, tree: &Tree, node: NodeId, name: &str, holder: Type) -> Type {
        let Some(&Kind::Closure(id)) = tree.children(node).get(1).map(|&second| tree.kind(second))
        else {
            // A function that comes by name may change the items through `this`.
            if name == "for_each" {
                self.forget_contents(holder);
            }
            return UNKNOWN.into();
        };
        let closure = &tree.functions[id];
        let items = self
            .items(holder)
            .or(if holder.may_be(!ARRAY) { UNKNOWN } else { 0 });
        let compares = matches!(name, "sort" | "sort_by" | "order" | "order_by" | "dedup");
        for (index, &parameter) in closure.parameters.iter().enumerate() {
            // `for_each` has the item as `this`, and may give the index instead.
            let is_item = (index == 0 || compares) && name != "for_each";
            self.flow(
                self.variable(parameter),
                if is_item { items } else { UNKNOWN.into() },
            );
        }
        if tree
            .subtree(closure.body)
            .any(|inner| *tree.kind(inner) == Kind::This)
        {
            self.forget_contents(holder);
        }
        self.read(self.result(id))
    }

    fn call_native(&mut self, tree: &Tree, node: NodeId, name: &str, values: &[Type]) -> Type {
        let name = self.library.main_name(name);
        let first = values.first().copied().unwrap_or_default();
        let last = values.last().copied().unwrap_or_default();
        if WITH_ITEMS.contains(&name) {
            let answer = self.call_back(tree, node, name, first);
            if name == "map" && !first.may_be(MAP | UNKNOWN) {
                return self.array_at(tree, node, answer);
            }
        }
        match name {
            "push" | "insert" | "pad" | "set" => self.add_items(first, last),
            "append" | "splice" => {
                let more = self.items(last);
                self.add_items(first, more);
            }
            _ => {}
        }
        if matches!(name, "set" | "mixin" | "fill_with") {
            self.open_maps(first);
        }
        if name == "take" {
            self.store(tree, tree.child(node, 0), NOTHING.into());
        }
        let special = self.special_result(tree, node, name, values);
        special.unwrap_or_else(|| {
            let results = self
                .library
                .results(name, values.len())
                .filter(|(receiver, _)| values.is_empty() || first.suits(*receiver));
            let kinds = results.fold(0, |kinds, (_, gives)| kinds | of_result(gives));
            self.opaque_at(tree, node, kinds)
        })
    }

    /// For the functions whose results depend on their arguments, or come from the user.
    fn special_result(
        &mut self,
        tree: &Tree,
        node: NodeId,
        name: &str,
        values: &[Type],
    ) -> Option<Type> {
        let first = values.first().copied().unwrap_or_default();
        let last = values.last().copied().unwrap_or_default();
        let unless = |kinds: Kinds| {
            if first.may_be(!(kinds | NOTHING | MAYBE_MISSING)) {
                UNKNOWN
            } else {
                0
            }
        };
        let same_text = if first.may_be(TYPED_TEXT) {
            TYPED_TEXT
        } else {
            0
        } | if first.may_be(!TYPED_TEXT) {
            PLAIN_TEXT
        } else {
            0
        };
        Some(match (name, values.len()) {
            ("halt" | "exit", _) => Type::default(),
            ("read_line" | "read_text", _) => TYPED_TEXT.into(),
            ("read_key", _) => KEY_NAME.into(),
            ("args" | "read_lines", _) => self.array_at(tree, node, TYPED_TEXT),
            ("read_csv", _) => {
                let row = self.array_at(tree, tree.child(node, 0), TYPED_TEXT);
                self.array_at(tree, node, row)
            }
            ("array_of", _) => self.array_at(tree, node, last),
            ("to_chars", _) => self.array_at(tree, node, CHAR),
            ("keys", _) => self.array_at(tree, node, PLAIN_TEXT),
            ("split" | "split_rev", _) => self.array_at(tree, node, same_text).or(unless(TEXT)),
            ("tidy" | "sub_string" | "to_upper_tr" | "to_lower_tr", _) => same_text.into(),
            ("to_upper" | "to_lower", _) => (same_text | (first.kinds & (CHAR | UNKNOWN))).into(),
            ("pop" | "shift" | "find", _) | ("get", 2) => self.items(first).or(unless(ARRAY)),
            ("remove", _) if !first.may_be(TEXT) => self.items(first).or(unless(ARRAY)),
            ("filter" | "drain" | "retain" | "extract" | "sort_tr" | "take", _) => first,
            ("order" | "order_by" | "order_desc", _) => first,
            ("share", _) => {
                let mut shared = first;
                shared.is_shared = true;
                shared
            }
            ("copy", 1) => first,
            ("by_lang", _) => first.or(last),
            ("range", 2) => RANGE.into(),
            ("random", 0) => FLOAT.into(),
            ("random", _) => INT.into(),
            ("abs" | "floor" | "ceiling" | "round" | "int", _) => {
                first.without(!(NUMBER | UNKNOWN))
            }
            ("sqr", _) => operators::arithmetic(first, first).into(),
            ("min" | "max", _) => operators::arithmetic(first, last).into(),
            ("clamp", _) => values
                .iter()
                .fold(Type::default(), |all, &value| all.or(value)),
            ("sqrt" | "ln" | "log" | "asin" | "acos" | "pow" | "exp" | "to_float", _) => {
                FLOAT.into()
            }
            _ => return None,
        })
    }
}
