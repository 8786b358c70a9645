//! Follows values through a script until every variable, item and field has all its kinds.
//!
//! It works with the checker's kinds. But the checker may give up on a value, and never lets a type
//! flow backwards, as from a later `push` to the `[]` that a caller has passed. This does both.

use super::{
    natives,
    script::Script,
    shapes::{COPIED, IMAGE, SHARED, SHARING, Seen, Shapes, WORDS},
};
use crate::{
    base::problem::Problem,
    lang::{
        analysis::types::{
            ARRAY, BOOL, CHAR, FLOAT, INT, Kinds, MAP, NOTHING, NUMBER, PLAIN_TEXT, RANGE,
            of_literal, of_result,
        },
        translate::{program::Type, refusals::Refusal},
        tree::{FunctionId, Kind, Literal, NodeId, Origin, VariableId},
    },
};

pub struct Typing<'a> {
    pub script: &'a Script<'a>,
    pub shapes: Shapes,
    pub nodes: Vec<Seen>,
    pub variables: Vec<Seen>,
    /// These two are for each function.
    pub results: Vec<Seen>,
    pub receivers: Vec<Seen>,
}

fn arithmetic(left: Seen, right: Seen) -> Seen {
    let is_whole = left.may_be(INT) && right.may_be(INT);
    let has_fraction = (left.kinds | right.kinds) & FLOAT != 0;
    let mixed_side = if left.may_be(FLOAT) { left } else { right };
    Seen {
        kinds: if is_whole { INT } else { 0 } | if has_fraction { FLOAT } else { 0 },
        shape: None,
        whole: mixed_side.whole.or(left.whole).filter(|_| is_whole),
    }
}

/// A part of a shared value is shared, however it was put there.
fn part(holder: Seen, mut stored: Seen) -> Seen {
    if stored.may_be(ARRAY | MAP) {
        let own = if holder.may_be(COPIED) {
            stored.kinds
        } else {
            0
        };
        stored.kinds = stored.kinds & !SHARING | own & SHARING | holder.kinds & SHARED;
    }
    stored
}

fn kinds_of(of: &Type) -> Kinds {
    match of {
        Type::Bool => BOOL,
        Type::Int => INT,
        Type::Real => FLOAT,
        Type::Text => PLAIN_TEXT,
        _ => NOTHING,
    }
}

impl<'a> Typing<'a> {
    pub fn new(script: &'a Script<'a>) -> Result<Self, Problem> {
        let tree = script.tree;
        let mut typing = Self {
            script,
            shapes: Shapes::new(tree.ids().len()),
            nodes: vec![Seen::default(); tree.ids().len()],
            variables: vec![Seen::default(); tree.variables.len()],
            results: vec![Seen::default(); tree.functions.len()],
            receivers: vec![Seen::default(); tree.functions.len()],
        };
        for (variable, seen) in tree.variables.iter().zip(&mut typing.variables) {
            if variable.origin == Origin::Outside {
                *seen = PLAIN_TEXT.into();
            }
        }
        loop {
            for node in script.nodes() {
                let mut seen = typing.work_out(node);
                if seen.may_be(INT) {
                    seen.whole = seen.whole.or(Some(node));
                }
                typing.nodes[node] = seen;
                if let Some((held, new)) = typing.shapes.clash {
                    return match typing.refusal_of_clash(node, held, new) {
                        refusal @ Refusal::NoResult(_) => {
                            script.refuse(tree.function_of(node).body, refusal)
                        }
                        refusal => script.refuse(node, refusal),
                    };
                }
            }
            if !std::mem::take(&mut typing.shapes.has_grown) {
                return Ok(typing);
            }
        }
    }

    fn refusal_of_clash(&self, node: NodeId, held: Seen, new: Seen) -> Refusal {
        let function = self.script.tree.function_of(node);
        let is_result = self.script.tree.kind(node) == &Kind::Return || function.body == node;
        match (held.kinds | new.kinds) & NOTHING {
            0 => {
                let callee = self.script.callee(node);
                let name = callee.map(|id| self.script.tree.functions[id].name.to_string());
                Refusal::TwoSorts(held.kinds, new.kinds, name)
            }
            _ if is_result => Refusal::NoResult(function.name.to_string()),
            _ => Refusal::Nothing,
        }
    }

    fn set_variable(&mut self, variable: VariableId, value: Seen) {
        self.variables[variable] = self.shapes.admit(self.variables[variable], value);
    }

    fn give_result(&mut self, function: FunctionId, value: Seen) {
        if self.script.gives_value[function] {
            self.results[function] = self.shapes.admit(self.results[function], value);
        }
    }

    fn made_at(node: NodeId, kinds: Kinds) -> Seen {
        Seen {
            kinds: kinds | COPIED,
            shape: Some(node),
            whole: None,
        }
    }

    fn list_at(&mut self, node: NodeId, items: Seen) -> Seen {
        self.shapes.add_item(node, items);
        Self::made_at(node, ARRAY)
    }

    fn items(&self, holder: Seen) -> Seen {
        let stored = holder.shape.map(|shape| self.shapes.get(shape).items);
        part(holder, stored.unwrap_or_default())
    }

    fn add_item(&mut self, holder: Seen, value: Seen) {
        if let Some(shape) = holder.shape {
            self.shapes.add_item(shape, value);
        }
    }

    fn use_as_table(&mut self, holder: Seen) {
        if let Some(shape) = holder.shape.filter(|_| holder.may_be(MAP)) {
            self.shapes.make_table(shape);
        }
    }

    fn any_of(&mut self, nodes: impl IntoIterator<Item = NodeId>) -> Seen {
        let mut all = Seen::default();
        for node in nodes {
            all = self.shapes.either(all, self.nodes[node]);
        }
        all
    }

    /// The branches of a choice meet only if something takes its value.
    fn outcome(&mut self, node: NodeId, branches: impl IntoIterator<Item = NodeId>) -> Seen {
        match self.script.is_taken(node) {
            true => self.any_of(branches),
            false => NOTHING.into(),
        }
    }

    fn work_out(&mut self, node: NodeId) -> Seen {
        let tree = self.script.tree;
        let children = tree.children(node);
        let function = tree.owner(node);
        let first = children.first().map(|&child| self.nodes[child]);
        let first = first.unwrap_or(NOTHING.into());
        if let Some(variable) = self.script.variable(node) {
            return self.variables[variable];
        }
        match tree.kind(node) {
            Kind::Literal(literal) => of_literal(literal).into(),
            Kind::Free(name) => {
                let value = self.script.constant(name);
                value.map_or(0, |value| of_literal(&value)).into()
            }
            Kind::Interpolation => PLAIN_TEXT.into(),
            Kind::And | Kind::Or => BOOL.into(),
            Kind::This => self.receivers[function],
            Kind::Array => {
                for &item in children {
                    self.shapes.add_item(node, self.nodes[item]);
                }
                Self::made_at(node, ARRAY)
            }
            Kind::Map(names) => {
                if names.is_empty() {
                    self.shapes.make_table(node);
                }
                for ((name, _), &value) in names.iter().zip(children) {
                    self.shapes.add_field(node, name, self.nodes[value]);
                }
                Self::made_at(node, MAP)
            }
            Kind::Field(name) => match first.shape.filter(|_| first.may_be(MAP)) {
                Some(shape) => part(first, self.shapes.field(shape, name)),
                None if first.may_be(ARRAY | WORDS) && name == "len" => INT.into(),
                None if first.may_be(ARRAY | WORDS) && name == "is_empty" => BOOL.into(),
                None => Seen::default(),
            },
            Kind::Index if first.may_be(WORDS) => CHAR.into(),
            Kind::Index => {
                self.use_as_table(first);
                self.items(first)
            }
            Kind::Call(_) => self.call(node),
            Kind::Block => {
                let last = children.last().map(|&last| self.nodes[last]);
                let value = last.unwrap_or(NOTHING.into());
                if tree.functions[function].body == node {
                    self.give_result(function, value);
                }
                value
            }
            Kind::If | Kind::Try => self.outcome(node, children.iter().rev().take(2).copied()),
            Kind::Switch { has_default } => {
                let mut value = self.outcome(node, children.iter().copied().skip(2).step_by(2));
                value.kinds |= if *has_default { 0 } else { NOTHING };
                value
            }
            Kind::Return => {
                self.give_result(function, first);
                Seen::default()
            }
            Kind::Throw | Kind::Break | Kind::Continue => Seen::default(),
            Kind::While if self.is_endless(node) => Seen::default(),
            _ => {
                self.bind(node, first);
                NOTHING.into()
            }
        }
    }

    fn is_endless(&self, node: NodeId) -> bool {
        let tree = self.script.tree;
        let leaves = |inner: NodeId| {
            *tree.kind(inner) == Kind::Break && tree.loops_around(inner).next() == Some(node)
        };
        tree.literal(tree.child(node, 0)) == Some(&Literal::Bool(true))
            && !tree.subtree(node).any(leaves)
    }

    fn bind(&mut self, node: NodeId, first: Seen) {
        let tree = self.script.tree;
        match *tree.kind(node) {
            Kind::Let(variable) => self.set_variable(variable, first),
            Kind::For { item, counter } => {
                let items = match first.kinds {
                    RANGE => INT.into(),
                    _ if first.may_be(WORDS) => CHAR.into(),
                    _ => self.items(first),
                };
                self.set_variable(item, items);
                if let Some(counter) = counter {
                    self.set_variable(counter, INT.into());
                }
            }
            Kind::Assign(sign) => {
                let value = self.nodes[tree.child(node, 1)];
                match sign {
                    Some("+") if first.may_be(ARRAY) => self.append(first, value),
                    Some(sign) => {
                        let value = self.operator(sign, first, value);
                        self.store(tree.child(node, 0), value);
                    }
                    None => self.store(tree.child(node, 0), value),
                }
            }
            _ => {}
        }
    }

    fn append(&mut self, list: Seen, more: Seen) {
        if more.may_be(ARRAY) {
            self.shapes.either(list, more);
        } else {
            self.add_item(list, more);
        }
    }

    fn store(&mut self, target: NodeId, value: Seen) {
        let tree = self.script.tree;
        if let Some(variable) = self.script.variable(target) {
            return self.set_variable(variable, value);
        }
        let holder = tree
            .children(target)
            .first()
            .map(|&child| self.nodes[child]);
        match (tree.kind(target), holder.and_then(|holder| holder.shape)) {
            (Kind::Field(name), Some(shape)) => self.shapes.add_field(shape, name, value),
            (Kind::Index, Some(shape)) => self.shapes.add_item(shape, value),
            _ => {}
        }
    }

    fn operator(&mut self, sign: &str, left: Seen, right: Seen) -> Seen {
        let both = left.kinds | right.kinds;
        match sign {
            "==" | "!=" => {
                self.shapes.either(left, right);
                BOOL.into()
            }
            "<" | "<=" | ">" | ">=" => BOOL.into(),
            "+" if both & WORDS != 0 => PLAIN_TEXT.into(),
            "+" if both & ARRAY != 0 => {
                let mut sum = self.shapes.either(left, right);
                sum.kinds = ARRAY | COPIED;
                sum
            }
            "&" | "|" | "^" => (both & (INT | BOOL)).into(),
            _ if left.may_be(NUMBER) && right.may_be(NUMBER) => arithmetic(left, right),
            _ => Seen::default(),
        }
    }

    fn call(&mut self, node: NodeId) -> Seen {
        let script = self.script;
        let children = script.tree.children(node);
        let values: Vec<Seen> = children.iter().map(|&child| self.nodes[child]).collect();
        if let Some(callee) = script.callee(node) {
            let parameters = &script.tree.functions[callee].parameters;
            let (receiver, arguments) = values.split_at(values.len() - parameters.len());
            for (&parameter, &argument) in parameters.iter().zip(arguments) {
                self.set_variable(parameter, argument);
            }
            if let &[receiver] = receiver {
                self.receivers[callee] = self.shapes.admit(self.receivers[callee], receiver);
            }
            return self.results[callee];
        }
        let name = script.native(node).unwrap_or_default();
        match values[..] {
            _ if script.range(node).is_some() => RANGE.into(),
            [left, right] if script.tree.binary(node).is_some() => self.operator(name, left, right),
            _ => self.native(node, name, &values),
        }
    }

    fn native(&mut self, node: NodeId, name: &str, values: &[Seen]) -> Seen {
        let first = values.first().copied().unwrap_or_default();
        let last = values.last().copied().unwrap_or_default();
        if let Some(plain) = natives::plain(name, values.len()) {
            return kinds_of(&plain.gives).into();
        }
        if matches!(
            name,
            "len" | "is_empty" | "contains" | "remove" | "clear" | "keys" | "values"
        ) {
            self.use_as_table(first);
        }
        match name {
            "push" | "insert" | "pad" => self.add_item(first, last),
            "append" => self.append(first, last),
            "contains" | "index_of" if first.may_be(ARRAY) => {
                _ = self.shapes.either(self.items(first), last)
            }
            "is_same" => _ = self.shapes.either(first, last),
            _ => {}
        }
        match name {
            "-" | "+" | "abs" | "sqr" | "floor" | "ceiling" | "round" | "int" => first,
            "to_upper" | "to_lower" | "copy" => first,
            "min" | "max" | "clamp" if first.may_be(WORDS) => self.shapes.either(first, last),
            "min" | "max" | "clamp" => values.iter().copied().fold(first, arithmetic),
            "!" | "odd" | "is_odd" | "is_even" | "is_empty" | "contains" | "is_same" => BOOL.into(),
            "trunc" | "to_int" | "ord" | "len" | "index_of" | "read_int" => INT.into(),
            "to_float" | "read_float" => FLOAT.into(),
            "to_string" | "sub_string" | "join" | "lang" | "read_line" => PLAIN_TEXT.into(),
            "halt" | "exit" => Seen::default(),
            "by_lang" => self.shapes.either(first, last),
            "pop" | "shift" | "remove" if !first.may_be(WORDS) => self.items(first),
            "array_of" => self.list_at(node, last),
            "split" | "keys" => self.list_at(node, PLAIN_TEXT.into()),
            "to_chars" | "chars" => self.list_at(node, CHAR.into()),
            "values" => {
                let list = self.list_at(node, self.items(first));
                self.add_item(first, self.items(list));
                list
            }
            "extract" => first,
            "share" => {
                first.shape.into_iter().for_each(|id| self.shapes.share(id));
                let shared = if first.may_be(ARRAY | MAP) { SHARED } else { 0 };
                let kinds = first.kinds & !SHARING | shared;
                Seen { kinds, ..first }
            }
            "get_image" => IMAGE.into(),
            _ if natives::CHANGING.contains(&name) => NOTHING.into(),
            _ => {
                let described = self.script.facts.library.function(name);
                described.map_or(NOTHING, |one| of_result(one.gives)).into()
            }
        }
    }
}
