//! What a family of mistakes reports.

use super::{
    constants::{compare, compare_as_rhai},
    tree::{FileId, NodeId, Tree},
};
use crate::{
    base::{
        problem::{Fix, Problem},
        source::Place,
    },
    script::explain::Advice,
};

/// What must be seen at run time before a suspicion becomes a warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// Digits that were typed are compared with a number, or joined by `+`.
    DigitsAsText,
    /// Infinity or NaN makes Rhai's comparison come out wrong.
    NotFinite,
    /// Rhai takes a very small number for zero.
    Tiny,
    /// A value that is printed turns out to be `()`.
    Nothing,
    /// Copying a variable takes most of the run's time.
    Copying,
}

impl Evidence {
    /// Whether comparing these two numbers shows it.
    pub fn shows_in(self, sign: &str, x: f64, y: f64) -> bool {
        let is_tiny =
            |tiny: f64, zero: f64| zero == 0.0 && tiny != 0.0 && tiny.abs() <= f64::EPSILON;
        let is_odd = match self {
            Self::NotFinite => !x.is_finite() || !y.is_finite(),
            Self::Tiny => is_tiny(x, y) || is_tiny(y, x),
            Self::DigitsAsText | Self::Nothing | Self::Copying => false,
        };
        is_odd && compare_as_rhai(sign, x, y) != compare(sign, x, y)
    }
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
            .at(tree.files[self.file].source, self.place);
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
        self.advice.fix = Some(Fix {
            span: tokens.span(&(token..token + 1)),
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
