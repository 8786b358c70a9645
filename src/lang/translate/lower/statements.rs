//! Blocks, declarations, jumps, `try`, and the statements that only work a value out.

use super::{Destination, Lowered, Lowering};
use crate::lang::{
    analysis::types::PLAIN_TEXT,
    translate::{
        program::{Action, Block, Expression, Form, Type},
        refusals::Refusal,
    },
    tree::{self, Kind, Literal, NodeId, Origin},
};

impl Lowering<'_> {
    /// Adds a block's statements to the open one. The last one's value goes to the destination.
    pub(super) fn statements_of(&mut self, block: NodeId, to: &Destination) -> Lowered<()> {
        let tree = self.tree;
        let children = tree.children(block);
        for (index, &node) in children.iter().enumerate() {
            let is_last = index + 1 == children.len();
            self.commented(node, if is_last { to } else { &Destination::Dropped })?;
        }
        if children.is_empty() {
            self.give_nothing(block, to)?;
        }
        let tokens = tree.token_range(block);
        if !tokens.is_empty() && tree.tokens(block).word(tokens.start) == "{" {
            let closing = self.comments_before(tree.file_of(block), tokens.end - 1);
            self.block.extend(closing);
        }
        Ok(())
    }

    pub(super) fn inner_block(&mut self, block: NodeId, to: &Destination) -> Lowered<Block> {
        Ok(self.apart(|this| this.statements_of(block, to))?.0)
    }

    /// A statement with the comments above it, inside it and after it.
    pub(super) fn commented(&mut self, node: NodeId, to: &Destination) -> Lowered<()> {
        let (file, tokens) = (self.tree.file_of(node), self.tree.token_range(node));
        self.line = self.line_of(node);
        let above = self.comments_before(file, tokens.start);
        self.block.extend(above);
        let (mut own, ()) = self.apart(|this| this.statement(node, to))?;
        let has_separator = matches!(self.tree.tokens(node).word(tokens.end), ";" | ",");
        let end = tokens.end + usize::from(has_separator);
        if let Some(last) = own
            .last_mut()
            .filter(|last| last.action.blocks().is_empty())
        {
            last.remark = last.remark.take().or(self.comments.remark(file, end));
        }
        let inside = self.comments.left_in(file, tokens.start..end);
        inside.into_iter().for_each(|action| self.emit(action));
        self.block.extend(own);
        Ok(())
    }

    pub(super) fn statement(&mut self, node: NodeId, to: &Destination) -> Lowered<()> {
        let tree = self.tree;
        let first = tree.children(node).first().copied();
        match *tree.kind(node) {
            Kind::Block => return self.statements_of(node, to),
            Kind::If => return self.branches(node, to),
            Kind::Switch { has_default } => return self.switch(node, has_default, to),
            Kind::Try => return self.try_catch(node, to),
            Kind::Return => return self.leave(node, first),
            Kind::Throw => return self.throw(first),
            Kind::Break => {
                self.emit(Action::Break);
                return Ok(());
            }
            Kind::Continue => {
                let round_end = self.round_ends.last().cloned().unwrap_or_default();
                self.block.extend(round_end);
                self.emit(Action::Continue);
                return Ok(());
            }
            Kind::Let(variable) => self.declare(node, variable)?,
            Kind::Assign(sign) => self.assign(node, sign)?,
            Kind::While => self.while_loop(node)?,
            Kind::Do { until } => self.do_loop(node, until)?,
            Kind::For { item, counter } => self.for_loop(node, item, counter)?,
            Kind::Import => self.import(node)?,
            Kind::Export => {}
            _ if self.is_command(node) => self.command(node)?,
            _ => return self.give(node, to),
        }
        // A loop that never ends, or a `halt`, gives nothing at all.
        match self.types.at(node).kinds {
            0 => Ok(()),
            _ => self.give_nothing(node, to),
        }
    }

    /// Works an expression out, for the destination.
    fn give(&mut self, node: NodeId, to: &Destination) -> Lowered<()> {
        match to {
            Destination::Dropped => return self.drop_value(node),
            Destination::Returned => {
                let of = self.result.clone().unwrap_or(Type::Nothing);
                let value = self.returned(node, &of)?;
                self.emit(Action::Return(Some(value)));
            }
            Destination::Stored(target) => {
                let value = self.owned(node, &target.of)?;
                self.emit(Action::Assign(target.clone(), value));
            }
        }
        Ok(())
    }

    /// Only a pointer can be `()`.
    pub(super) fn give_nothing(&mut self, node: NodeId, to: &Destination) -> Lowered<()> {
        let nothing = Expression::new(Form::Literal(Literal::Nothing), Type::Nothing);
        let action = match (to, self.result.clone()) {
            (Destination::Stored(target), _) => {
                Action::Assign(target.clone(), self.converted(nothing, &target.of, node)?)
            }
            (Destination::Returned, Some(of)) => {
                Action::Return(Some(self.converted(nothing, &of, node)?))
            }
            _ => return Ok(()),
        };
        self.emit(action);
        Ok(())
    }

    /// Keeps only what the expression does.
    fn drop_value(&mut self, node: NodeId) -> Lowered<()> {
        let touches = self.survey.of(node);
        let is_own_call = self.script.callee(node).is_some();
        if touches.is_pure() && !touches.may_fail && !is_own_call {
            return Ok(());
        }
        if self.drop_removed_item(node)? {
            return Ok(());
        }
        let value = self.value(node)?;
        let is_call = is_own_call || self.survey.of_step(node).acts;
        let action = match value.form {
            Form::Call(..) => value,
            Form::Phrase { .. } if is_call && value.of == Type::Nothing => value,
            Form::Phrase { name, .. } if name.starts_with("read_") => value,
            _ => {
                self.keep(value, super::VALUE);
                return Ok(());
            }
        };
        self.emit(Action::Do(action));
        Ok(())
    }

    fn declare(&mut self, node: NodeId, own: tree::VariableId) -> Lowered<()> {
        let variable = self.variable(own, node)?;
        let source = self.tree.child(node, 0);
        let target = self.read(variable);
        let value = if self.is_compound(source) {
            self.compound_into(variable, source)?
        } else {
            Some(self.first_value(own, source, &target.of)?)
        };
        let is_literal = |value: &Expression| matches!(value.form, Form::Literal(_));
        let declared = &self.tree.variables[own];
        let is_constant = declared.is_constant && value.as_ref().is_some_and(is_literal);
        if !self.survey.is_global[own] || is_constant {
            if value.is_some() {
                self.emit(Action::Declare(variable, value));
            }
            return Ok(());
        }
        self.program.globals.push(variable);
        self.block
            .retain(|one| !matches!(one.action, Action::Declare(id, None) if id == variable));
        if let Some(value) = value {
            self.emit(Action::Assign(target, value));
        }
        Ok(())
    }

    fn import(&mut self, node: NodeId) -> Lowered<()> {
        match self.script.imported_file(node) {
            Some(file) if self.imported.insert(file) => self.top_level(file),
            _ => Ok(()),
        }
    }

    fn leave(&mut self, node: NodeId, value: Option<NodeId>) -> Lowered<()> {
        let has_result = self.result.as_ref().is_some_and(|of| *of != Type::Nothing);
        let to = match has_result {
            true => Destination::Returned,
            false => Destination::Dropped,
        };
        match value {
            Some(value) => self.statement(value, &to)?,
            None => self.give_nothing(node, &to)?,
        }
        if self.result.is_some() {
            if !has_result {
                self.emit(Action::Return(None));
            }
        } else if self.tree.file_of(node) == 0 {
            let halt = Expression::phrase("halt", vec![Expression::int(0)], Type::Nothing);
            self.emit(Action::Do(halt));
        } else {
            return self.refuse(node, Refusal::Import);
        }
        Ok(())
    }

    fn throw(&mut self, value: Option<NodeId>) -> Lowered<()> {
        let words = match value {
            Some(value) => {
                let thrown = self.value(value)?;
                self.shown(thrown, value)?
            }
            None => Expression::text(""),
        };
        let throw = Expression::phrase("throw", vec![words], Type::Nothing);
        self.emit(Action::Do(throw));
        Ok(())
    }

    /// The variable of a `catch`, if anything reads it.
    fn caught_variable(&self, rescue: NodeId) -> Option<tree::VariableId> {
        let tree = self.tree;
        let body_end = tree.span(tree.child(tree.parent(rescue)?, 0)).end;
        let head = body_end..tree.span(rescue).start;
        let used = tree.subtree(rescue).filter_map(|node| tree.variable(node));
        used.into_iter().find(|&id| {
            let variable = &tree.variables[id];
            variable.origin == Origin::Outside && head.contains(&variable.place)
        })
    }

    fn try_catch(&mut self, node: NodeId, to: &Destination) -> Lowered<()> {
        let tree = self.tree;
        let (body, rescue) = (tree.child(node, 0), tree.child(node, 1));
        let caught = self.caught_variable(rescue);
        let is_text = |&value: &NodeId| self.types.at(value).kinds == PLAIN_TEXT;
        let is_odd_throw = |&one: &NodeId| {
            *tree.kind(one) == Kind::Throw && !tree.children(one).first().is_some_and(is_text)
        };
        if caught.is_some() {
            if let Some(throw) = self.script.nodes().find(is_odd_throw) {
                return self.refuse(throw, Refusal::CaughtError);
            }
            if self.survey.of(body).may_fail {
                return self.refuse(node, Refusal::CaughtError);
            }
        }
        let caught = caught.map(|own| self.variable(own, node)).transpose()?;
        let body = self.inner_block(body, to)?;
        // What a `catch` gives is dropped, and the whole `try` then gives `()`.
        let (rescue, ()) = self.apart(|this| {
            this.statements_of(rescue, &Destination::Dropped)?;
            match this.types.at(rescue).kinds {
                0 => Ok(()),
                _ => this.give_nothing(rescue, to),
            }
        })?;
        self.emit(Action::Try(body, caught, rescue));
        Ok(())
    }
}
