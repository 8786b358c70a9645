//! A message about a script, before it has a place.

use crate::base::{
    message::Message,
    problem::{Fix, Problem},
    source::{Place, Source},
};

#[derive(Clone)]
pub struct Advice {
    /// A name in `pages.txt`.
    pub page: &'static str,
    /// What is wrong, and why.
    pub why: Message,
    /// What to write.
    pub hint: Option<Message>,
    pub fix: Option<Fix>,
}

impl Advice {
    pub fn new(page: &'static str, why: Message, hint: impl Into<Option<Message>>) -> Self {
        Self {
            page,
            why,
            hint: hint.into(),
            fix: None,
        }
    }

    pub fn at(self, source: &Source, place: Place) -> Problem {
        let mut problem = Problem::at(self.why, source, place).with_hint(self.hint);
        problem.page = Some(self.page);
        problem.fix = self.fix;
        problem
    }
}
