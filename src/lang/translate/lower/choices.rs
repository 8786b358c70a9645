//! `if` and `switch`, as statements and as values, and the tests that `&&` and `||` join.

use super::{Destination, Lowered, Lowering, VALUE};
use crate::lang::{
    analysis::types::{CHAR, INT, PLAIN_TEXT, of_literal},
    translate::{
        program::{Action, Block, Expression, Form, Type, VariableId, breaks_out},
        refusals::Refusal,
    },
    tree::{Kind, Literal, NodeId},
};

/// The value that a block does nothing but store.
fn only_value(block: &Block) -> Option<Expression> {
    let [only] = &block[..] else { return None };
    match &only.action {
        Action::Assign(_, value) if only.remark.is_none() => Some(value.clone()),
        _ => None,
    }
}

impl<'a> Lowering<'a> {
    pub(super) fn test(&mut self, node: NodeId) -> Lowered {
        let test = self.value(node)?;
        self.converted(test, &Type::Bool, node)
    }

    pub(super) fn branches(&mut self, node: NodeId, to: &Destination) -> Lowered<()> {
        let test = self.test(self.tree.child(node, 0))?;
        let on_yes = self.inner_block(self.tree.child(node, 1), to)?;
        let on_no = self.inner_block(self.tree.child(node, 2), to)?;
        self.emit(Action::If(test, on_yes, on_no));
        Ok(())
    }

    /// Whether the node is a statement that stands where a value is wanted.
    pub(super) fn is_compound(&self, node: NodeId) -> bool {
        let kind = self.tree.kind(node);
        matches!(
            kind,
            Kind::If | Kind::Switch { .. } | Kind::Try | Kind::Block
        )
    }

    /// Gives its value if one expression can say it. If not, it declares and sets the variable.
    pub(super) fn compound_into(
        &mut self,
        variable: VariableId,
        node: NodeId,
    ) -> Lowered<Option<Expression>> {
        let target = self.read(variable);
        let to = Destination::Stored(target.clone());
        let (block, ()) = self.apart(|this| this.statement(node, &to))?;
        let value = match &block[..] {
            [only] => match &only.action {
                Action::If(test, on_yes, on_no) if self.book.has("choose") => {
                    let parts = only_value(on_yes).zip(only_value(on_no));
                    let parts = parts.map(|(yes, no)| vec![test.clone(), yes, no]);
                    parts.map(|parts| Expression::phrase("choose", parts, target.of))
                }
                _ => only_value(&block),
            },
            _ => None,
        };
        if value.is_none() {
            self.emit(Action::Declare(variable, None));
            self.block.extend(block);
        }
        Ok(value)
    }

    /// `a && b`. A side that needs statements of its own must still be skipped.
    pub(super) fn joined_tests(&mut self, node: NodeId, is_and: bool) -> Lowered {
        let sides = self.tree.children(node);
        let mut so_far = self.test(sides[0])?;
        for &side in &sides[1..] {
            let (mut before, test) = self.apart(|this| this.test(side))?;
            if before.is_empty() {
                let name = if is_and { "and" } else { "or" };
                so_far = Expression::phrase(name, vec![so_far, test], Type::Bool);
                continue;
            }
            so_far = self.keep(so_far, VALUE);
            before.push(self.statement_here(Action::Assign(so_far.clone(), test)));
            let is_open = if is_and {
                so_far.clone()
            } else {
                so_far.clone().negated()
            };
            self.emit(Action::If(is_open, before, Vec::new()));
        }
        Ok(so_far)
    }

    /// A pattern's values, and its `if` test.
    fn pattern_parts(&self, pattern: NodeId) -> (&'a [NodeId], Option<NodeId>) {
        let children = self.tree.children(pattern);
        match (self.tree.kind(pattern), children.split_last()) {
            (Kind::Pattern { has_guard: true }, Some((&guard, values))) => (values, Some(guard)),
            _ => (children, None),
        }
    }

    /// Rhai matches a case only with a value of its very type, and tries ranges after all else.
    fn check_cases(&self, node: NodeId, patterns: &[NodeId]) -> Lowered<()> {
        let kinds = self.types.at(self.tree.child(node, 0)).kinds;
        let parts = || patterns.iter().map(|&pattern| self.pattern_parts(pattern));
        let values = || parts().flat_map(|(values, _)| values).copied();
        let is_range = |value: NodeId| self.script.range(value).is_some();
        let suits = |value: NodeId| match self.tree.literal(value) {
            Some(Literal::Float(_) | Literal::Nothing) => false,
            Some(literal) => of_literal(literal) == kinds,
            None => is_range(value) && kinds == INT,
        };
        let has_guard = parts().any(|(_, guard)| guard.is_some());
        let is_out_of_order = values()
            .skip_while(|&one| !is_range(one))
            .any(|one| !is_range(one));
        match values().find(|&value| !suits(value)) {
            _ if kinds == CHAR | PLAIN_TEXT => self.refuse(node, Refusal::LetterOrText),
            Some(value) => self.refuse(value, Refusal::Switch),
            None if is_out_of_order || has_guard && values().any(is_range) => {
                self.refuse(node, Refusal::Switch)
            }
            None => Ok(()),
        }
    }

    fn pattern_test(&mut self, subject: &Expression, pattern: NodeId) -> Lowered {
        let (values, guard) = self.pattern_parts(pattern);
        let mut tests = Vec::new();
        for &value in values {
            tests.push(match self.script.range(value) {
                Some(_) => self.lies_in_range(subject.clone(), value)?,
                None => {
                    Expression::phrase("eq", vec![subject.clone(), self.value(value)?], Type::Bool)
                }
            });
        }
        let either = |a, b| Expression::phrase("or", vec![a, b], Type::Bool);
        let test = tests
            .into_iter()
            .reduce(either)
            .unwrap_or(Expression::bool(true));
        let Some(guard) = guard else { return Ok(test) };
        match self.apart(|this| this.test(guard))? {
            (before, guard) if before.is_empty() => {
                Ok(Expression::phrase("and", vec![test, guard], Type::Bool))
            }
            _ => self.refuse(guard, Refusal::Switch),
        }
    }

    /// The literals of each arm, if the language's own `switch` can take them.
    fn case_labels(&mut self, patterns: &[NodeId], of: &Type) -> Option<Vec<Vec<Expression>>> {
        let mut labels: Vec<Vec<Expression>> = Vec::new();
        for &pattern in patterns {
            let (values, None) = self.pattern_parts(pattern) else {
                return None;
            };
            labels.push(Vec::new());
            for &value in values {
                self.tree.literal(value)?;
                let label = self.value(value).ok()?;
                if labels.iter().flatten().any(|earlier| *earlier == label) {
                    return None;
                }
                labels.last_mut()?.push(label);
            }
        }
        let is_simple = matches!(of, Type::Int | Type::Letter) && !labels.is_empty();
        (is_simple && self.book.has("switch")).then_some(labels)
    }

    pub(super) fn switch(
        &mut self,
        node: NodeId,
        has_default: bool,
        to: &Destination,
    ) -> Lowered<()> {
        let tree = self.tree;
        let (pairs, _) = tree.children(node)[1..].as_chunks::<2>();
        let cases = &pairs[..pairs.len() - usize::from(has_default)];
        let patterns: Vec<NodeId> = cases.iter().map(|[pattern, _]| *pattern).collect();
        self.check_cases(node, &patterns)?;
        let subject = self.value(tree.child(node, 0))?;
        let mut arms = Vec::new();
        for &[pattern, body] in pairs {
            let (arm, ()) = self.apart(|this| {
                let above =
                    this.comments_before(tree.file_of(node), tree.token_range(pattern).start);
                this.block.extend(above);
                this.statements_of(body, to)
            })?;
            arms.push(arm);
        }
        let otherwise = match arms.pop_if(|_| has_default) {
            Some(default) => default,
            None => self.apart(|this| this.give_nothing(node, to))?.0,
        };
        // In C, a `break` inside a `switch` would not leave the loop.
        let has_break = arms.iter().chain([&otherwise]).any(breaks_out);
        let subject = match subject.form {
            // gcc checks the labels against a literal's own range.
            Form::Literal(_) => self.keep(subject, VALUE),
            _ => subject,
        };
        if let Some(labels) = self
            .case_labels(&patterns, &subject.of)
            .filter(|_| !has_break)
        {
            self.emit(Action::Switch(
                subject,
                labels.into_iter().zip(arms).collect(),
                otherwise,
            ));
            return Ok(());
        }
        let are_tests_pure = patterns.iter().all(|&one| self.survey.of(one).is_pure());
        let subject = match are_tests_pure && !patterns.is_empty() {
            true => self.steady(subject),
            false => self.keep(subject, VALUE),
        };
        let mut chain = otherwise;
        for (&pattern, arm) in patterns.iter().zip(arms).rev() {
            let test = self.pattern_test(&subject, pattern)?;
            chain = self.block_of([Action::If(test, arm, chain)]);
        }
        self.block.extend(chain);
        Ok(())
    }
}
