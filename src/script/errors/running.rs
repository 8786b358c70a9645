//! The errors of a running script, in the user's terms and language.

use super::value_errors::{self, Scene};
use crate::{
    base::{
        message::{Message, message},
        problem::Problem,
        source::{Place, Source},
    },
    lang::{
        self,
        analysis::{Facts, Role, Surroundings, analyse},
        explain::{Advice, failed_import},
        syntax::{is_closure, place},
        tree::Tree,
    },
    script::api,
};
use rhai::{AST, Engine, EvalAltResult as Error};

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
            .filter(|(_, ast)| ast.iter_functions().any(|one| one.name == function));
        candidates
            .map(|&(source, _)| source)
            .min_by_key(|source| source.name != running_file)
    }

    /// What is known of one of the scripts, with those of its imports that were loaded.
    fn facts(&self, source: &Source) -> Facts {
        let read_import = |name: &str, _: &Source| {
            let wanted = Source::new(name, "");
            let mut sources = self.scripts.iter().map(|&(loaded, _)| loaded);
            let found = sources.find(|loaded| loaded.stem() == wanted.stem());
            found.cloned().ok_or_else(Problem::default)
        };
        let surroundings = Surroundings::new(api::library(), Role::File);
        analyse(source, &surroundings.importing(&read_import)).0
    }
}

/// A finished problem that was thrown: by an import, or else by one of our own functions.
fn of_thrown(problem: &Problem, tree: &Tree, at: Place) -> Problem {
    let file = &tree.files[0];
    // One of Rhai's engines blames the `import`, and the other the name after it.
    let mut imports = file.imports.iter().map(|&(import, _)| tree.span(import));
    match imports.find(|span| span.contains(&at)) {
        Some(span) => failed_import(problem, &file.source, span.start),
        None => Advice::new("types", problem.summary(), problem.hint.clone()).at(&file.source, at),
    }
}

/// Rhai gives no place to the error of a method that the pass has renamed.
fn failed_method(error: &Error) -> Option<&str> {
    match error {
        Error::ErrorNonPureMethodCallOnConstant(name, _)
        | Error::ErrorFunctionNotFound(name, _) => name.split(' ').next(),
        _ => None,
    }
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
        // Rhai gives no place to a method that an import has answered.
        let method = || lang::parse(source).place_of_method(function, Some(name));
        let has_moved =
            written_in.is_some_and(|file| file.name != source.name) && !is_closure(name);
        if let Some(Place { line, .. }) =
            place(error.position()).or_else(|| has_moved.then(method)?)
        {
            let callee = if is_closure(name) { "|...|" } else { name };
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
    let facts = loaded.facts(source);
    let tree = &facts.tree;
    let thrown = match error {
        Error::ErrorRuntime(thrown, _) => thrown.read_lock::<Problem>(),
        _ => None,
    };
    let at = place(error.position())
        .or_else(|| {
            tree.place_of_method(function, None)
                .filter(|_| thrown.is_some())
        })
        .or_else(|| tree.place_of_method(function, Some(failed_method(error)?)))
        .unwrap_or_else(|| tree.place_of_function(function));
    let mut problem = match thrown {
        Some(problem) if problem.place.is_some() => problem.clone(),
        Some(problem) => of_thrown(&problem, tree, at),
        None => {
            let scene = Scene {
                engine: loaded.engine,
                names: facts.known_names(),
                at,
                is_hook: loaded.is_hook,
            };
            value_errors::describe(error, &scene).at(source, at)
        }
    };
    problem.calls = shortened(calls);
    problem
}
