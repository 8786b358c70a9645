//! The errors of a running script, in the user's terms and language.

use super::{hints, parsing::constant_changed};
use crate::{
    base::{
        message::{Message, message},
        problem::Problem,
        source::{Place, Source},
        text,
    },
    script::{
        api,
        devices::meter::Halt,
        syntax::{self, place, tree},
        values,
    },
};
use rhai::{AST, ASTNode, Engine, EvalAltResult as Error, Position, Stmt};

const MOST_CALLS_SHOWN: usize = 6;

/// What a run had loaded when it failed.
pub struct Loaded<'a> {
    pub engine: &'a Engine,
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

pub fn unknown_variable(name: &str) -> Message {
    message!(
        "unknown variable '{name}'",
        "'{name}' diye bir değişken yok"
    )
}

pub fn unknown_function(name: &str) -> Message {
    message!(
        "unknown function '{name}'",
        "'{name}' diye bir fonksiyon yok"
    )
}

/// Rhai's names for types, as a beginner would say them.
fn type_words(types: &str) -> Message {
    let known = [
        ("&str | ImmutableString | String", "text", "metin"),
        ("string", "text", "metin"),
        ("i64", "whole number", "tam sayı"),
        ("f64", "decimal number", "ondalık sayı"),
        ("bool", "true/false", "true/false"),
        ("array", "array", "dizi"),
        ("map", "map", "harita"),
        ("char", "letter", "harf"),
    ];
    known.iter().fold(
        Message::verbatim(types),
        |words, (rhai, english, turkish)| Message {
            en: words.en.replace(rhai, english),
            tr: words.tr.replace(rhai, turkish),
        },
    )
}

fn two_types(wanted: &str, found: &str) -> Message {
    let wanted = type_words(wanted);
    let found = type_words(found);
    Message {
        en: format!("expected {}, found {}", wanted.en, found.en),
        tr: format!("{} bekleniyordu, {} bulundu", wanted.tr, found.tr),
    }
}

/// The message and the hint for an error that wraps no other.
fn describe(loaded: &Loaded, error: &Error, source: &Source) -> (Message, Option<Message>) {
    let plain = match error {
        Error::ErrorVariableNotFound(name, _) => {
            return (unknown_variable(name), hints::for_variable(name, source));
        }
        Error::ErrorFunctionNotFound(signature, _) => {
            let (name, types) = signature.split_once(" (").unwrap_or((signature, ")"));
            let natives = api::native_functions(loaded.engine);
            let sources: Vec<&Source> = loaded.scripts.iter().map(|&(source, _)| source).collect();
            let (is_known, hint) = hints::for_function(name, &natives, &sources);
            let types = type_words(types);
            let misuse = Message {
                en: format!("'{name}' does not work with ({}", types.en),
                tr: format!("'{name}' bu değerlerle çalışmaz: ({}", types.tr),
            };
            return (
                if is_known {
                    misuse
                } else {
                    unknown_function(name)
                },
                hint,
            );
        }
        Error::ErrorTerminated(halt, _) => {
            halt.clone().try_cast().unwrap_or(Halt::Stopped).message()
        }
        Error::ErrorRuntime(thrown, _) if thrown.is_unit() => {
            message!("the script threw an error", "betik bir hata fırlattı")
        }
        Error::ErrorRuntime(thrown, _) => Message::verbatim(values::shown(thrown, 2000)),
        Error::ErrorStackOverflow(_) => {
            let limit = loaded.engine.max_call_levels();
            let why = message!(
                "calls are nested too deeply: the limit is {limit}",
                "çağrılar çok derin: sınır {limit}"
            );
            return (
                why,
                Some(message!(
                    "a function that calls itself needs a way to stop",
                    "kendini çağıran fonksiyonun bir durma koşulu olmalı"
                )),
            );
        }
        Error::ErrorArrayBounds(length, index, _) | Error::ErrorStringBounds(length, index, _) => {
            let why = message!(
                "there is no item {index}: the length is {length}",
                "{index} numaralı öğe yok: uzunluk {length}"
            );
            return (
                why,
                Some(message!("counting starts at 0", "saymaya 0'dan başlanır")),
            );
        }
        Error::ErrorArithmetic(what, _) if what.contains("by zero") => {
            message!("division by zero", "sıfıra bölme")
        }
        Error::ErrorArithmetic(what, _) if what.contains("overflow") => {
            message!(
                "the number is too large ({what})",
                "sayı çok büyük ({what})"
            )
        }
        Error::ErrorArithmetic(what, _) if what.contains("parsing") => {
            message!(
                "the text is not a number ({what})",
                "metin bir sayı değil ({what})"
            )
        }
        Error::ErrorMismatchDataType(wanted, found, _)
        | Error::ErrorMismatchOutputType(wanted, found, _) => two_types(wanted, found),
        Error::ErrorIndexingType(kind, _) => {
            message!("[ ] does not work on this", "[ ] bu değerle çalışmaz")
                .join(": ", &type_words(kind))
        }
        Error::ErrorFor(_) => {
            message!(
                "for needs a range or an array, as in 0..10",
                "for için 0..10 gibi bir aralık ya da dizi gerekir"
            )
        }
        Error::ErrorAssignmentToConstant(name, _) => constant_changed(name),
        Error::ErrorNonPureMethodCallOnConstant(name, _) => {
            message!(
                "{name} would change a constant",
                "{name} bir sabiti değiştirirdi"
            )
        }
        Error::ErrorUnboundThis(_) => {
            message!("'this' has no value here", "burada 'this' tanımlı değil")
        }
        Error::ErrorPropertyNotFound(name, _) => {
            message!("there is no field '{name}'", "'{name}' diye bir alan yok")
        }
        Error::ErrorDotExpr(what, _) => {
            message!(
                "this value has no such field ({what})",
                "bu değerin böyle bir alanı yok ({what})"
            )
        }
        Error::ErrorModuleNotFound(name, _) => {
            message!(
                "nothing is imported as '{name}'",
                "'{name}' adıyla bir şey içe aktarılmamış"
            )
        }
        other => {
            let english = text::shortened(&other.to_string(), 300);
            message!("{english}", "çalışma hatası: {english}")
        }
    };
    (plain, None)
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
    let at = place(error.position()).unwrap_or_else(|| syntax::place_of_function(source, function));
    // A failed import throws a finished problem.
    let thrown = match error {
        Error::ErrorRuntime(thrown, _) => thrown.read_lock::<Problem>(),
        _ => None,
    };
    let mut problem = match thrown {
        Some(problem) if problem.place.is_some() => problem.clone(),
        Some(problem) => {
            let at = import_at(loaded, source, error.position()).unwrap_or(at);
            Problem::at(problem.summary(), source, at).with_hint(problem.hint.clone())
        }
        None => {
            let (why, hint) = describe(loaded, error, source);
            Problem::at(why, source, at).with_hint(hint)
        }
    };
    problem.calls = shortened(calls);
    problem
}
