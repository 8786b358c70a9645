//! Runs beside the one that a test sees: of the solution, or of the answer on another input. They
//! leave the test's files as they were.

use crate::base::text;
use crate::{
    base::{
        message::{Message, message},
        source::Source,
    },
    lang::tree::Tree,
    script::{
        api::text::words::same_leaves,
        devices::exam::{Call, Examination, Transcript},
        shared::are_equal,
        values,
    },
    storage::scratch_home,
};
use rhai::Dynamic;
use std::convert::Infallible;

pub fn missing_part(name: &str) -> Message {
    message!(
        "the task has no '--- {name}'",
        "görevde '--- {name}' bölümü yok"
    )
}

/// The function that a script has under one of these names, with or without Turkish letters.
pub fn defined_name(tree: &Tree, names: &[String]) -> Option<String> {
    let own = || {
        tree.named_functions(0)
            .map(|function| function.name.as_str())
    };
    let is_alike = |own: &&str| {
        names
            .iter()
            .any(|name| text::folded(name) == text::folded(own))
    };
    let exact = own().find(|own| names.iter().any(|name| name == own));
    exact.or_else(|| own().find(is_alike)).map(Into::into)
}

/// Two ways to work out one fraction may differ in its last digits.
pub fn is_same_value(a: &Dynamic, b: &Dynamic) -> bool {
    let mut is_same = |a: &Dynamic, b: &Dynamic| {
        let reals = a.as_float().ok().zip(values::as_real(b));
        let is_near = |(a, b): (f64, f64)| (a - b).abs() <= 1e-9 * b.abs().clamp(1.0, f64::MAX);
        Ok(same_leaves(a, b) || reals.is_some_and(is_near))
    };
    are_equal::<Infallible>(a, b, &mut is_same) == Ok(true)
}

impl Examination {
    pub fn solution(&self) -> Result<Source, Message> {
        let solution = self.exam.solution.clone();
        solution.ok_or_else(|| missing_part("solution"))
    }

    pub fn run_aside(&mut self, program: &Source, lines: &[String], seed: u64) -> Transcript {
        let home = scratch_home(&self.test.home);
        self.examiner.run(program, &home, lines, seed)
    }

    pub fn call_aside(
        &mut self,
        program: &Source,
        mut call: Call,
    ) -> (Option<Dynamic>, Transcript) {
        // A function may change a shared argument.
        let copy = self.heap.separate_copy(&call.arguments.into(), &mut |_| {});
        call.arguments = copy.into_array().unwrap_or_default();
        let home = scratch_home(&self.test.home);
        self.examiner.call(program, &home, call)
    }

    /// What a program gives for these lines. `None` if it fails, or reads fewer.
    pub fn result_aside(&mut self, program: &Source, lines: &[String]) -> Option<String> {
        let transcript = self.run_aside(program, lines, 1);
        let result = transcript.result_after(lines.len());
        result.filter(|_| !transcript.has_failed())
    }

    pub fn solutions_result(&mut self, lines: &[String]) -> Option<String> {
        self.result_aside(&self.solution().ok()?, lines)
    }
}
