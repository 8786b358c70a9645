//! Each of Rhai's syntax errors, in both languages.

use super::{
    advice::Advice,
    missing_signs::{missing, unclosed},
    misuse,
    names::write,
    sorts::sort,
};
use crate::{
    base::{
        message::{Text, message},
        problem::Fix,
        source::{Place, Source},
        text,
    },
    lang::syntax::{self, DEEPEST_EXPRESSION},
};
use rhai::{LexError, ParseErrorType as Syntax};

fn fixed(page: &'static str, why: Text, code: &str) -> Advice {
    Advice::new(page, why.into(), write(code))
}

pub fn constant_changed(name: &str) -> Advice {
    let why = match name {
        "" => message!("a constant cannot be changed", "sabit değiştirilemez"),
        _ => message!(
            "the constant {name} cannot be changed",
            "{name} sabiti değiştirilemez"
        ),
    };
    Advice::new(
        "constants",
        why,
        message!(
            "declare it with let, or change a copy",
            "let ile tanımlayın ya da bir kopyasını değiştirin"
        ),
    )
}

/// The advice, and the place that it is about.
pub fn describe(error: &Syntax, source: &Source, at: Place) -> (Advice, Place) {
    let line = source.line(at.line).unwrap_or_default();
    let operand = syntax::operand_from(line, at.column).unwrap_or("…");
    let advice = match error {
        Syntax::MissingToken(token, _) => return missing(token, source, at),
        Syntax::UnexpectedEOF => unclosed(
            source,
            Place {
                column: usize::MAX,
                ..at
            },
        )
        .unwrap_or_else(|| {
            Advice::new(
                "syntax",
                message!("the script ends too soon", "betik yarıda bitiyor"),
                message!("finish the last statement", "son komutu tamamlayın"),
            )
        }),
        Syntax::BadInput(error) => bad_word(error, at),
        Syntax::UnknownOperator(found) => unexpected(found),
        Syntax::Reserved(sign) if !sign.contains(text::is_name_letter) => unexpected(sign),
        Syntax::Reserved(word) | Syntax::ForbiddenVariable(word) => Advice::new(
            "syntax",
            message!(
                "'{word}' is a reserved word",
                "'{word}' ayrılmış bir sözcük"
            ),
            message!(
                "choose another name, such as {word}_1",
                "başka bir ad seçin; örneğin {word}_1"
            ),
        ),
        Syntax::VariableExpected | Syntax::VariableExists(_) | Syntax::VariableUndefined(_) => {
            Advice::new(
                "variables",
                message!(
                    "a variable's name belongs here",
                    "burada bir değişken adı olmalı"
                ),
                message!(
                    "a name starts with a letter, has no spaces, and is none of Rhai's own words",
                    "ad harfle başlar, boşluk içermez ve Rhai'nin kendi sözcüklerinden biri olamaz"
                ),
            )
        }
        Syntax::PropertyExpected => fixed(
            "fields",
            Text("a field's name belongs here", "burada bir alan adı olmalı"),
            "#{ x: 1 }, p.x",
        ),
        Syntax::ExprExpected(_) | Syntax::MissingSymbol(_) => fixed(
            "syntax",
            Text(
                "a value that is written out belongs here",
                "burada açıkça yazılmış bir değer olmalı",
            ),
            "switch x { 1 => …, \"a\" => …, _ => … }",
        ),
        Syntax::FnMissingName => fixed(
            "functions",
            Text("the function needs a name", "fonksiyonun bir adı olmalı"),
            "fn f(x) { … }",
        ),
        Syntax::FnMissingParams(name) => Advice::new(
            "functions",
            message!(
                "{name} needs ( ) after its name",
                "{name} adından sonra ( ) gelmeli"
            ),
            write(&format!("fn {name}() {{ … }}")),
        ),
        Syntax::FnMissingBody(name) => Advice::new(
            "functions",
            message!(
                "{name} needs a body in {{ }}; it is not declared beforehand",
                "{name} için {{ }} içinde bir gövde gerekli; önceden bildirim yapılmaz"
            ),
            write(&format!("fn {name}(…) {{ … }}")),
        ),
        Syntax::FnDuplicatedDefinition(name, _) => Advice::new(
            "functions",
            message!(
                "the function {name} is defined twice",
                "{name} fonksiyonu iki kez tanımlanmış"
            ),
            message!(
                "remove one, or rename it",
                "birini silin ya da adını değiştirin"
            ),
        ),
        Syntax::DuplicatedProperty(name)
        | Syntax::DuplicatedVariable(name)
        | Syntax::FnDuplicatedParam(_, name) => Advice::new(
            "syntax",
            message!(
                "the name {name} is used twice",
                "{name} adı iki kez kullanılmış"
            ),
            message!(
                "remove one, or rename it",
                "birini silin ya da adını değiştirin"
            ),
        ),
        Syntax::WrongFnDefinition | Syntax::WrongExport => Advice::new(
            "syntax",
            message!(
                "this belongs outside every block",
                "bu, bütün blokların dışında olmalı"
            ),
            message!(
                "move it out; or is a }} missing above?",
                "dışarı taşıyın; yukarıda bir }} de eksik olabilir"
            ),
        ),
        Syntax::AssignmentToConstant(name) => constant_changed(name),
        Syntax::AssignmentToInvalidLHS(_) => Advice::new(
            "variables",
            message!(
                "only a variable can stand left of =",
                "= işaretinin solunda yalnızca değişken olabilir"
            ),
            message!(
                "put the variable first, as in x = a + b; to compare, write ==",
                "değişkeni başa yazın: x = a + b; karşılaştırmak için == kullanın"
            ),
        ),
        Syntax::LoopBreak => Advice::new(
            "syntax",
            message!(
                "break and continue belong inside a loop",
                "break ve continue yalnızca döngü içinde olur"
            ),
            message!(
                "a switch needs no break; leave a function with return, and the script with halt()",
                "switch içinde break gerekmez; fonksiyondan return ile, betikten halt() ile çıkılır"
            ),
        ),
        Syntax::MismatchedType(wanted, _) if wanted.contains("boolean") => {
            misuse::number_as_test(operand.trim_matches(['(', ')']))
        }
        Syntax::MismatchedType(wanted, _) if wanted.contains("iterable") => {
            misuse::not_iterable(operand)
        }
        Syntax::MismatchedType(wanted, found) => {
            let (Text(wanted_en, wanted_tr), Text(found_en, found_tr)) =
                (sort(wanted), sort(found));
            Advice::new(
                "types",
                message!(
                    "{wanted_en} belongs here, not {found_en}",
                    "burada {found_tr} değil, {wanted_tr} olmalı"
                ),
                None,
            )
        }
        Syntax::MalformedIndexExpr(what) if what.ends_with("float") => {
            misuse::fraction_as_index(operand)
        }
        Syntax::MalformedIndexExpr(_) => fixed(
            "indexes",
            Text(
                "an array takes a whole number in [ ], and a map takes a text",
                "[ ] içine dizide tam sayı, haritada metin yazılır",
            ),
            "d[0], m[\"x\"]",
        ),
        Syntax::MalformedCapture(_) => fixed(
            "functions",
            Text(
                "! can follow only a plain function's name",
                "! yalnızca yalın bir fonksiyon adından sonra gelebilir",
            ),
            "f!()",
        ),
        Syntax::WrongSwitchDefaultCase
        | Syntax::WrongSwitchCaseCondition
        | Syntax::WrongSwitchIntegerCase => fixed(
            "syntax",
            Text(
                "a switch has single values first, then ranges, and a bare _ last",
                "switch içinde önce tek değerler, sonra aralıklar, en sonda yalın _ gelir",
            ),
            "switch x { 1 => …, 2..9 => …, _ => … }",
        ),
        Syntax::WrongDocComment => fixed(
            "syntax",
            Text(
                "a comment with /// or /** can stand only above a function",
                "/// ya da /** ile başlayan yorum yalnızca fonksiyonun üstünde olabilir",
            ),
            "// …",
        ),
        Syntax::ModuleUndefined(alias) => super::names::unknown_alias(alias),
        Syntax::ExprTooDeep => Advice::new(
            "limits",
            message!(
                "this is nested too deeply: the limit is {DEEPEST_EXPRESSION} levels",
                "çok derin iç içe geçmiş: sınır {DEEPEST_EXPRESSION} düzey"
            ),
            message!(
                "split it with variables or functions",
                "değişkenlerle ya da fonksiyonlarla parçalara ayırın"
            ),
        ),
        Syntax::TooManyFunctions | Syntax::LiteralTooLarge(..) => Advice::new(
            "limits",
            message!("this is too large for Rhai", "bu, Rhai için çok büyük"),
            message!("split it into parts", "parçalara ayırın"),
        ),
        _ => Advice::new(
            "syntax",
            message!("Rhai cannot read this", "Rhai bunu okuyamıyor"),
            None,
        ),
    };
    (advice, at)
}

fn unexpected(found: &str) -> Advice {
    let hint = match found {
        ")" | "]" | "}" => message!(
            "it closes nothing, or a value is missing before it",
            "kapatacağı bir şey yok ya da öncesinde bir değer eksik"
        ),
        "else" => message!(
            "else comes right after the }} of an if, with no ; between",
            "else, if bloğunu kapatan }} işaretinden hemen sonra gelir; araya ; girmez"
        ),
        _ => message!(
            "a value or a sign is missing before it, or this one is too many",
            "öncesinde bir değer ya da işaret eksik, ya da bu fazla"
        ),
    };
    Advice::new(
        "syntax",
        message!(
            "'{found}' is not expected here",
            "burada '{found}' beklenmiyor"
        ),
        hint,
    )
}

fn bad_word(error: &LexError, at: Place) -> Advice {
    match error {
        LexError::UnterminatedString => Advice::new(
            "quotes",
            message!(
                "this text has no closing quote",
                "bu metnin kapanış tırnağı yok"
            ),
            message!(
                "close it on the same line; a text of several lines goes in backticks",
                "aynı satırda kapatın; çok satırlı metin ters tırnakla yazılır"
            ),
        ),
        LexError::UnexpectedInput(found) | LexError::ImproperSymbol(found, _) => {
            match found.chars().next().filter(|letter| !letter.is_ascii()) {
                Some(letter) => {
                    let code = u32::from(letter);
                    let why = message!(
                        "the character '{letter}' (U+{code:04X}) is not Rhai",
                        "'{letter}' (U+{code:04X}) karakteri Rhai'de yok"
                    );
                    if !text::is_invisible(letter) {
                        return Advice::new(
                            "syntax",
                            why,
                            message!(
                                "type the keyboard's plain sign; other letters belong inside \
                                 quotes",
                                "klavyedeki düz işareti yazın; öbür karakterler tırnak içinde \
                                 olmalı"
                            ),
                        );
                    }
                    let fix = Some(Fix {
                        span: at..Place {
                            column: at.column + 1,
                            ..at
                        },
                        text: String::new(),
                    });
                    Advice {
                        fix,
                        ..Advice::new(
                            "syntax",
                            why,
                            message!(
                                "an invisible character was pasted here; delete it",
                                "buraya görünmez bir karakter yapışmış; onu silin"
                            ),
                        )
                    }
                }
                None => unexpected(found),
            }
        }
        LexError::MalformedNumber(found) => Advice::new(
            "numbers",
            message!("'{found}' is not a number", "'{found}' bir sayı değil"),
            write("1500, 3.14, 1.5e3"),
        ),
        LexError::MalformedIdentifier(found) => Advice::new(
            "variables",
            message!("'{found}' cannot be a name", "'{found}' ad olamaz"),
            message!("a name starts with a letter", "ad harfle başlar"),
        ),
        LexError::MalformedChar(found) => Advice::new(
            "quotes",
            message!(
                "single quotes hold exactly one letter",
                "tek tırnağın içine yalnızca bir harf yazılır"
            ),
            write(&format!("\"{found}\"")),
        ),
        LexError::MalformedEscapeSequence(found) => Advice::new(
            "quotes",
            message!(
                "'{found}' means nothing in a text",
                "metin içinde '{found}' bir anlam taşımaz"
            ),
            message!("write \\\\ for a backslash", "ters bölü için \\\\ yazın"),
        ),
        _ => Advice::new(
            "syntax",
            message!("Rhai cannot read this", "Rhai bunu okuyamıyor"),
            None,
        ),
    }
}
