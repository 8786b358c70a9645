//! The functions that look at texts, arrays and maps, or make new ones.

use super::{INDEX, ITEMS, Lowered, Lowering, operators::Sides};
use crate::lang::{
    analysis::types::{ARRAY, MAP},
    translate::{
        program::{Action, Block, Count, Expression, Form, Type},
        refusals::Refusal,
        study::{natives::Takes, shapes::COPIED},
    },
    tree::NodeId,
};

pub fn length_of(holder: &Expression) -> Expression {
    Expression::phrase("len", vec![holder.clone()], Type::Int)
}

pub fn test(name: &'static str, left: Expression, right: Expression) -> Expression {
    Expression::phrase(name, vec![left, right], Type::Bool)
}

pub fn command(name: &'static str, arguments: Vec<Expression>) -> Action {
    Action::Do(Expression::phrase(name, arguments, Type::Nothing))
}

impl Lowering<'_> {
    /// `len` and `is_empty`, which may be written with no brackets.
    pub(super) fn measure(&self, name: &str, holder: Expression, node: NodeId) -> Lowered {
        match name {
            "len" => Ok(length_of(&holder)),
            "is_empty" => Ok(test("eq", length_of(&holder), Expression::int(0))),
            _ => self.refuse_arguments(node),
        }
    }

    pub(super) fn list_sum(&mut self, sides: Sides, node: NodeId) -> Lowered {
        let [(left, left_node), (right, right_node)] = sides;
        let (left, right) = (
            self.with_own_items(left, left_node)?,
            self.with_own_items(right, right_node)?,
        );
        let of = left.of.clone();
        self.made_at(Expression::phrase("concat", vec![left, right], of), node)
    }

    /// For a list whose items go into another one.
    pub(super) fn with_own_items(&mut self, list: Expression, node: NodeId) -> Lowered {
        let has_plain_items = self
            .types
            .inside(self.types.at(node))
            .iter()
            .any(|item| item.may_be(COPIED));
        match list.of.item() {
            Some(item) if item.has_parts() => self.own_copy(list, node),
            Some(Type::Shared(_)) if has_plain_items && self.types.at(node).may_be(COPIED) => {
                self.refuse(node, Refusal::PartlyShared)
            }
            _ => Ok(list),
        }
    }

    pub(super) fn typed(
        &mut self,
        arguments: Vec<(Expression, NodeId)>,
        takes: &[Takes],
    ) -> Lowered<Vec<Expression>> {
        let pairs = arguments.into_iter().zip(takes);
        pairs
            .map(|((value, node), &takes)| self.argument(value, takes, node))
            .collect()
    }

    pub(super) fn collection_call(&mut self, name: &str, node: NodeId) -> Lowered {
        match (name, self.tree.children(node)) {
            ("pop" | "shift" | "remove", _) => return self.removal(name, node),
            ("array_of", &[count, value]) => return self.filled(count, value, node),
            ("contains", &[range, value]) if self.script.range(range).is_some() => {
                let value = self.value(value)?;
                let value = self.steady(value);
                return self.lies_in_range(value, range);
            }
            ("share", &[only]) => {
                let of = self.type_at(node)?;
                return self.owned(only, &of);
            }
            _ => {}
        }
        let mut arguments = self.arguments(node)?;
        let Some((first, first_node)) = arguments.first().cloned() else {
            return self.refuse_arguments(node);
        };
        match (name, &arguments[1..]) {
            ("is_same", [(other, _)]) if first.of.is_shared() && other.of == first.of => {
                return Ok(test("is_same", first, other.clone()));
            }
            ("copy", []) => {
                let inside = self.types.inside(self.types.at(first_node));
                return match first.of.is_shared() {
                    _ if inside.iter().any(|part| part.may_be(ARRAY | MAP)) => {
                        self.refuse_arguments(node)
                    }
                    true => Ok(self.shared_copy(first)),
                    false => self.own_copy(first, first_node),
                };
            }
            _ => arguments[0].0 = self.contents(first),
        }
        match &arguments[0].0.of {
            Type::Text | Type::Letter => self.text_call(name, arguments, node),
            Type::List(_) | Type::Table(_) => self.list_call(name, arguments, node),
            _ => self.refuse_arguments(node),
        }
    }

    fn text_call(
        &mut self,
        name: &str,
        arguments: Vec<(Expression, NodeId)>,
        node: NodeId,
    ) -> Lowered {
        use Takes::{Whole, Words};
        let list_of = |item: Type| Type::List(item.into());
        let is_letter = arguments[0].0.of == Type::Letter;
        let (phrase, takes, of): (&'static str, &[Takes], Type) = match (name, arguments.len()) {
            ("to_upper", 1) => ("to_upper", &[Words], Type::Text),
            ("to_lower", 1) => ("to_lower", &[Words], Type::Text),
            _ if is_letter => return self.refuse_arguments(node),
            ("len" | "is_empty", 1) => return self.measure(name, arguments[0].0.clone(), node),
            ("contains", 2) if arguments[1].0.of == Type::Letter => {
                let values = arguments.into_iter().map(|(value, _)| value).collect();
                return Ok(Expression::phrase("has_letter", values, Type::Bool));
            }
            ("contains", 2) => ("contains", &[Words, Words], Type::Bool),
            ("index_of", 2) => ("index_of", &[Words, Words], Type::Int),
            ("sub_string", 2) => ("rest_of", &[Words, Whole], Type::Text),
            ("sub_string", 3) => ("sub_string", &[Words, Whole, Whole], Type::Text),
            ("split", 1) => ("split_words", &[Words], list_of(Type::Text)),
            ("split", 2) => ("split", &[Words, Words], list_of(Type::Text)),
            ("to_chars", 1) => ("letters", &[Words], list_of(Type::Letter)),
            _ => return self.refuse_arguments(node),
        };
        let values = self.typed(arguments, takes)?;
        if phrase == "split" && values[1].as_text() == Some("") {
            return self.refuse_arguments(node);
        }
        let subject = if of.has_parts() {
            of.clone()
        } else {
            Type::Text
        };
        let result = Expression::phrase_about(phrase, subject, values, of);
        match is_letter {
            true => Ok(Expression::phrase(
                "item",
                vec![result, Expression::int(0)],
                Type::Letter,
            )),
            false => self.made_at(result, node),
        }
    }

    fn list_call(
        &mut self,
        name: &str,
        mut arguments: Vec<(Expression, NodeId)>,
        node: NodeId,
    ) -> Lowered {
        let (holder, holder_node) = arguments.remove(0);
        let item = holder.of.item().cloned().unwrap_or(Type::Int);
        let is_list = matches!(holder.of, Type::List(_));
        let (phrase, others, of) = match (name, &arguments[..], is_list) {
            ("len" | "is_empty", [], _) => return self.measure(name, holder, node),
            ("contains", [_], false) => (
                "contains",
                self.typed(arguments, &[Takes::Words])?,
                Type::Bool,
            ),
            ("contains" | "index_of", [(wanted, wanted_node)], true) => {
                self.check_comparable(holder_node)?;
                let wanted = vec![self.converted(wanted.clone(), &item, *wanted_node)?];
                match name {
                    "contains" => ("contains", wanted, Type::Bool),
                    _ => ("index_of", wanted, Type::Int),
                }
            }
            ("join", [] | [_], true) => {
                for part in self.all_parts(holder_node)? {
                    self.check_number(part, holder_node)?;
                }
                if item.has_parts() || item.is_shared() {
                    self.check_shown(holder_node)?;
                }
                let mut separator = self.typed(arguments, &[Takes::Shown])?;
                separator.resize(1, Expression::text(""));
                ("join", separator, Type::Text)
            }
            ("keys", [], false) => {
                let keys = Expression::phrase(
                    "keys",
                    vec![self.steady(holder)],
                    Type::List(Type::Text.into()),
                );
                return self.made_at(keys, node);
            }
            ("values", [], false) => {
                let table = self.with_own_items(holder, holder_node)?;
                let values =
                    Expression::phrase("values", vec![self.steady(table)], Type::List(item.into()));
                return self.made_at(values, node);
            }
            ("extract", [_] | [_, _], true) if !self.type_at(node)?.is_shared() => {
                let list = self.with_own_items(holder, holder_node)?;
                let list = self.steady(list);
                let mut values = self.typed(arguments, &[Takes::Whole, Takes::Whole])?;
                values.resize(2, length_of(&list));
                let of = list.of.clone();
                return Ok(Expression::phrase(
                    "extract",
                    [vec![list], values].concat(),
                    of,
                ));
            }
            _ => return self.refuse_arguments(node),
        };
        self.made_at(
            Expression::phrase(phrase, [vec![holder], others].concat(), of),
            node,
        )
    }

    /// `array_of`. Each item that has parts must be a new one.
    fn filled(&mut self, count: NodeId, value: NodeId, node: NodeId) -> Lowered {
        let whole = self.type_at(node)?;
        let of = if whole.is_shared() {
            whole.item().cloned().unwrap_or(Type::Int)
        } else {
            whole
        };
        let item = of.item().cloned().unwrap_or(Type::Int);
        if !self.survey.of(node).is_pure()
            && !self.survey.of(value).is_pure()
            && self.types.at(value).may_be(COPIED)
        {
            return self.refuse(value, Refusal::Order);
        }
        if !self.types.at(value).may_be(COPIED) {
            let mut arguments = self.arguments(node)?;
            let (filler, _) = arguments.remove(1);
            let mut values = self.typed(arguments, &[Takes::Whole])?;
            values.push(self.converted(filler, &item, value)?);
            return self.made_at(
                Expression::phrase_about("filled", of.clone(), values, of),
                node,
            );
        }
        let limit = self.value(count)?;
        let limit = self.converted(limit, &Type::Int, count)?;
        let limit = self.steady(limit);
        let list = self.keep(Expression::new(Form::List(Vec::new()), of), ITEMS);
        let body = self.pushing(&list, value)?;
        let count = Count {
            counter: self.spare_variable(INDEX, Type::Int),
            first: Expression::int(0),
            limit,
            reaches_limit: false,
            step: 1,
        };
        self.emit(Action::Count(count, body));
        self.made_at(list, node)
    }

    /// A loop's body, which adds a new copy of a value to a list.
    pub(super) fn pushing(&mut self, list: &Expression, value: NodeId) -> Lowered<Block> {
        let item = list.of.item().cloned().unwrap_or(Type::Int);
        let (body, ()) = self.apart(|this| {
            let filler = this.value(value)?;
            let filler = this.own_copy(filler, value)?;
            let filler = this.converted(filler, &item, value)?;
            this.emit(command("push", vec![list.clone(), filler]));
            Ok(())
        })?;
        Ok(body)
    }
}
