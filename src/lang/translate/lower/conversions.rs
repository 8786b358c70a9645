//! A value as another type: a whole number as a fraction, a letter as a text, and anything as the
//! text that `print` shows.

use super::{Lowered, Lowering};
use crate::lang::{
    analysis::types::{FLOAT, INT, NUMBER},
    translate::{
        program::{Expression, Form, Literal, Type},
        refusals::Refusal,
        study::shapes::{Seen, WORDS},
    },
    tree::NodeId,
};

impl Lowering<'_> {
    pub(super) fn converted(&mut self, value: Expression, wanted: &Type, node: NodeId) -> Lowered {
        let literal = |literal: Literal| Expression::new(Form::Literal(literal), wanted.clone());
        Ok(match (&value.form, &value.of, wanted) {
            (_, own, _) if own == wanted => value,
            (&Form::Literal(Literal::Int(whole)), _, Type::Real) => {
                literal(Literal::Float(whole as f64))
            }
            (Form::Literal(Literal::Char(letter)), _, Type::Text) => {
                literal(Literal::Text(letter.to_string().into()))
            }
            (_, Type::Int, Type::Real) => Expression::phrase("to_float", vec![value], Type::Real),
            (_, Type::Letter, Type::Text) => Expression::phrase("text", vec![value], Type::Text),
            (_, Type::Nothing, Type::Shared(_)) => {
                Expression::phrase("zero", Vec::new(), wanted.clone())
            }
            (_, Type::Nothing, _) => return self.refuse(node, Refusal::Nothing),
            _ => return self.refuse_arguments(self.taker_of(node)),
        })
    }

    fn taker_of(&self, node: NodeId) -> NodeId {
        let parent = self.tree.parent(node);
        parent
            .filter(|&parent| self.tree.call(parent).is_some())
            .unwrap_or(node)
    }

    /// A number that is sometimes whole is kept as a fraction. That is faithful only until it is
    /// shown, or divided by a whole number.
    pub(super) fn check_number(&self, seen: Seen, node: NodeId) -> Lowered<()> {
        if !(seen.may_be(INT) && seen.may_be(FLOAT)) {
            return Ok(());
        }
        let line = seen.whole.and_then(|whole| self.line_of(whole));
        self.refuse(node, Refusal::WholeOrFraction(line))
    }

    /// The value and all that is in it, for something that goes through them all.
    pub(super) fn all_parts(&self, node: NodeId) -> Lowered<Vec<Seen>> {
        let parts = self.types.with_all_parts(self.types.at(node));
        parts.map_or_else(|| self.refuse(node, Refusal::Ring), Ok)
    }

    pub(super) fn check_shown(&self, node: NodeId) -> Lowered<()> {
        for (index, part) in self.all_parts(node)?.into_iter().enumerate() {
            self.check_number(part, node)?;
            // Inside an array, a letter and a text have different quotes.
            if index > 0 && part.kinds == WORDS {
                return self.refuse(node, Refusal::LetterOrText);
            }
        }
        Ok(())
    }

    /// The pieces of what `print` shows: texts, letters and whole numbers.
    pub(super) fn pieces(&mut self, value: Expression, node: NodeId) -> Lowered<Vec<Expression>> {
        if value.of == Type::Real || !self.types.at(node).may_be(NUMBER) {
            self.check_shown(node)?;
        }
        Ok(match (value.form.clone(), &value.of) {
            (Form::Join(pieces), _) => pieces,
            (Form::Literal(Literal::Nothing), _) => Vec::new(),
            (Form::Literal(Literal::Char(letter)), _) => {
                vec![Expression::text(&letter.to_string())]
            }
            (_, Type::Nothing) => return self.refuse(node, Refusal::Nothing),
            (_, Type::Image) => return self.refuse_arguments(self.taker_of(node)),
            (_, Type::Text | Type::Letter | Type::Int) => vec![value],
            _ => vec![Expression::phrase("text", vec![value], Type::Text)],
        })
    }

    pub(super) fn all_pieces(
        &mut self,
        values: impl IntoIterator<Item = (Expression, NodeId)>,
    ) -> Lowered<Vec<Expression>> {
        let mut all: Vec<Expression> = Vec::new();
        for (value, node) in values {
            for piece in self.pieces(value, node)? {
                match (all.last().and_then(Expression::as_text), piece.as_text()) {
                    (_, Some("")) => {}
                    (Some(before), Some(words)) => {
                        let both = Expression::text(&format!("{before}{words}"));
                        all.pop();
                        all.push(both);
                    }
                    _ => all.push(piece),
                }
            }
        }
        Ok(all)
    }

    pub(super) fn joined(
        &mut self,
        values: impl IntoIterator<Item = (Expression, NodeId)>,
    ) -> Lowered {
        let mut pieces = self.all_pieces(values)?;
        Ok(match &pieces[..] {
            [] => Expression::text(""),
            [only] if only.of == Type::Text => pieces.remove(0),
            _ => Expression::new(Form::Join(pieces), Type::Text),
        })
    }

    pub(super) fn shown(&mut self, value: Expression, node: NodeId) -> Lowered {
        self.joined([(value, node)])
    }
}
