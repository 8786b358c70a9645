//! Syntax errors where a semicolon, a bracket or a keyword is missing.

use super::{advice::Advice, names::write};
use crate::{
    base::{
        message::message,
        problem::Fix,
        source::{Place, Source},
    },
    lang::syntax::{self, Word},
};

/// Names the bracket that is still open at a place.
pub fn unclosed(source: &Source, at: Place) -> Option<Advice> {
    let before: Vec<Word> = syntax::words(&source.text)
        .take_while(|word| word.span.start < at)
        .collect();
    let Word {
        text: open, span, ..
    } = &before[syntax::innermost_open(&before)?];
    let line = span.start.line;
    let close = match *open {
        "(" => ")",
        "[" => "]",
        _ => "}",
    };
    let mut rest = syntax::words(&source.text).skip(before.len());
    let is_at_end = rest.all(|word| word.kind == syntax::Kind::Comment);
    let hint = if *open == "{" && is_at_end {
        message!(
            "add the }} where that block ends; indenting shows where",
            "bloğun bittiği yere }} ekleyin; girintiler yerini gösterir"
        )
    } else {
        message!(
            "add the {close} where it ends, or a , between its items",
            "bittiği yere {close} ya da öğelerin arasına , ekleyin"
        )
    };
    Some(Advice::new(
        "syntax",
        message!(
            "the {open} on line {line} is not closed",
            "{line}. satırda açılan {open} kapatılmamış"
        ),
        hint,
    ))
}

pub fn missing(token: &str, source: &Source, at: Place) -> (Advice, Place) {
    let why = message!("expected '{token}' here", "burada '{token}' bekleniyor");
    let end_before = syntax::end_of_code_before(source, at).filter(|end| end.line < at.line);
    let advice = match (token, end_before) {
        (";", Some(end)) => {
            let fix = Some(Fix {
                span: end..end,
                text: ";".into(),
            });
            let why = message!(
                "this statement has no ; at its end",
                "bu komutun sonunda ; yok"
            );
            return (
                Advice {
                    fix,
                    ..Advice::new("syntax", why, message!("end it with ;", "sonuna ; ekleyin"))
                },
                end,
            );
        }
        (";", None) => Advice::new(
            "syntax",
            why,
            message!(
                "end the statement with ; or put the missing sign between the two values",
                "komutu ; ile bitirin ya da iki değerin arasına eksik işareti koyun"
            ),
        ),
        ("{", _) => Advice::new(
            "syntax",
            why,
            message!(
                "a body goes between {{ and }}, even a single statement",
                "gövde, tek komut da olsa {{ ve }} arasına yazılır"
            ),
        ),
        (")" | "]" | "}" | ",", _) => {
            let open = unclosed(source, at);
            open.unwrap_or(Advice::new("syntax", why, None))
        }
        _ => Advice::new(
            "syntax",
            why,
            write(match token {
                "in" => "for i in 0..10 { … }",
                "=>" => "switch x { 1 => …, _ => … }",
                "while" => "do { … } while x < 9;",
                "catch" => "try { … } catch (e) { … }",
                ":" => "#{ x: 1 }",
                other => other,
            }),
        ),
    };
    (advice, at)
}
