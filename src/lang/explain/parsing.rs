//! Syntax errors in the user's terms and language.

use super::{advice::Advice, floor_division, habits, syntax_errors};
use crate::{
    base::{
        message::message,
        problem::{Fix, Problem},
        source::{Place, Source},
    },
    lang::{
        parser::parse,
        syntax::{self, place, reading_engine},
    },
};
use rhai::{AST, Engine, ParseError, ParseErrorType as Syntax};

/// Rhai compares each new variable with all the others, so twice as many take four times as long.
const MOST_VARIABLES: usize = 5000;

fn place_of_excess_variable(source: &Source) -> Option<Place> {
    // A shorter text has no room for so many.
    if source.text.len() <= MOST_VARIABLES * "let a;".len() {
        return None;
    }
    let variables = parse(source).variables.into_iter();
    let excess = variables.filter(|variable| variable.alive > MOST_VARIABLES);
    excess.map(|variable| variable.place).min()
}

/// Gives the place of an `import` to the problem that it met.
pub fn failed_import(problem: &Problem, source: &Source, at: Place) -> Problem {
    Advice::new("imports", problem.summary(), problem.hint.clone()).at(source, at)
}

/// Rhai's tree for the script, or why there is none.
pub fn compile(engine: &Engine, source: &Source) -> Result<AST, Problem> {
    if let Some(at) = place_of_excess_variable(source) {
        let why = message!(
            "too many variables at once: the limit is {MOST_VARIABLES}",
            "aynı anda çok fazla değişken var: sınır {MOST_VARIABLES}"
        );
        let hint = message!("keep the values in an array", "değerleri bir dizide tutun");
        return Err(Advice::new("limits", why, hint).at(source, at));
    }
    syntax::compile(engine, source).map_err(|error| of_parsing(&error, engine, source))
}

/// Why the script cannot start, if it cannot.
pub fn syntax_problem(source: &Source) -> Option<Problem> {
    compile(&reading_engine(), source).err()
}

/// The start of the token that Rhai stumbled on. Where a token is missing, Rhai itself names the
/// end of the one before.
fn stumbling_place(error: &ParseError, source: &Source) -> Option<Place> {
    let at = place(error.position())?;
    let code = || syntax::words(&source.text).filter(|word| word.kind != syntax::Kind::Comment);
    let is_gap =
        !matches!(error.err_type(), Syntax::BadInput(_)) && code().any(|word| word.span.end == at);
    if !is_gap {
        return Some(at);
    }
    let next = code().find(|word| word.span.start >= at);
    Some(next.map_or(at, |word| word.span.start))
}

fn of_parsing(error: &ParseError, engine: &Engine, source: &Source) -> Problem {
    let mut at = stumbling_place(error, source).unwrap_or(Place { line: 1, column: 1 });
    // The end of the file is shown as the end of its last line.
    let last_line = source.text.trim_end().lines().count().max(1);
    if at.line > last_line {
        at = Place {
            line: last_line,
            column: source
                .line(last_line)
                .map_or(0, |line| line.chars().count())
                + 1,
        };
    }
    let gets_further = |fix: &Fix| {
        let fixed = fix.applied_to(source);
        let Err(later) = syntax::compile(engine, &fixed) else {
            return true;
        };

        stumbling_place(&later, &fixed).is_some_and(|later| {
            later.line > at.line
                || later.column >= fix.span.start.column + fix.text.chars().count()
                    && later.line == at.line
        })
    };
    let usual = || syntax_errors::describe(error.err_type(), source, at);
    let is_missing = matches!(
        error.err_type(),
        Syntax::MissingToken(..) | Syntax::UnexpectedEOF
    );
    let (advice, at) = floor_division::before(source, at)
        .filter(|_| is_missing)
        .or_else(|| habits::recognise(source, at, &gets_further))
        .unwrap_or_else(usual);
    advice.at(source, at)
}
