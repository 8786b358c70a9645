//! Items and fields, read and written.

use super::{INDEX, Lowered, Lowering, VALUE};
use crate::lang::{
    translate::{
        program::{Action, Expression, Form, Type},
        refusals::Refusal,
        study::shapes::SHARED,
    },
    tree::{Kind, NodeId},
};

impl Lowering<'_> {
    /// What a pointer leads to. Any other value is itself.
    pub(super) fn contents(&self, value: Expression) -> Expression {
        match (value.of.clone(), value.as_phrase()) {
            (_, Some(("share", [plain]))) => plain.clone(),
            (Type::Shared(inner), _) => {
                Expression::phrase("contents", vec![value], (*inner).clone())
            }
            _ => value,
        }
    }

    pub(super) fn is_inside_shared(&self, mut place: NodeId) -> bool {
        while place != self.tree.root(place) {
            place = self.tree.child(place, 0);
            if self.types.at(place).may_be(SHARED) {
                return true;
            }
        }
        false
    }

    /// `a.b` or `a[b]`, for reading.
    pub(super) fn part(&mut self, node: NodeId) -> Lowered {
        let holder = self.tree.child(node, 0);
        self.check_index(node)?;
        let holder = self.value(holder)?;
        self.part_of(holder, node, false)
    }

    /// A variable or a part of one, which may be changed. It may be written twice.
    pub(super) fn place(&mut self, node: NodeId) -> Lowered {
        if matches!(self.tree.kind(node), Kind::Field(_) | Kind::Index) {
            self.check_index(node)?;
            let holder = self.place(self.tree.child(node, 0))?;
            return self.part_of(holder, node, true);
        }
        let value = self.value(node)?;
        Ok(match value.form {
            Form::Variable(_) => value,
            _ => self.keep(value, VALUE),
        })
    }

    /// Rhai does not work a chain's indexes out from the left.
    fn check_index(&self, node: NodeId) -> Lowered<()> {
        match *self.tree.children(node) {
            [holder, index] if self.survey.of(holder).clashes_with(&self.survey.of(index)) => {
                self.refuse(index, Refusal::Order)
            }
            _ => Ok(()),
        }
    }

    fn part_of(&mut self, holder: Expression, node: NodeId, is_changed: bool) -> Lowered {
        let mut holder = self.contents(holder);
        let item = holder.of.item().cloned().unwrap_or(Type::Letter);
        // Some languages write a table twice to reach into it, and none indexes a literal well.
        if matches!(holder.of, Type::Table(_))
            || matches!(holder.form, Form::Literal(_) | Form::List(_))
        {
            holder = match holder.form {
                Form::Literal(_) => self.keep(holder, VALUE),
                _ => self.steady(holder),
            };
        }
        let key = match (self.tree.kind(node), &holder.of) {
            (Kind::Field(name), &Type::Record(record)) => {
                let fields = &self.types.records[record].fields;
                let Some(index) = fields.iter().position(|(own, _)| own == name.as_str()) else {
                    return self.refuse(node, Refusal::MissingField(name.to_string()));
                };
                let of = fields[index].1.clone();
                return Ok(Expression::new(Form::Field(Box::new(holder), index), of));
            }
            (Kind::Field(name), Type::Table(_)) => Expression::text(name),
            (Kind::Field(name), Type::List(_) | Type::Text) if !is_changed => {
                return self.measure(name, holder, node);
            }
            (Kind::Index, Type::Table(_)) => {
                let key = self.value(self.tree.child(node, 1))?;
                self.converted(key, &Type::Text, node)?
            }
            (Kind::Index, Type::List(_) | Type::Text) => {
                let index = self.tree.child(node, 1);
                if self.script.range(index).is_some() {
                    return self.refuse(index, Refusal::Range);
                }
                let value = self.value(index)?;
                self.index_in(&mut holder, value, index)?
            }
            _ => return self.refuse_arguments(node),
        };
        let key = match is_changed && Self::has_call(&key) {
            true => self.keep(key, INDEX),
            false => key,
        };
        Ok(Expression::phrase("item", vec![holder, key], item))
    }

    /// A negative index counts from the end, as it does in Python alone.
    pub(super) fn index_in(
        &mut self,
        holder: &mut Expression,
        index: Expression,
        node: NodeId,
    ) -> Lowered {
        let index = self.converted(index, &Type::Int, node)?;
        let length_of =
            |holder: &Expression| Expression::phrase("len", vec![holder.clone()], Type::Int);
        // With no items, Bomba stops at the last one too.
        let is_last = index == length_of(holder).plus(-1);
        if is_last || !self.book.has("from_end") || self.bounds.is_at_least(node, 0) {
            return Ok(index);
        }
        *holder = self.steady(holder.clone());
        Ok(match index.as_int() {
            Some(back @ -999..0) => length_of(holder).plus(back),
            _ => Expression::phrase("from_end", vec![index, length_of(holder)], Type::Int),
        })
    }

    /// Emits the assignment, in the way that the place needs.
    pub(super) fn store(
        &mut self,
        place: Expression,
        value: Expression,
        node: NodeId,
    ) -> Lowered<()> {
        let is_this = self
            .this
            .is_some_and(|this| place.form == Form::Variable(this));
        match place.as_phrase() {
            _ if is_this => return self.refuse(node, Refusal::ChangesThis),
            Some(("item", [holder, key])) if matches!(holder.of, Type::Table(_)) => {
                let arguments = vec![holder.clone(), key.clone(), value];
                self.emit(Action::Do(Expression::phrase(
                    "put",
                    arguments,
                    Type::Nothing,
                )));
            }
            Some(("item", [holder, index])) if holder.of == Type::Text => {
                let arguments = vec![holder.clone(), index.clone(), value];
                let changed = Expression::phrase("with_letter", arguments, Type::Text);
                return self.store(holder.clone(), changed, node);
            }
            _ => self.emit(Action::Assign(place, value)),
        }
        Ok(())
    }

    pub(super) fn assign(&mut self, node: NodeId, sign: Option<&'static str>) -> Lowered<()> {
        let (target, source) = (self.tree.child(node, 0), self.tree.child(node, 1));
        if sign.is_none()
            && self.is_compound(source)
            && let Some(own) = self.script.variable(target)
        {
            let variable = self.variable(own, target)?;
            if !self.book.has("choose") {
                return self.statement(source, &super::Destination::Stored(self.read(variable)));
            }
        }
        // Rhai works the value out before the place.
        let mut value = self.value(source)?;
        let is_bare = sign.is_none() && self.survey.store_at(target).is_some();
        if !is_bare && self.survey.of(source).clashes_with(&self.survey.of(target)) {
            value = self.own_copy(value, source)?;
            value = self.keep(value, VALUE);
        }
        let place = self.place(target)?;
        let plain = self.contents(place.clone());
        let value = match sign {
            None => self.handed_over(value, source, &place.of)?,
            Some("+") if matches!(plain.of, Type::List(_)) => {
                return self.append(plain, value, source);
            }
            Some(sign) => {
                let sum = self.binary(sign, [(place.clone(), target), (value, source)], node)?;
                self.converted(sum, &place.of, node)?
            }
        };
        self.store(place, value, node)
    }
}
