//! The four loops. A test that needs statements of its own moves into the loop's body.

use super::{Destination, INDEX, ITEMS, LIMIT, Lowered, Lowering};
use crate::lang::{
    translate::{
        program::{Action, Block, Count, Expression, Form, Type, VariableId},
        refusals::Refusal,
        study::touches::Touches,
    },
    tree::{self, Literal, NodeId},
};

impl Lowering<'_> {
    /// `round_end` is done at the end of each round, also of one that a `continue` cuts short.
    fn body(&mut self, body: NodeId, round_end: Block) -> Lowered<Block> {
        self.round_ends.push(round_end);
        let block = self.inner_block(body, &Destination::Dropped);
        let round_end = self.round_ends.pop().unwrap_or_default();
        Ok([block?, round_end].concat())
    }

    fn break_unless(&self, test: Expression) -> Block {
        self.block_of([Action::If(
            test.negated(),
            self.block_of([Action::Break]),
            Vec::new(),
        )])
    }

    pub(super) fn while_loop(&mut self, node: NodeId) -> Lowered<()> {
        let (before, test) = self.apart(|this| this.test(this.tree.child(node, 0)))?;
        let body = self.body(self.tree.child(node, 1), Vec::new())?;
        self.emit(match before.is_empty() {
            true => Action::While(test, body),
            false => {
                let body = [before, self.break_unless(test), body].concat();
                Action::While(Expression::bool(true), body)
            }
        });
        Ok(())
    }

    pub(super) fn do_loop(&mut self, node: NodeId, until: bool) -> Lowered<()> {
        let (body, test) = (self.tree.child(node, 0), self.tree.child(node, 1));
        let (before, test) = self.apart(|this| this.test(test))?;
        let test = if until { test.negated() } else { test };
        let action = if before.is_empty() && self.book.has("do") {
            Action::Repeat(self.body(body, Vec::new())?, test)
        } else {
            // The test's own variables are declared once, though it may be written several times.
            let round_end = [self.undeclared(before), self.break_unless(test)].concat();
            Action::While(Expression::bool(true), self.body(body, round_end)?)
        };
        self.emit(action);
        Ok(())
    }

    /// Declares a block's variables in the open block instead.
    fn undeclared(&mut self, mut block: Block) -> Block {
        block.retain_mut(|statement| {
            let Action::Declare(variable, value) = statement.action.clone() else {
                return true;
            };
            self.emit(Action::Declare(variable, None));
            let assignment = value.map(|value| Action::Assign(self.read(variable), value));
            assignment.map(|action| statement.action = action).is_some()
        });
        block
    }

    pub(super) fn for_loop(
        &mut self,
        node: NodeId,
        item: tree::VariableId,
        counter: Option<tree::VariableId>,
    ) -> Lowered<()> {
        let (items, body) = (self.tree.child(node, 0), self.tree.child(node, 1));
        let in_body = self.survey.of(body);
        if self.script.range(items).is_some() {
            return match counter {
                Some(_) => self.refuse(items, Refusal::Range),
                None => self.counting_loop(items, item, body, &in_body),
            };
        }
        // A loop goes through the items that there were when it began.
        let source = match self.script.native(items) {
            Some("chars") if self.tree.children(items).len() == 1 => self.tree.child(items, 0),
            _ => items,
        };
        let holder = self.value(source)?;
        let mut holder = self.contents(holder);
        if !matches!(holder.of, Type::List(_) | Type::Text) {
            return self.refuse_arguments(node);
        }
        // Free Pascal cannot go through a bare `[]`.
        if holder.form == Form::List(Vec::new()) {
            holder = self.keep(holder, ITEMS);
        }
        let may_change = self.survey.of(source).is_changed_by(&in_body);
        if may_change {
            holder = self.snapshot(holder, source)?;
        }
        let variable = self.variable(item, node)?;
        let wanted = self.program.variables[variable].of.clone();
        let item_type = holder.of.item().cloned().unwrap_or(Type::Letter);
        let is_changed = !self.survey.changes[item].is_empty();
        if !self.survey.is_changed_inside[item] {
            self.borrow(item, source);
        }
        if counter.is_none() && !is_changed && wanted == item_type && self.book.has("each") {
            let body = self.body(body, Vec::new())?;
            self.emit(Action::Each(variable, holder, body));
            return Ok(());
        }

        let holder = match may_change || !Self::is_steady(&holder) {
            true => self.keep(holder, ITEMS),
            false => holder,
        };
        let (index, mut start) = match counter {
            Some(counter) => self.counter(counter, node)?,
            None => (self.spare_variable(INDEX, Type::Int), Vec::new()),
        };
        let mut value =
            Expression::phrase("item", vec![holder.clone(), self.read(index)], item_type);
        if self.survey.is_changed_inside[item] {
            value = self.copied(value, self.types.in_variable(item), node)?;
        }
        let value = self.converted(value, &wanted, node)?;
        start.push(self.statement_here(Action::Declare(variable, Some(value))));
        let count = Count {
            counter: index,
            first: Expression::int(0),
            limit: Expression::phrase("len", vec![holder], Type::Int),
            reaches_limit: false,
            step: 1,
        };
        let body = [start, self.body(body, Vec::new())?].concat();
        self.emit(Action::Count(count, body));
        Ok(())
    }

    /// The variable that counts, and what must open the body. Changing a loop's own variable does
    /// not move the loop, so another one then counts.
    fn counter(&mut self, own: tree::VariableId, node: NodeId) -> Lowered<(VariableId, Block)> {
        let variable = self.variable(own, node)?;
        if self.survey.changes[own].is_empty() {
            return Ok((variable, Vec::new()));
        }
        let counter = self.spare_variable(INDEX, Type::Int);
        let wanted = self.program.variables[variable].of.clone();
        let value = self.converted(self.read(counter), &wanted, node)?;
        Ok((
            counter,
            self.block_of([Action::Declare(variable, Some(value))]),
        ))
    }

    fn counting_loop(
        &mut self,
        range: NodeId,
        item: tree::VariableId,
        body: NodeId,
        in_body: &Touches,
    ) -> Lowered<()> {
        let Some((first, last, reaches_limit, step)) = self.script.range(range) else {
            return self.refuse(range, Refusal::Range);
        };
        let step = match step.map(|step| self.script.facts.constant(step)) {
            None => 1,
            Some(Some(Literal::Int(step))) if (1..1 << 31).contains(&step.unsigned_abs()) => step,
            Some(_) => return self.refuse(range, Refusal::Step),
        };
        let Ok([first, limit]) = <[Expression; 2]>::try_from(self.operands(&[first, last])?) else {
            return self.refuse(range, Refusal::Range);
        };
        if first.of != Type::Int || limit.of != Type::Int {
            return self.refuse(range, Refusal::Step);
        }
        let is_native = step.abs() == 1 || self.book.has("stepping");
        let is_asked_again = !is_native || !self.book.has("fixed_limit");
        let may_change = self.survey.of(last).is_changed_by(in_body) || Self::has_call(&limit);
        let limit = match is_asked_again && may_change {
            true => self.keep(limit, LIMIT),
            false => limit,
        };
        let (counter, start) = self.counter(item, range)?;
        if is_native {
            let count = Count {
                counter,
                first,
                limit,
                reaches_limit,
                step,
            };
            let body = [start, self.body(body, Vec::new())?].concat();
            self.emit(Action::Count(count, body));
            return Ok(());
        }
        self.emit(Action::Declare(counter, Some(first)));
        let next = Action::Assign(self.read(counter), self.read(counter).plus(step));
        let sign = if step > 0 { "lt" } else { "gt" };
        let test = Expression::phrase(sign, vec![self.read(counter), limit], Type::Bool);
        let body = [start, self.body(body, self.block_of([next]))?].concat();
        self.emit(Action::While(test, body));
        Ok(())
    }
}
