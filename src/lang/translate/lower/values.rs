//! Expressions, and the order in which their operands are worked out.

use super::{Destination, Lowered, Lowering, VALUE};
use crate::base::source::Place;
use crate::lang::{
    analysis::types::NOTHING,
    translate::{
        program::{Action, Expression, Form, Type},
        refusals::Refusal,
        study::{shapes::WORDS, touches::Touches},
    },
    tree::{Kind, Literal, Name, NodeId},
};

fn literal(literal: Literal) -> Expression {
    let of = match literal {
        Literal::Nothing => Type::Nothing,
        Literal::Bool(_) => Type::Bool,
        Literal::Int(_) => Type::Int,
        Literal::Float(_) => Type::Real,
        Literal::Char(_) => Type::Letter,
        Literal::Text(_) => Type::Text,
    };
    Expression::new(Form::Literal(literal), of)
}

impl Lowering<'_> {
    /// An array or a map that it gives may still be some variable's own.
    pub(super) fn value(&mut self, node: NodeId) -> Lowered {
        let tree = self.tree;
        if let Some(own) = self.script.variable(node) {
            let variable = self.variable(own, node)?;
            return Ok(self.read(variable));
        }
        match (tree.kind(node), tree.children(node)) {
            (Kind::Literal(own), _) => self.check_letters(literal(own.clone()), node),
            (Kind::Free(name), _) => self.constant(name, node),
            (Kind::This, _) => match self.this {
                Some(this) => Ok(self.read(this)),
                None => self.refuse(node, Refusal::Nothing),
            },
            (Kind::Interpolation, pieces) => {
                let values = self.operands(pieces)?;
                self.joined(values.into_iter().zip(pieces.iter().copied()))
            }
            (Kind::Array, _) => self.array(node),
            (Kind::Map(names), _) => self.map(node, names),
            (Kind::Field(_) | Kind::Index, _) => self.part(node),
            (Kind::And, _) => self.joined_tests(node, true),
            (Kind::Or, _) => self.joined_tests(node, false),
            (Kind::Call(_), _) => match self.script.callee(node) {
                Some(callee) => self.own_call(node, callee),
                None if self.is_command(node) => self.refuse(node, Refusal::Nothing),
                None => self.library_call(node),
            },
            (Kind::Block, &[only]) => self.value(only),
            _ if self.is_compound(node) => {
                let of = self.type_at(node)?;
                let variable = self.spare_variable(VALUE, of);
                let value = self.compound_into(variable, node)?;
                Ok(value.unwrap_or(self.read(variable)))
            }
            // As in `ok || throw "no"`. What follows a jump is never reached.
            (Kind::Return | Kind::Throw | Kind::Break | Kind::Continue, _) => {
                self.statement(node, &Destination::Dropped)?;
                Ok(Expression::bool(false))
            }
            _ if tree.is_loop(node) => self.refuse(node, Refusal::LoopValue),
            _ => self.refuse(node, Refusal::Nothing),
        }
    }

    /// Whether the node looks at a text's single letters, or counts them.
    fn counts_letters(&self, node: NodeId) -> bool {
        let looks_inside = match self.script.native(node) {
            Some(name) => matches!(
                name,
                "len" | "index_of" | "sub_string" | "to_chars" | "pad_left" | "pad_right" | "ord"
            ),
            None => matches!(
                self.tree.kind(node),
                Kind::Index | Kind::For { .. } | Kind::Field(_)
            ),
        };
        looks_inside && self.types.at(self.tree.child(node, 0)).may_be(WORDS)
    }

    /// C ends a text at a zero, and Pascal and C# take an emoji for two letters.
    fn check_letters(&self, value: Expression, node: NodeId) -> Lowered {
        let has = |test: fn(char) -> bool| match &value.form {
            Form::Literal(Literal::Char(letter)) => test(*letter),
            _ => value.as_text().is_some_and(|words| words.chars().any(test)),
        };
        let is_wide = has(|letter| letter.len_utf16() > 1)
            && self.book.has("sixteen_bit_letters")
            && (value.of == Type::Letter
                || self.script.nodes().any(|one| self.counts_letters(one)));
        match is_wide || has(|letter| letter == '\0') {
            true => self.refuse(node, Refusal::OddLetter(self.book.title())),
            false => Ok(value),
        }
    }

    fn constant(&self, name: &str, node: NodeId) -> Lowered {
        let named = |phrase: &'static str| Expression::phrase(phrase, Vec::new(), Type::Real);
        match self.script.constant(name) {
            Some(Literal::Float(real)) => {
                Ok(named(if real.is_finite() { "pi" } else { "infinity" }))
            }
            Some(value) => Ok(
                match self
                    .units
                    .iter()
                    .find_map(|unit| self.book.constant(name, unit))
                {
                    Some(spelling) => Expression::new(Form::Named(spelling), Type::Int),
                    None => literal(value),
                },
            ),
            None => self.refuse(node, Refusal::Closure),
        }
    }

    /// Rhai works operands out from the left, and C and Pascal in any order. So one that clashes
    /// with a later one is put into a variable first.
    pub(super) fn operands(&mut self, nodes: &[NodeId]) -> Lowered<Vec<Expression>> {
        let mut later = Touches::default();
        let mut must_keep = vec![false; nodes.len()];
        for (index, &node) in nodes.iter().enumerate().rev() {
            let own = self.survey.of(node);
            must_keep[index] = own.clashes_with(&later);
            later.add(&own);
        }
        let mut values = Vec::new();
        for (&node, must_keep) in nodes.iter().zip(must_keep) {
            let mut value = self.value(node)?;
            if must_keep {
                value = self.own_copy(value, node)?;
                value = self.keep(value, VALUE);
            }
            values.push(value);
        }
        Ok(values)
    }

    /// Whether working it out calls one of the script's functions, reads, or changes something.
    pub(super) fn has_call(value: &Expression) -> bool {
        value.has(&|part| match part.form {
            Form::Phrase { name, .. } => {
                matches!(name, "pop" | "remove")
                    || name.starts_with("read_")
                    || name.starts_with("random")
            }
            _ => matches!(part.form, Form::Call(..)),
        })
    }

    /// Whether it is so plain that it may be written twice.
    pub(super) fn is_steady(value: &Expression) -> bool {
        let is_plain = match &value.form {
            Form::Variable(_) | Form::Field(..) | Form::Literal(_) | Form::Named(_) => true,
            Form::Phrase { name, .. } => {
                matches!(*name, "item" | "contents" | "add" | "sub" | "len")
            }
            _ => false,
        };
        is_plain && value.parts().iter().all(Self::is_steady)
    }

    pub(super) fn steady(&mut self, value: Expression) -> Expression {
        match Self::is_steady(&value) {
            true => value,
            false => self.keep(value, VALUE),
        }
    }

    /// The type that a literal array or map has before it is shared.
    fn plain_type_at(&mut self, node: NodeId) -> Lowered<Type> {
        Ok(match self.type_at(node)? {
            Type::Shared(inner) => inner.as_ref().clone(),
            plain => plain,
        })
    }

    /// Puts a new array or map behind a pointer, if its like are shared.
    pub(super) fn made_at(&mut self, value: Expression, node: NodeId) -> Lowered {
        let wanted = self.type_at(node)?;
        match &wanted {
            _ if wanted == value.of => Ok(value),
            Type::Shared(inner) if **inner == value.of => Ok(Expression::phrase_about(
                "share",
                wanted.clone(),
                vec![value],
                wanted,
            )),
            _ => self.refuse_arguments(node),
        }
    }

    fn owned_operands(&mut self, nodes: &[NodeId], types: &[Type]) -> Lowered<Vec<Expression>> {
        let values = self.operands(nodes)?.into_iter().zip(nodes).zip(types);
        values
            .map(|((value, &node), of)| self.handed_over(value, node, of))
            .collect()
    }

    fn array(&mut self, node: NodeId) -> Lowered {
        let of = self.plain_type_at(node)?;
        let nodes = self.tree.children(node);
        let item = of.item().cloned().unwrap_or(Type::Int);
        let items = self.owned_operands(nodes, &vec![item; nodes.len()])?;
        self.made_at(Expression::new(Form::List(items), of), node)
    }

    fn map(&mut self, node: NodeId, names: &[(Name, Place)]) -> Lowered {
        let of = self.plain_type_at(node)?;
        let nodes = self.tree.children(node);
        let Type::Record(record) = of else {
            let item = of.item().cloned().unwrap_or(Type::Int);
            let values = self.owned_operands(nodes, &vec![item; nodes.len()])?;
            let mut table = Expression::phrase("zero", Vec::new(), of);
            if !values.is_empty() {
                table = self.keep(table, VALUE);
            }
            for ((name, _), value) in names.iter().zip(values) {
                let arguments = vec![table.clone(), Expression::text(name), value];
                self.emit(Action::Do(Expression::phrase(
                    "put",
                    arguments,
                    Type::Nothing,
                )));
            }
            return self.made_at(table, node);
        };
        let fields = self.types.records[record].fields.clone();
        let type_of = |(name, _): &(Name, _)| {
            let field = fields.iter().find(|(own, _)| own == name.as_str());
            field.map_or(Type::Int, |(_, of)| of.clone())
        };
        let values = self.owned_operands(nodes, &Vec::from_iter(names.iter().map(type_of)))?;
        let mut in_order = Vec::new();
        for (field, _) in &fields {
            match names.iter().position(|(name, _)| name == field) {
                Some(index) => in_order.push(values[index].clone()),
                None => return self.refuse(node, Refusal::MissingField(field.clone())),
            }
        }
        self.made_at(Expression::new(Form::Record(in_order), of), node)
    }

    pub(super) fn may_be_nothing(&self, node: NodeId) -> bool {
        self.types.at(node).may_be(NOTHING)
    }
}
