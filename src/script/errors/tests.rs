//! Every kind of error that Rhai has is put into Turkish, and has a page.

use super::value_errors::{self, Scene};
use crate::{
    base::{
        source::{Place, Source},
        text,
    },
    lang::{
        self,
        explain::{Advice, pages, syntax_errors, unknown_names::KnownNames},
    },
    script::api,
};
use rhai::{Dynamic, Engine, EvalAltResult as Error, LexError, ParseErrorType as Syntax, Position};

/// Stands wherever Rhai puts words of its own.
const ENGLISH: &str = "some English words";
const AT: Place = Place { line: 1, column: 3 };

fn assert_turkish(advice: Advice) {
    let hint = advice.hint.unwrap_or_default();
    let turkish = format!("{} {}", advice.why.tr, hint.tr);
    let english_words = [
        "English", "the", "is", "not", "of", "error", "expected", "i64", "f64", "string",
    ];
    assert!(
        turkish
            .split([' ', '(', ')', ','])
            .all(|word| !english_words.contains(&word)),
        "{turkish}"
    );
    assert_ne!(advice.why.en, advice.why.tr);
    assert!(pages::find(advice.page).is_some(), "{}", advice.page);
}

#[test]
#[expect(deprecated, reason = "Rhai keeps three kinds that it no longer uses")]
fn every_syntax_error_is_turkish() {
    let words = || String::from(ENGLISH);
    let name = || String::from("x");
    let bad_words = [
        LexError::UnexpectedInput(name()),
        LexError::UnterminatedString,
        LexError::StringTooLong(1),
        LexError::MalformedEscapeSequence(name()),
        LexError::MalformedNumber(name()),
        LexError::MalformedChar(name()),
        LexError::MalformedIdentifier(name()),
        LexError::ImproperSymbol(name(), words()),
        LexError::Runtime(words()),
    ];
    let missing = [
        ";", "{", "}", ")", "]", ",", "in", "=>", ":", "while", "catch", ".",
    ];
    let others = [
        Syntax::UnexpectedEOF,
        Syntax::UnknownOperator(name()),
        Syntax::MissingSymbol(words()),
        Syntax::MalformedCallExpr(words()),
        Syntax::MalformedIndexExpr(words()),
        Syntax::MalformedInExpr(words()),
        Syntax::MalformedCapture(words()),
        Syntax::DuplicatedProperty(name()),
        Syntax::DuplicatedSwitchCase,
        Syntax::DuplicatedVariable(name()),
        Syntax::WrongSwitchIntegerCase,
        Syntax::WrongSwitchDefaultCase,
        Syntax::WrongSwitchCaseCondition,
        Syntax::PropertyExpected,
        Syntax::VariableExpected,
        Syntax::ForbiddenVariable(name()),
        Syntax::Reserved(name()),
        Syntax::MismatchedType(words(), words()),
        Syntax::ExprExpected(words()),
        Syntax::WrongDocComment,
        Syntax::WrongFnDefinition,
        Syntax::FnDuplicatedDefinition(name(), 1),
        Syntax::FnMissingName,
        Syntax::FnMissingParams(name()),
        Syntax::FnDuplicatedParam(name(), name()),
        Syntax::FnMissingBody(name()),
        Syntax::WrongExport,
        Syntax::AssignmentToConstant(name()),
        Syntax::AssignmentToInvalidLHS(words()),
        Syntax::VariableExists(name()),
        Syntax::VariableUndefined(name()),
        Syntax::ModuleUndefined(name()),
        Syntax::ExprTooDeep,
        Syntax::TooManyFunctions,
        Syntax::LiteralTooLarge(words(), 1),
        Syntax::LoopBreak,
    ];
    let all = bad_words
        .map(Syntax::BadInput)
        .into_iter()
        .chain(missing.map(|token| Syntax::MissingToken(token.into(), words())))
        .chain(others);
    for error in all {
        assert_turkish(syntax_errors::describe(&error, &Source::new("t", "a(b"), AT).0);
    }
}

#[test]
fn every_error_of_a_run_is_turkish() {
    let words = || String::from(ENGLISH);
    let name = || String::from("x");
    let at = Position::NONE;
    let calls = [
        "x (i64)",
        "+ (array, f64)",
        "len (i64)",
        "circle ()",
        "anon$1 (i64)",
        "* (&str | ImmutableString | String, i64)",
    ];
    let sums = [
        "Division by zero: 1 / 0",
        "Addition overflow: 1 + 1",
        "Error parsing integer number 'x': English",
        "Integer raised to a negative power: 2 ** -1",
        ENGLISH,
    ];
    let others = [
        Error::ErrorSystem(words(), ENGLISH.into()),
        Error::ErrorParsing(Syntax::UnexpectedEOF, at),
        Error::ErrorVariableExists(name(), at),
        Error::ErrorForbiddenVariable(name(), at),
        Error::ErrorVariableNotFound(name(), at),
        Error::ErrorPropertyNotFound(name(), at),
        Error::ErrorIndexNotFound(Dynamic::ONE, at),
        Error::ErrorModuleNotFound(name(), at),
        Error::ErrorUnboundThis(at),
        Error::ErrorMismatchDataType(words(), words(), at),
        Error::ErrorMismatchOutputType("i64".into(), "array".into(), at),
        Error::ErrorIndexingType(words(), at),
        Error::ErrorArrayBounds(0, 1, at),
        Error::ErrorStringBounds(1, 1, at),
        Error::ErrorBitFieldBounds(1, 1, at),
        Error::ErrorFor(at),
        Error::ErrorDataRace(words(), at),
        Error::ErrorNonPureMethodCallOnConstant(name(), at),
        Error::ErrorAssignmentToConstant(name(), at),
        Error::ErrorDotExpr(words(), at),
        Error::ErrorTooManyOperations(at),
        Error::ErrorTooManyVariables(at),
        Error::ErrorTooManyModules(at),
        Error::ErrorStackOverflow(at),
        Error::ErrorDataTooLarge(words(), at),
        Error::ErrorTerminated(Dynamic::UNIT, at),
        Error::ErrorCustomSyntax(words(), Vec::new(), at),
        Error::ErrorRuntime(Dynamic::UNIT, at),
        Error::LoopBreak(true, Dynamic::UNIT, at),
        Error::Return(Dynamic::UNIT, at),
        Error::Exit(Dynamic::UNIT, at),
    ];
    let calls = calls.map(|call| Error::ErrorFunctionNotFound(call.into(), at));
    let source = Source::new("t", "a[b] + c");
    let scene = Scene {
        engine: &Engine::new_raw(),
        names: KnownNames {
            tree: &lang::parse(&source),
            library: api::library(),
        },
        at: AT,
        is_hook: false,
    };
    for error in others
        .into_iter()
        .chain(calls)
        .chain(sums.map(|sum| Error::ErrorArithmetic(sum.into(), at)))
    {
        assert_turkish(value_errors::describe(&error, &scene));
    }
}

#[test]
fn every_function_of_rhai_has_an_entry() {
    let describe = |function: rhai::FuncInfo| {
        Some((
            function.metadata.name.to_string(),
            function.metadata.num_params,
        ))
    };
    let mut missing = Engine::new().collect_fn_metadata(None, describe, true);
    let is_callable = |name: &str| name.chars().all(text::is_name_letter);
    missing.retain(|(name, count)| is_callable(name) && !api::library().takes(name, *count));
    assert_eq!(missing, []);
}
