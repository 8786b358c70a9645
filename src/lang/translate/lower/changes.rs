//! The calls that change a text, an array or a map.

use super::{
    Lowered, Lowering, VALUE,
    collections::{command, length_of, test},
};
use crate::lang::{
    analysis::types::ARRAY,
    translate::{
        program::{Action, Expression, Type},
        refusals::Refusal,
        study::natives::Takes,
    },
    tree::NodeId,
};

impl Lowering<'_> {
    /// The list or the table that a call changes, and its other arguments.
    fn changed(&mut self, node: NodeId) -> Lowered<(Expression, Vec<(Expression, NodeId)>)> {
        let nodes = self.tree.children(node);
        // As in `stack.push(stack.pop() + 1)`, where the other arguments are certain to come first.
        let is_variable = self.survey.store_at(nodes[0]).is_some();
        if !is_variable {
            self.check_first_argument(node)?;
        }
        let place = self.place(nodes[0])?;
        let own = self.survey.of(nodes[0]);
        let mut others = Vec::new();
        for (mut value, &other) in self.operands(&nodes[1..])?.into_iter().zip(&nodes[1..]) {
            if own.is_changed_by(&self.survey.of(other)) && Self::has_call(&value) {
                value = self.own_copy(value, other)?;
                value = self.keep(value, VALUE);
            }
            others.push((value, other));
        }
        Ok((self.contents(place), others))
    }

    pub(super) fn removal(&mut self, name: &str, node: NodeId) -> Lowered {
        let (mut holder, others) = self.changed(node)?;
        let Some(item) = holder.of.item().cloned() else {
            return self.refuse_arguments(node);
        };
        let key = match (name, &others[..], matches!(holder.of, Type::List(_))) {
            ("pop", [], true) => return Ok(Expression::phrase("pop", vec![holder], item)),
            ("shift", [], true) => Expression::int(0),
            ("remove", [(index, own)], true) => self.index_in(&mut holder, index.clone(), *own)?,
            ("remove", [(key, own)], false) => self.converted(key.clone(), &Type::Text, *own)?,
            _ => return self.refuse_arguments(node),
        };
        Ok(Expression::phrase("remove", vec![holder, key], item))
    }

    /// Taking out an item that is not there does nothing, if nobody wants it. False for any other node.
    pub(super) fn drop_removed_item(&mut self, node: NodeId) -> Lowered<bool> {
        let Some(name @ ("pop" | "shift" | "remove")) = self.script.native(node) else {
            return Ok(false);
        };
        let removal = self.removal(name, node)?;
        let mut parts = removal.parts().to_vec();
        let holder = parts[0].clone();
        let is_there = match parts.get_mut(1) {
            None => test("gt", length_of(&holder), Expression::int(0)),
            Some(key) => {
                *key = self.steady(key.clone());
                let index = self.tree.children(node).get(1);
                let below = test("lt", key.clone(), length_of(&holder));
                let least = match self.book.has("from_end") {
                    true => Expression::int(0),
                    false => Expression::phrase("neg", vec![length_of(&holder)], Type::Int),
                };
                match (&holder.of, index) {
                    (Type::Table(_), _) => test("contains", holder, key.clone()),
                    (_, Some(&index)) if !self.bounds.is_at_least(index, 0) => {
                        test("and", test("ge", key.clone(), least), below)
                    }
                    _ => below,
                }
            }
        };
        let name = if parts.len() == 1 { "pop" } else { "remove" };
        let body = self.block_of([command(name, parts)]);
        self.emit(Action::If(is_there, body, Vec::new()));
        Ok(true)
    }

    /// `list += more`, where `more` is one item or a list of them.
    pub(super) fn append(
        &mut self,
        list: Expression,
        more: Expression,
        node: NodeId,
    ) -> Lowered<()> {
        let item = list.of.item().cloned().unwrap_or(Type::Int);
        let items = self.contents(more.clone());
        let action = match items.of {
            Type::List(_) if items.of == list.of => {
                command("append", vec![list, self.with_own_items(items, node)?])
            }
            _ => command("push", vec![list, self.handed_over(more, node, &item)?]),
        };
        self.emit(action);
        Ok(())
    }

    /// A call that changes its first argument, and gives nothing.
    pub(super) fn change(&mut self, name: &str, node: NodeId) -> Lowered<()> {
        if let ("pad", &[list, length, value]) = (name, self.tree.children(node))
            && self.types.at(list).may_be(ARRAY)
        {
            return self.pad(list, length, value, node);
        }
        let (holder, mut others) = self.changed(node)?;
        let Some(item) = holder.of.item().cloned() else {
            return self.change_text(name, holder, others, node);
        };
        let is_list = matches!(holder.of, Type::List(_));
        let last = others.pop();
        let action = match (name, others.len(), last, is_list) {
            ("append", 0, Some((more, own)), true) => return self.append(holder, more, own),
            ("push", 0, Some((value, own)), true) | ("insert", 1, Some((value, own)), true) => {
                let mut values = [vec![holder], self.typed(others, &[Takes::Whole])?].concat();
                values.push(self.handed_over(value, own, &item)?);
                command(if name == "push" { "push" } else { "insert" }, values)
            }
            ("clear", 0, None, _) => command("clear", vec![holder]),
            ("reverse", 0, None, true) => command("reverse", vec![holder]),
            ("sort", 0, None, true) if item.is_number() || item.is_words() => {
                for part in self.all_parts(self.tree.child(node, 0))? {
                    self.check_number(part, node)?;
                }
                command("sort", vec![holder])
            }
            _ => return self.refuse_arguments(node),
        };
        self.emit(action);
        Ok(())
    }

    fn pad(&mut self, list: NodeId, length: NodeId, value: NodeId, node: NodeId) -> Lowered<()> {
        let changed = self.survey.of_step(node);
        if !self.survey.of(value).is_pure() || self.survey.of(value).is_changed_by(&changed) {
            return self.refuse(value, Refusal::Order);
        }
        let place = self.place(list)?;
        let list = self.contents(place);
        let limit = self.value(length)?;
        let limit = self.converted(limit, &Type::Int, length)?;
        let limit = match self.survey.of(length).is_changed_by(&changed) {
            true => self.keep(limit, VALUE),
            false => self.steady(limit),
        };
        let body = self.pushing(&list, value)?;
        self.emit(Action::While(test("lt", length_of(&list), limit), body));
        Ok(())
    }

    /// The other languages make a new text.
    fn change_text(
        &mut self,
        name: &str,
        place: Expression,
        others: Vec<(Expression, NodeId)>,
        node: NodeId,
    ) -> Lowered<()> {
        let with = |name: &'static str, others: Vec<Expression>| {
            Expression::phrase(name, [vec![place.clone()], others].concat(), Type::Text)
        };
        let changed = match (name, others.len()) {
            _ if place.of != Type::Text => return self.refuse_arguments(node),
            ("trim", 0) => with("trim", Vec::new()),
            ("make_upper", 0) => with("to_upper", Vec::new()),
            ("make_lower", 0) => with("to_lower", Vec::new()),
            ("clear", 0) => Expression::text(""),
            ("append", 1) => {
                self.joined([vec![(place.clone(), self.tree.child(node, 0))], others].concat())?
            }
            ("truncate", 1) => with(
                "sub_string",
                [
                    vec![Expression::int(0)],
                    self.typed(others, &[Takes::Whole])?,
                ]
                .concat(),
            ),
            ("replace", 2) if others[0].0.as_text() != Some("") => with(
                "replace",
                self.typed(others, &[Takes::Words, Takes::Words])?,
            ),
            ("remove", 1) => with(
                "replace",
                [
                    self.typed(others, &[Takes::Words])?,
                    vec![Expression::text("")],
                ]
                .concat(),
            ),
            _ => return self.refuse_arguments(node),
        };
        self.store(place.clone(), changed, node)
    }
}
