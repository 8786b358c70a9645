//! One step of a run, and the commands that say at which one to stop.

use super::seen::Seen;
use crate::{
    base::source::{Place, Source},
    lang::{questions::statements::Statement, rewrite::PointKind},
};
use std::sync::Arc;

/// A place in a script that steps are taken at.
#[derive(Clone, Debug)]
pub struct Point {
    pub kind: PointKind,
    pub source: Source,
    pub place: Place,
    pub statement: Statement,
    /// Empty at a file's top level.
    pub function: String,
    pub parameters: usize,
    /// Each function of each file has its own.
    pub function_number: usize,
}

impl Point {
    pub fn line(&self) -> usize {
        self.statement
            .lines
            .first()
            .copied()
            .unwrap_or(self.place.line)
    }
}

#[derive(Debug)]
pub struct Variable {
    pub name: Arc<str>,
    pub value: Seen,
    pub is_constant: bool,
    /// The address of its cell, if other functions can reach it too.
    pub cell: Option<usize>,
}

/// The oldest first. A later one hides an earlier one of its name.
pub type Variables = Arc<[Arc<Variable>]>;

#[derive(Clone, Debug)]
pub enum Piece {
    Printed(String),
    Typed(String),
}

#[derive(Clone, Debug)]
pub enum Happening {
    /// The statement is the next to run.
    Nothing,
    Tested(Seen),
    Returned(Seen),
    Ended,
    Failed,
}

/// One call of a function, or one run of a top level.
#[derive(Debug)]
pub struct Call {
    /// Where the caller stood.
    pub caller: Option<Step>,
    pub depth: usize,
    /// The variables that it began with.
    pub arguments: Variables,
}

/// A deep recursion's chain of callers is freed in a loop.
impl Drop for Call {
    fn drop(&mut self) {
        let mut next = self.caller.take();
        while let Some(step) = next {
            next = Arc::into_inner(step.call).and_then(|mut call| call.caller.take());
        }
    }
}

#[derive(Clone, Debug)]
pub struct Step {
    pub point: Arc<Point>,
    pub call: Arc<Call>,
    pub happening: Happening,
    pub variables: Variables,
    /// As they were at this call's step before.
    pub before: Variables,
    /// The values of the watches that have one here, each under its expression.
    pub watched: Variables,
    /// What was printed and typed since the step before.
    pub output: Option<Arc<[Piece]>>,
    /// The line that has made those changes.
    pub cause: usize,
    /// The other steps only note a change, for the trace table.
    pub is_stop: bool,
    /// A breakpoint stops once for its line, however many statements follow on it.
    pub opens_line: bool,
}

impl Step {
    pub fn is_return(&self) -> bool {
        matches!(self.happening, Happening::Returned(_))
    }

    /// Such as `fact(3)`, or the file's name at a top level.
    pub fn heading(&self) -> String {
        let Point {
            function,
            parameters,
            source,
            ..
        } = &*self.point;
        if function.is_empty() {
            return source.stem().into();
        }
        let arguments = self
            .call
            .arguments
            .iter()
            .filter(|one| &*one.name != "this");
        let shown: Vec<String> = arguments
            .take(*parameters)
            .map(|one| one.value.shown(20))
            .collect();
        format!("{function}({})", shown.join(", "))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stepping {
    /// To the next breakpoint.
    #[default]
    Off,
    Into,
    /// To the next step that is at most so many calls deep.
    Over(usize),
    /// To the return from a call of this depth.
    Out(usize),
    /// Only the watches are new.
    Stay,
}

#[derive(Clone, Debug, Default)]
pub struct DebugCommand {
    pub stepping: Stepping,
    /// Each is a file's name and a line.
    pub breakpoints: Vec<(String, usize)>,
    pub watches: Vec<String>,
}

impl DebugCommand {
    pub fn stops_at(&self, step: &Step) -> bool {
        let depth = step.call.depth;
        let has_arrived = match self.stepping {
            Stepping::Off | Stepping::Stay => false,
            Stepping::Into => true,
            Stepping::Over(deepest) => depth <= deepest,
            Stepping::Out(own) => depth < own || depth == own && step.is_return(),
        };
        let is_here = |(file, line): &(String, usize)| {
            step.point.statement.lines.contains(line) && *file == step.point.source.name
        };
        step.is_stop && (has_arrived || step.opens_line && self.breakpoints.iter().any(is_here))
    }
}
