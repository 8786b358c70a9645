//! Rhai's errors in the user's terms and language.

use super::{
    convert,
    engine::Machine,
    hints,
    limits::{DEEPEST_EXPRESSION, Halt},
    tree,
};
use crate::base::{
    message::{Message, message},
    problem::Problem,
    source::{Place, Source},
    text,
};
use rhai::{EvalAltResult as Error, LexError, ParseError, ParseErrorType as Syntax, Position};

/// A longer chain of calls is shown by its two ends.
const MOST_CALLS_SHOWN: usize = 6;

/// Rhai's positions end here.
pub const MOST_LINES_AND_COLUMNS: usize = 65_000;

/// Whether each token of the script has a position of its own.
pub fn has_exact_places(source: &Source) -> bool {
    source
        .text
        .lines()
        .enumerate()
        .all(|(number, line)| number.max(line.len()) <= MOST_LINES_AND_COLUMNS)
}

pub fn place(position: Position) -> Option<Place> {
    Some(Place {
        line: position.line()?,
        column: position.position().unwrap_or(1),
    })
}

pub fn of_parsing(error: &ParseError, source: &Source) -> Problem {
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
    Problem::at(syntax_message(error.err_type()), source, at).with_hint(hints::for_syntax(
        error.err_type(),
        source,
        at,
    ))
}

fn syntax_message(error: &Syntax) -> Message {
    match error {
        Syntax::UnexpectedEOF => message!("the script ends too soon", "betik yarıda bitiyor"),
        Syntax::BadInput(LexError::UnterminatedString) => {
            message!(
                "this text has no closing quote",
                "bu metnin kapanış tırnağı yok"
            )
        }
        Syntax::BadInput(LexError::UnexpectedInput(found)) => {
            match found.chars().next().filter(|letter| !letter.is_ascii()) {
                Some(letter) => {
                    let code = u32::from(letter);
                    message!(
                        "the character '{letter}' (U+{code:04X}) is not Rhai",
                        "'{letter}' (U+{code:04X}) karakteri Rhai'de yok"
                    )
                }
                None => message!(
                    "'{found}' is not expected here",
                    "burada '{found}' beklenmiyor"
                ),
            }
        }
        Syntax::BadInput(LexError::MalformedNumber(found)) => {
            message!("'{found}' is not a number", "'{found}' bir sayı değil")
        }
        Syntax::BadInput(LexError::MalformedChar(found)) => {
            message!(
                "single quotes hold one letter, not '{found}'",
                "tek tırnak tek harf alır; '{found}' olamaz"
            )
        }
        Syntax::BadInput(LexError::MalformedEscapeSequence(found)) => {
            message!(
                "'{found}' is no escape; write \\\\ for a backslash",
                "'{found}' bir kaçış dizisi değil; ters bölü için \\\\ yazın"
            )
        }
        Syntax::BadInput(LexError::ImproperSymbol(found, _)) | Syntax::UnknownOperator(found)
            if !found.is_empty() =>
        {
            message!(
                "'{found}' cannot be used here",
                "burada '{found}' kullanılamaz"
            )
        }
        Syntax::MissingToken(token, why) => {
            message!("expected '{token}' {why}", "burada '{token}' bekleniyor")
        }
        Syntax::Reserved(word) => message!(
            "'{word}' is a reserved word",
            "'{word}' ayrılmış bir sözcük"
        ),
        Syntax::VariableExpected => message!(
            "a variable's name belongs here",
            "burada bir değişken adı olmalı"
        ),
        Syntax::PropertyExpected => {
            message!("a field's name belongs here", "burada bir alan adı olmalı")
        }
        Syntax::ExprExpected(_) => message!("a value belongs here", "burada bir değer olmalı"),
        Syntax::FnMissingName => {
            message!("the function needs a name", "fonksiyonun bir adı olmalı")
        }
        Syntax::FnMissingParams(name) => {
            message!(
                "{name} needs ( ) after its name",
                "{name} adından sonra ( ) gelmeli"
            )
        }
        Syntax::FnMissingBody(name) => {
            message!(
                "{name} needs a body in {{ }}",
                "{name} için {{ }} içinde bir gövde gerekli"
            )
        }
        Syntax::FnDuplicatedDefinition(name, _) => {
            message!(
                "the function {name} is defined twice",
                "{name} fonksiyonu iki kez tanımlanmış"
            )
        }
        Syntax::DuplicatedProperty(name)
        | Syntax::DuplicatedVariable(name)
        | Syntax::FnDuplicatedParam(_, name) => {
            message!(
                "the name {name} is used twice",
                "{name} adı iki kez kullanılmış"
            )
        }
        Syntax::WrongFnDefinition => {
            message!(
                "a function cannot stand inside a block; is a }} missing?",
                "fonksiyon bir bloğun içinde olamaz; bir }} eksik mi?"
            )
        }
        Syntax::AssignmentToConstant(name) => constant_changed(name),
        Syntax::AssignmentToInvalidLHS(_) => {
            message!(
                "only a variable can stand left of =",
                "= işaretinin solunda yalnızca değişken olabilir"
            )
        }
        Syntax::LoopBreak => {
            message!(
                "break and continue belong inside a loop",
                "break ve continue yalnızca döngü içinde olur"
            )
        }
        Syntax::ExprTooDeep => message!(
            "this is nested too deeply: the limit is {DEEPEST_EXPRESSION} levels",
            "çok derin iç içe geçmiş: sınır {DEEPEST_EXPRESSION} düzey"
        ),
        Syntax::MismatchedType(wanted, found) => {
            message!(
                "{wanted} belongs here, not {found}",
                "tür uyuşmuyor: beklenen {wanted}, bulunan {found}"
            )
        }
        other => message!("syntax error: {other}", "yazım hatası: {other}"),
    }
}

fn constant_changed(name: &str) -> Message {
    message!(
        "the constant {name} cannot be changed",
        "{name} sabiti değiştirilemez"
    )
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
fn describe(machine: &Machine, error: &Error, source: &Source) -> (Message, Option<Message>) {
    let plain = match error {
        Error::ErrorVariableNotFound(name, _) => {
            return (unknown_variable(name), hints::for_variable(name, source));
        }
        Error::ErrorFunctionNotFound(signature, _) => {
            let (name, types) = signature.split_once(" (").unwrap_or((signature, ")"));
            let natives = machine.native_functions();
            let (is_known, hint) =
                hints::for_function(name, &natives, &machine.host.borrow().sources);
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
        Error::ErrorRuntime(thrown, _) => Message::verbatim(convert::shown(thrown, 2000)),
        Error::ErrorStackOverflow(_) => {
            let limit = machine.host.borrow().meter.limits.calls;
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

pub fn of_running<'a>(
    machine: &Machine,
    mut error: &'a Error,
    main: &Source,
    mut entry: Option<&'a str>,
) -> Problem {
    let named = |name: &str| {
        machine
            .host
            .borrow()
            .sources
            .iter()
            .find(|source| source.name == name)
            .cloned()
    };
    let mut source = main.clone();
    let mut calls = Vec::new();
    while let Error::ErrorInFunctionCall(name, file, inner, position)
    | Error::ErrorInModule(name @ file, inner, position) = error
    {
        let callee = if tree::is_closure(name) {
            "|...|"
        } else {
            name
        };
        if let Some(Place { line, .. }) = place(*position) {
            let caller = &source.name;
            calls.push(message!(
                "in {callee}, called from {caller}:{line}",
                "{callee} içinde; çağıran {caller}:{line}"
            ));
        }
        source = named(file).unwrap_or(source);
        entry = Some(name.as_str());
        error = inner;
    }
    calls.reverse();
    if calls.len() > MOST_CALLS_SHOWN {
        let hidden = calls.len() - MOST_CALLS_SHOWN + 1;
        calls.splice(
            MOST_CALLS_SHOWN - 2..calls.len() - 1,
            [message!(
                "and {hidden} more calls",
                "ve {hidden} çağrı daha"
            )],
        );
    }
    let at = place(error.position())
        .unwrap_or_else(|| source.place_of_function(entry.unwrap_or_default()));
    let carried = if let Error::ErrorRuntime(thrown, _) = error {
        thrown.read_lock::<Problem>()
    } else {
        None
    };
    let mut problem = match carried {
        Some(problem) if problem.place.is_some() => problem.clone(),
        Some(problem) => {
            Problem::at(problem.summary(), &source, at).with_hint(problem.hint.clone())
        }
        None => {
            let (why, hint) = describe(machine, error, &source);
            Problem::at(why, &source, at).with_hint(hint)
        }
    };
    problem.calls = calls;
    problem
}
