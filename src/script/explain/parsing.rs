//! Syntax errors in the user's terms and language.

use super::hints;
use crate::{
    base::{
        message::{Message, message},
        problem::Problem,
        source::{Place, Source},
    },
    script::syntax::{self, DEEPEST_EXPRESSION, place},
};
use rhai::{AST, Engine, LexError, ParseError, ParseErrorType as Syntax};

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
        return Err(Problem::at(why, source, at).with_hint(Some(hint)));
    }
    syntax::parse(engine, source).map_err(|error| of_parsing(&error, source))
}

fn of_parsing(error: &ParseError, source: &Source) -> Problem {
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

pub fn constant_changed(name: &str) -> Message {
    message!(
        "the constant {name} cannot be changed",
        "{name} sabiti değiştirilemez"
    )
}
