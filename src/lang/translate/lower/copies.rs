//! Where an array or a map must be copied. Rhai copies at every assignment and call, and the other
//! languages hardly ever do, so a copy is written wherever its lack could be noticed.

use super::{Lowered, Lowering};
use crate::lang::{
    analysis::types::{ARRAY, MAP},
    translate::{
        program::{Action, Expression, Form, Type},
        refusals::Refusal,
        study::{
            shapes::{COPIED, SHARED, Seen},
            touches::Store,
        },
    },
    tree::{self, Kind, NodeId, Origin},
};

impl Lowering<'_> {
    /// Whether the value is some variable's own, or a part of one, and not a new one.
    fn is_held(&self, value: &Expression) -> bool {
        match &value.form {
            Form::Variable(id) => !self.program.variables[*id].is_added || self.this == Some(*id),
            Form::Field(holder, _) => self.is_held(holder) || holder.of.is_shared(),
            Form::Phrase {
                name, arguments, ..
            } => match *name {
                "contents" => true,
                "item" => {
                    self.is_held(&arguments[0]) || matches!(arguments[0].form, Form::Variable(_))
                }
                _ => false,
            },
            _ => false,
        }
    }

    /// A copy, if Rhai would make one of such a value.
    pub(super) fn copied(&mut self, value: Expression, seen: Seen, node: NodeId) -> Lowered {
        if !seen.may_be(COPIED) || !(value.of.has_parts() || value.of.is_shared()) {
            return Ok(value);
        }
        let inside = self
            .types
            .with_all_parts(seen)
            .unwrap_or_else(|| self.types.inside(seen));
        // A copy stops at every pointer, so a plain value must not lie behind one.
        for part in inside.into_iter().skip_while(|part| *part == seen) {
            if part.may_be(COPIED) && self.resolve(part, node)?.is_shared() {
                return self.refuse(node, Refusal::PartlyShared);
            }
        }
        match value.of.is_shared() {
            true if seen.may_be(SHARED) => self.refuse(node, Refusal::PartlyShared),
            true => Ok(self.shared_copy(value)),
            false => Ok(Self::copy_of(value)),
        }
    }

    fn copy_of(value: Expression) -> Expression {
        let of = value.of.clone();
        Expression::phrase("copy", vec![value], of)
    }

    /// A new pointer, to a copy of what this one leads to.
    pub(super) fn shared_copy(&self, value: Expression) -> Expression {
        let of = value.of.clone();
        Expression::phrase_about(
            "share",
            of.clone(),
            vec![Self::copy_of(self.contents(value))],
            of,
        )
    }

    /// The value as one that no later change can reach.
    pub(super) fn own_copy(&mut self, value: Expression, node: NodeId) -> Lowered {
        match self.is_held(&value) {
            true => self.copied(value, self.types.at(node), node),
            false => Ok(value),
        }
    }

    /// The items as they are now, for a loop whose body may change them.
    pub(super) fn snapshot(&mut self, items: Expression, node: NodeId) -> Lowered {
        let holds_plain = |part: &Seen| part.may_be(COPIED) && self.types.at(node).may_be(COPIED);
        let has_plain_parts = self
            .types
            .inside(self.types.at(node))
            .iter()
            .any(holds_plain);
        match items.of.item() {
            Some(Type::Shared(_)) if has_plain_parts => self.refuse(node, Refusal::PartlyShared),
            Some(_) if self.is_held(&items) => Ok(Self::copy_of(items)),
            _ => Ok(items),
        }
    }

    /// The local variable that the node is, or is a part of, if it has a value of its own.
    fn local_owner(&self, node: NodeId) -> Option<tree::VariableId> {
        let own = self.script.variable(self.tree.root(node))?;
        let is_owner = !self.survey.is_global[own] && !self.borrowing.contains(&own);
        (is_owner && !self.is_inside_shared(node)).then_some(own)
    }

    /// Whether the node is a variable that is never looked at again.
    fn is_last_use(&self, node: NodeId) -> bool {
        let tree = self.tree;
        let Some(own) = self.local_owner(node).filter(|_| tree.root(node) == node) else {
            return false;
        };
        let variable = &tree.variables[own];
        let declared = match variable.origin {
            Origin::Let(declaration) | Origin::LoopItem(declaration) => declaration,
            _ => tree.function_of(node).body,
        };
        let is_made_afresh =
            |outer: NodeId| outer == declared || tree.subtree(outer).contains(&declared);
        let is_statement = |&outer: &NodeId| {
            tree.parent(outer)
                .is_some_and(|block| *tree.kind(block) == Kind::Block)
        };
        let statement = tree.ancestors(node).find(is_statement).unwrap_or(node);
        let is_earlier = |&used: &NodeId| used == node || used < tree.first(statement);
        !self.lent.contains(&own)
            && variable.uses.iter().all(is_earlier)
            && tree.loops_around(node).all(is_made_afresh)
    }

    /// The value for a new holder, such as a variable or an array.
    pub(super) fn handed_over(
        &mut self,
        value: Expression,
        node: NodeId,
        wanted: &Type,
    ) -> Lowered {
        let value = match self.is_last_use(node) {
            true => value,
            false => self.own_copy(value, node)?,
        };
        self.converted(value, wanted, node)
    }

    pub(super) fn owned(&mut self, node: NodeId, wanted: &Type) -> Lowered {
        let value = self.value(node)?;
        self.handed_over(value, node, wanted)
    }

    /// A local variable ends with its function, so the caller may have its value.
    pub(super) fn returned(&mut self, node: NodeId, wanted: &Type) -> Lowered {
        let value = self.value(node)?;
        match self.local_owner(node) {
            Some(_) => self.converted(value, wanted, node),
            None => self.handed_over(value, node, wanted),
        }
    }

    /// Notes that a variable looks at a value that is not its own.
    pub(super) fn borrow(&mut self, variable: tree::VariableId, source: NodeId) {
        self.borrowing.insert(variable);
        let reads = self.survey.of(source).reads;
        self.lent
            .extend(reads.iter().filter_map(|store| match store {
                Store::Variable(own) => Some(*own),
                _ => None,
            }));
    }

    /// A `let` needs no copy if neither side is ever changed.
    pub(super) fn first_value(
        &mut self,
        own: tree::VariableId,
        source: NodeId,
        wanted: &Type,
    ) -> Lowered {
        let value = self.value(source)?;
        let is_fixed = |variable: tree::VariableId| !self.survey.is_changed_inside[variable];
        let lender = self.script.variable(self.tree.root(source));
        let may_borrow =
            is_fixed(own) && !self.survey.is_global[own] && lender.is_some_and(is_fixed);
        if may_borrow && self.types.at(source).may_be(ARRAY | MAP) && !self.is_inside_shared(source)
        {
            self.borrow(own, source);
            return self.converted(value, wanted, source);
        }
        self.handed_over(value, source, wanted)
    }

    /// A function that changes a parameter first makes it its own.
    pub(super) fn copy_parameter(&mut self, own: tree::VariableId, body: NodeId) -> Lowered<()> {
        let Some(&change) = self.survey.changes[own]
            .first()
            .filter(|_| self.survey.is_changed_inside[own])
        else {
            self.borrowing.insert(own);
            return Ok(());
        };
        let parameter = self.variable(own, body)?;
        let parameter = self.read(parameter);
        let copy = self.copied(parameter.clone(), self.types.in_variable(own), change)?;
        if copy != parameter {
            self.emit(Action::Assign(parameter, copy));
        }
        Ok(())
    }
}
