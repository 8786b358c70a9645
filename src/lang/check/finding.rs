//! What a family of mistakes reports.

use crate::{
    base::{
        problem::{Fix, Problem},
        source::Place,
    },
    lang::{
        explain::Advice,
        tree::{FileId, NodeId, Tree},
    },
};

use std::ops::Range;

/// What must be seen at run time before a suspicion becomes a warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// Digits that were typed are compared with a number, or joined by `+`.
    DigitsAsText,

    /// A value that is printed turns out to be `()`.
    Nothing,
    /// Copying a variable takes most of the run's time.
    Copying,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// `check` fails.
    Error,
    /// The script will fail here, and a run leaves it to that error.
    Forecast,
    Warning,
    Suspicion(Evidence),
}

pub struct Finding {
    pub file: FileId,
    pub place: Place,
    pub advice: Advice,
    pub weight: Weight,
}

impl Finding {
    pub fn problem(&self, tree: &Tree) -> Problem {
        let problem = self
            .advice
            .clone()
            .at(&tree.files[self.file].source, self.place);
        match self.weight {
            Weight::Error => problem,
            _ => problem.into_warning(),
        }
    }

    pub fn weigh(&mut self, weight: Weight) -> &mut Self {
        self.weight = weight;
        self
    }

    pub fn at(&mut self, place: Place) -> &mut Self {
        self.place = place;
        self
    }

    /// The certain way out is to write `text` in place of the token at the finding.
    pub fn replace_token(
        &mut self,
        tree: &Tree,
        node: NodeId,
        text: impl Into<String>,
    ) -> &mut Self {
        let tokens = tree.tokens(node);
        let token = tokens.token_at(self.place);
        self.fix(tokens.span(&(token..token + 1)), text)
    }

    /// The same in place of a whole node.
    pub fn replace(&mut self, tree: &Tree, node: NodeId, text: impl Into<String>) -> &mut Self {
        self.fix(tree.span(node), text)
    }

    pub fn fix(&mut self, span: Range<Place>, text: impl Into<String>) -> &mut Self {
        self.advice.fix = Some(Fix {
            span,
            text: text.into(),
        });
        self
    }
}

#[derive(Default)]
pub struct Findings(pub Vec<Finding>);

impl Findings {
    pub fn warn(&mut self, tree: &Tree, node: NodeId, advice: Advice) -> &mut Finding {
        self.0.push_mut(Finding {
            file: tree.file_of(node),
            place: tree.places[node],
            advice,
            weight: Weight::Warning,
        })
    }
}
