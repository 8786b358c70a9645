//! The box that stands for a statement or a test: its shape, its label and its place.

use crate::{
    base::source::Place,
    chart::flow::{Item, Shape},
    script::{
        api::{self, Role},
        syntax::{SourceMap, place, tree::call_of},
    },
};
use rhai::{ASTNode, FlowControl, Position};
use std::{collections::HashSet, ops::Range};

pub struct Boxes<'a> {
    pub map: SourceMap<'a>,
    pub own_functions: HashSet<String>,
}

/// What a statement or a test holds.
#[derive(Default)]
pub struct Survey {
    first_place: Option<Place>,
    own_call: Option<String>,
    has_imported_call: bool,
    has_input_or_output: bool,
}

impl Boxes<'_> {
    pub fn survey(&self, node: ASTNode) -> Survey {
        let mut survey = Survey::default();
        let mut look = |path: &[ASTNode]| {
            let Some(node) = path.last() else { return true };
            survey.first_place = survey
                .first_place
                .into_iter()
                .chain(place(node.position()))
                .min();
            if let Some(call) = call_of(node) {
                let is_own =
                    !call.is_qualified() && self.own_functions.contains(call.name.as_str());
                survey.own_call = survey
                    .own_call
                    .take()
                    .or_else(|| is_own.then(|| call.name.to_string()));
                survey.has_imported_call |= call.is_qualified();
                survey.has_input_or_output |= !is_own && api::role(&call.name) == Role::InOut;
            }
            true
        };
        match node {
            ASTNode::Stmt(statement) => statement.walk(&mut Vec::new(), &mut look),
            ASTNode::Expr(expression) => expression.walk(&mut Vec::new(), &mut look),
            _ => true,
        };
        survey
    }

    pub fn token(&self, position: Position) -> usize {
        self.map.token_at(place(position).unwrap_or_default())
    }

    /// A box for some tokens, labelled with the comment above them or else with `code`.
    pub fn item(&self, shape: Shape, tokens: Range<usize>, code: String, survey: Survey) -> Item {
        let label = self.map.comment_above(tokens.start).unwrap_or(code);
        Item {
            shape,
            label,
            span: self.map.span(&tokens),
            calls: survey.own_call,
            is_silent: false,
        }
    }

    pub fn simple(&self, node: ASTNode) -> Item {
        let survey = self.survey(node);
        let tokens = self.map.statement(survey.first_place.unwrap_or_default());
        let shape = match survey {
            Survey {
                has_input_or_output: true,
                ..
            } => Shape::InOut,
            Survey {
                own_call: Some(_), ..
            }
            | Survey {
                has_imported_call: true,
                ..
            } => Shape::Subroutine,
            _ => Shape::Process,
        };
        let code = self.map.text(tokens.clone());
        self.item(
            shape,
            tokens,
            code.strip_prefix("let ").unwrap_or(&code).into(),
            survey,
        )
    }

    /// The diamond of an `if` or a `while`, whose test stands between its keyword and its body.
    pub fn test(&self, keyword: Position, parts: &FlowControl) -> Item {
        let first = self.token(keyword);
        let brace = self.token(parts.body.position());
        self.item(
            Shape::Decision,
            first..brace,
            format!("{}?", self.map.text(first + 1..brace)),
            self.survey((&parts.expr).into()),
        )
    }
}
