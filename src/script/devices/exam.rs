//! What a task's tests can do with an answer, and what they have seen of it.

use super::protocol::{Ending, Exam, Feedback};
use crate::{
    base::{problem::Problem, source::Source},
    gfx::Frame,
    lang::tree::Tree,
    script::{record::Table, shared::Heap},
    storage::Home,
};
use rhai::Dynamic;
use std::{collections::HashSet, ops::RangeInclusive, rc::Rc};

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
    /// The same without the prompts, as it stood on the screen.
    pub results: Vec<String>,
    pub frame: Frame,
    pub ending: Ending,
    pub cut: Option<Cut>,
    pub operations: u64,
}

impl Transcript {
    /// What follows so many entries. `None` if the program has read fewer.
    pub fn result_after(&self, entries: usize) -> Option<String> {
        let rest = self.results.get(entries..).filter(|rest| !rest.is_empty());
        Some(rest?.concat())
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.ending, Ending::Failed(_)) || self.cut == Some(Cut::OverBudget)
    }
}

/// A call of one of a program's functions.
#[derive(Clone)]
pub struct Call {
    pub name: String,
    pub arguments: Vec<Dynamic>,
    pub seed: u64,
    /// How deep calls may nest, where that is less than usual.
    pub deepest: Option<usize>,
}

/// Runs programs in an engine of their own, with no files but those of the home folder given.
pub trait Examiner {
    fn run(&mut self, program: &Source, home: &Home, lines: &[String], seed: u64) -> Transcript;
    /// Of the top level, only what prepares the globals runs first. The value is `None` unless the
    /// call came back.
    fn call(&mut self, program: &Source, home: &Home, call: Call) -> (Option<Dynamic>, Transcript);
    /// With nothing `shown`, the table has every variable.
    fn trace(&mut self, program: &Source, home: &Home, shown: &[String]) -> Result<Table, Problem>;
}

/// What the tests want when these lines are typed.
#[derive(Clone, PartialEq)]
pub struct Example<T> {
    pub lines: Vec<String>,
    pub wanted: Vec<T>,
}

/// What a first pass through the tests has found, without running the answer. By it each test
/// knows the results that the others want, which are the wrong ones for its own input.
#[derive(Clone, Default)]
pub struct Survey {
    pub numbers: Vec<Example<f64>>,
    /// Any one of an example's texts will do.
    pub words: Vec<Example<String>>,
    /// The rows of the patterns that are wanted, such as a triangle of stars.
    pub pattern_rows: Vec<String>,
    pub has_pictures: bool,
    pub describes_inputs: bool,
}

pub struct Examination {
    pub exam: Exam,
    pub answer_tree: Tree,
    pub solution_tree: Option<Tree>,
    pub examiner: Box<dyn Examiner>,
    /// The task's, where the shared values that it passes to the answer live.
    pub heap: Rc<Heap>,
    pub survey: Survey,
    pub is_surveying: bool,
    /// The inputs that a comparison has tried.
    pub probed: HashSet<String>,
    pub test: RunningTest,
}

/// What lasts for one test.
pub struct RunningTest {
    /// The answer's files.
    pub home: Home,
    /// Each call gets another seed, so that a function that draws lots can be tried many times.
    pub calls: u64,
    pub feedback: Feedback,
    /// The answer has hung or left, so the test fails whatever it catches.
    pub is_spoilt: bool,
    /// While described inputs are tried: for each, the numbers that it may be.
    pub ranges: Vec<Option<RangeInclusive<i64>>>,
}

impl Default for RunningTest {
    fn default() -> Self {
        Self {
            home: crate::storage::memory_home(),
            calls: 0,
            feedback: Feedback::default(),
            is_spoilt: false,
            ranges: Vec::new(),
        }
    }
}

/// The answer as it sees itself: in a folder that holds nothing else.
pub fn alone(program: &Source, home: &Home) -> Source {
    Source {
        path: Some(home.path("answer/answer.rhai")),
        ..program.clone()
    }
}
