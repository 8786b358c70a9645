//! How a function of ours fails, and how that travels through Rhai.

use crate::{
    base::{message::Message, problem::Problem},
    script::devices::meter::Halt,
};
use rhai::{Dynamic, EvalAltResult, Position};

pub type RhaiError = Box<EvalAltResult>;

/// An error that ends the script, and that no `try` can catch.
pub fn halted(halt: Halt) -> RhaiError {
    EvalAltResult::ErrorTerminated(Dynamic::from(halt), Position::NONE).into()
}

/// An error in both languages, from a function that has no host to ask for the language.
pub fn thrown(why: Message) -> RhaiError {
    EvalAltResult::ErrorRuntime(Dynamic::from(Problem::from(why)), Position::NONE).into()
}

pub enum Failure {
    Catchable(Box<Message>),
    Halted(Halt),
}

impl From<Message> for Failure {
    fn from(why: Message) -> Self {
        Self::Catchable(Box::new(why))
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        problem
            .hint
            .iter()
            .fold(problem.summary(), |all, hint| all.join("; ", hint))
            .into()
    }
}

impl From<Halt> for Failure {
    fn from(halt: Halt) -> Self {
        Self::Halted(halt)
    }
}
