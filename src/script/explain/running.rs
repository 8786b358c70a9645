//! The errors of a running script, in the user's terms and language.

use super::{
    advice::Advice,
    value_errors::{self, Scene},
};
use crate::{
    base::{
        message::{Message, message},
        problem::Problem,
        source::{Place, Source},
    },
    script::syntax::{self, place, tree},
};
use rhai::{AST, ASTNode, Engine, EvalAltResult as Error, Expr, Position, Stmt};

const MOST_CALLS_SHOWN: usize = 6;

/// What a run had loaded when it failed.
pub struct Loaded<'a> {
    pub engine: &'a Engine,
    pub is_hook: bool,
    /// The script that was started, then its imports.
    pub scripts: Vec<(&'a Source, &'a AST)>,
}

impl<'a> Loaded<'a> {
    pub fn named(&self, file: &str) -> Option<&'a Source> {
        self.scripts
            .iter()
            .map(|&(source, _)| source)
            .find(|source| source.name == file)
    }

    /// Where a function is written. Rhai names the file that was running, which for a callback is
    /// not the same.
    fn defining(&self, function: &str, running_file: &str) -> Option<&'a Source> {
        let candidates = self
            .scripts
            .iter()
            .filter(|(_, ast)| tree::defines(ast, function));
        candidates
            .map(|&(source, _)| source)
            .min_by_key(|source| source.name != running_file)
    }
}

/// One of Rhai's engines blames an `import`, and the other the name after it. This gives the first.
fn import_at(loaded: &Loaded, source: &Source, position: Position) -> Option<Place> {
    let (_, ast) = loaded
        .scripts
        .iter()
        .find(|(loaded, _)| *loaded == source)?;
    let mut found = None;
    tree::visit(ast, |node| {
        if let ASTNode::Stmt(Stmt::Import(import, start)) = node
            && import.0.position() == position
        {
            found = place(*start);
        }
    });
    found
}

/// Gives a place to a problem that has none: that of an import, or of one of our own functions.
pub fn failed_import(problem: &Problem, source: &Source, at: Place) -> Problem {
    let is_import = source
        .line(at.line)
        .is_some_and(|line| line.contains("import"));
    Advice::new(
        if is_import { "imports" } else { "types" },
        problem.summary(),
        problem.hint.clone(),
    )
    .at(source, at)
}

/// The first method whose closure captures the very variable that it is called on.
fn clash_in(loaded: &Loaded, source: &Source) -> Option<Place> {
    let (_, ast) = loaded
        .scripts
        .iter()
        .find(|(loaded, _)| *loaded == source)?;
    let mut found = None;
    ast.walk(&mut |path: &[ASTNode]| {
        let Some(ASTNode::Stmt(Stmt::Share(captured))) = path.last() else {
            return true;
        };
        found = path.iter().rev().find_map(|outer| {
            let ASTNode::Expr(Expr::Dot(parts, ..)) = outer else {
                return None;
            };
            let Expr::Variable(receiver, ..) = &parts.lhs else {
                return None;
            };
            place(parts.rhs.start_position())
                .filter(|_| captured.iter().any(|(name, _)| name.name == receiver.1))
        });
        found.is_none()
    });
    found
}

/// A longer chain of calls is shown by its two ends.
fn shortened(mut calls: Vec<Message>) -> Vec<Message> {
    if calls.len() > MOST_CALLS_SHOWN {
        let hidden = calls.len() - MOST_CALLS_SHOWN + 1;
        let gap = message!("and {hidden} more calls", "ve {hidden} çağrı daha");
        calls.splice(MOST_CALLS_SHOWN - 2..calls.len() - 1, [gap]);
    }
    calls
}

/// Explains an error that came out of `source`. One with no place of its own is laid at the
/// function that was called last, starting with `function`.
pub fn of_running<'a>(
    loaded: &'a Loaded,
    mut error: &'a Error,
    mut source: &'a Source,
    mut function: &'a str,
) -> Problem {
    let mut calls = Vec::new();

    loop {
        let (name, written_in, inner) = match error {
            Error::ErrorInFunctionCall(name, file, inner, _) => {
                (name, loaded.defining(name, file), inner)
            }
            Error::ErrorInModule(file, inner, _) => (file, loaded.named(file), inner),
            _ => break,
        };
        if let Some(Place { line, .. }) = place(error.position()) {
            let callee = if tree::is_closure(name) {
                "|...|"
            } else {
                name
            };
            let caller = &source.name;
            calls.push(message!(
                "in {callee}, called from {caller}:{line}",
                "{callee} içinde; çağıran {caller}:{line}"
            ));
        }
        source = written_in.unwrap_or(source);
        function = name;
        error = inner;
    }
    calls.reverse();
    // Rhai gives a clash with a closure no place of its own.
    let is_race = matches!(error, Error::ErrorDataRace(..));
    let at = place(error.position())
        .or_else(|| is_race.then(|| clash_in(loaded, source)).flatten())
        .unwrap_or_else(|| syntax::place_of_function(source, function));
    // A failed import throws a finished problem.
    let thrown = match error {
        Error::ErrorRuntime(thrown, _) => thrown.read_lock::<Problem>(),
        _ => None,
    };
    let mut problem = match thrown {
        Some(problem) if problem.place.is_some() => problem.clone(),
        Some(problem) => {
            let at = import_at(loaded, source, error.position()).unwrap_or(at);
            failed_import(&problem, source, at)
        }
        None => {
            let others = loaded
                .scripts
                .iter()
                .map(|&(other, _)| other)
                .filter(|other| *other != source);
            let scene = Scene {
                engine: loaded.engine,
                sources: std::iter::once(source).chain(others).collect(),
                at,
                is_hook: loaded.is_hook,
            };
            value_errors::describe(error, &scene).at(source, at)
        }
    };
    problem.calls = shortened(calls);
    problem
}
