//! Syntax errors in the user's terms and language.

use super::{advice::Advice, floor_division, habits, syntax_errors};
use crate::{
    base::{
        message::message,
        problem::{Fix, Problem},
        source::{Place, Source},
    },
    script::syntax::{self, place},
};
use rhai::{AST, Engine, ParseError, ParseErrorType as Syntax};

/// Rhai compares each new variable with all the others, so twice as many take four times as long.
const MOST_VARIABLES: usize = 5000;

/// The script's tree, or why it has none.
pub fn parse(engine: &Engine, source: &Source) -> Result<AST, Problem> {
    if let Some(at) = syntax::place_of_excess_variable(source, MOST_VARIABLES) {
        let why = message!(
            "too many variables at once: the limit is {MOST_VARIABLES}",
            "aynı anda çok fazla değişken var: sınır {MOST_VARIABLES}"
        );
        let hint = message!("keep the values in an array", "değerleri bir dizide tutun");
        return Err(Advice::new("limits", why, hint).at(source, at));
    }
    syntax::parse(engine, source).map_err(|error| of_parsing(&error, engine, source))
}

fn of_parsing(error: &ParseError, engine: &Engine, source: &Source) -> Problem {
    let mut at = place(error.position()).unwrap_or(Place { line: 1, column: 1 });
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
        let Err(later) = syntax::parse(engine, &fixed) else {
            return true;
        };

        place(later.position()).is_some_and(|later| {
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
