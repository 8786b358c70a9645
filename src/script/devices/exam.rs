//! What a task's tests can do with an answer, and what they have seen of it.

use super::protocol::{Ending, Exam, Feedback};
use crate::{base::source::Source, gfx::Frame, storage::Home};
use rhai::Dynamic;

/// Why a run was cut short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// It asked for more than there was to type.
    NoInput,
    OverBudget,
}

pub struct Transcript {
    /// What was printed before the first entry, and then after each.
    pub replies: Vec<String>,
    pub frame: Frame,
    pub ending: Ending,
    pub cut: Option<Cut>,
}

/// Runs programs in an engine of their own, with no files but those that they are given.
pub trait Examiner {
    fn run(&mut self, program: &Source, lines: &[String], seed: u64) -> Transcript;
    /// Calls one function. Of the top level, only the constants and the imports run first. The
    /// value is `None` unless the call came back.
    fn call(
        &mut self,
        program: &Source,
        name: &str,
        arguments: Vec<Dynamic>,
    ) -> (Option<Dynamic>, Transcript);
    fn home(&self) -> &Home;
    fn forget_test(&mut self);
}

pub struct Examination {
    pub exam: Exam,
    pub examiner: Box<dyn Examiner>,
    /// Of the test that is running.
    pub feedback: Feedback,
    /// The answer has hung or left, so the test fails whatever it catches.
    pub is_spoilt: bool,
}

/// The answer as it sees itself: in a folder that holds nothing else.
pub fn alone(program: &Source, home: &Home) -> Source {
    Source {
        path: Some(home.path("answer/answer.rhai")),
        ..program.clone()
    }
}
