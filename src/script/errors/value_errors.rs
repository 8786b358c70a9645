//! Each of Rhai's errors at run time, in both languages and in the words of the faulty line.

use crate::{
    base::{
        message::{Message, Text, message},
        source::{Place, Source},
        text,
    },
    lang::{
        explain::{
            Advice, misuse,
            names::{self, write},
            sorts::{sort, sorts},
            syntax_errors,
            unknown_names::KnownNames,
        },
        syntax,
    },
    script::{devices::meter::Halt, values},
};
use rhai::{Engine, EvalAltResult as Error};

/// Where an error happened.
pub struct Scene<'a> {
    pub engine: &'a Engine,
    pub names: KnownNames<'a>,
    pub at: Place,
    pub is_hook: bool,
}

impl Scene<'_> {
    fn source(&self) -> &Source {
        &self.names.tree.files[0].source
    }

    fn files(&self) -> Vec<usize> {
        (0..self.names.tree.files.len()).collect()
    }

    fn no_such_property(&self, name: &str) -> Advice {
        misuse::no_such_property(self.left(), name, self.names.library)
    }

    fn line(&self) -> &str {
        // A huge line would be tokenized again and again.
        self.source()
            .line(self.at.line)
            .filter(|line| line.len() < 2000)
            .unwrap_or_default()
    }

    /// The operand before the sign or the dot at the error.
    fn left(&self) -> &str {
        syntax::operand_before(self.line(), self.at.column)
            .unwrap_or("x")
            .trim_end_matches('.')
    }

    /// Of the call at the error, however that is written.
    fn first_argument(&self) -> String {
        let tree = self.names.tree;
        let is_here = |&node: &usize| {
            tree.places[node] == self.at && tree.file_of(node) == 0 && tree.call(node).is_some()
        };
        let first = tree
            .ids()
            .find(is_here)
            .and_then(|call| tree.children(call).first());
        first.map_or_else(
            || self.left().into(),
            |&first| text::shortened(&tree.text(first), 40),
        )
    }

    fn right(&self) -> &str {
        syntax::operand_from(self.line(), self.at.column).unwrap_or("x")
    }

    fn is_at_bracket(&self) -> bool {
        self.line().chars().nth(self.at.column.saturating_sub(1)) == Some('[')
    }

    /// The `d` and the `i` of the `d[i]` that the error is in.
    fn indexing(&self) -> (&str, &str) {
        syntax::brackets_around(self.line(), self.at.column).unwrap_or(("d", "i"))
    }
}

pub fn describe(error: &Error, scene: &Scene) -> Advice {
    let source = scene.source();
    match error {
        Error::ErrorVariableNotFound(name, _)
        | Error::ErrorVariableExists(name, _)
        | Error::ErrorForbiddenVariable(name, _) => {
            scene.names.unknown_variable(name, scene.at, scene.is_hook)
        }
        Error::ErrorFunctionNotFound(signature, _) => unfitting_call(signature, scene),
        Error::ErrorModuleNotFound(alias, _) => names::unknown_alias(alias),
        Error::ErrorParsing(error, _) => syntax_errors::describe(error, source, scene.at).0,
        Error::ErrorTerminated(halt, _) => Advice::new(
            "limits",
            halt.clone().try_cast().unwrap_or(Halt::Stopped).message(),
            None,
        ),
        Error::ErrorRuntime(thrown, _) if thrown.is_unit() => Advice::new(
            "errors",
            message!("the script threw an error", "betik bir hata fırlattı"),
            None,
        ),
        Error::ErrorRuntime(thrown, _) => {
            let page = if scene.line().contains("throw") || scene.line().contains("assert") {
                "errors"
            } else {
                "types"
            };
            Advice::new(page, Message::verbatim(values::shown(thrown, 2000)), None)
        }
        Error::ErrorStackOverflow(_) => {
            let limit = scene.engine.max_call_levels();
            Advice::new(
                "limits",
                message!(
                    "calls are nested too deeply: the limit is {limit}",
                    "çağrılar çok derin: sınır {limit}"
                ),
                message!(
                    "a function that calls itself needs a way to stop",
                    "kendini çağıran fonksiyonun bir durma koşulu olmalı"
                ),
            )
        }
        Error::ErrorArrayBounds(length, index, _) | Error::ErrorStringBounds(length, index, _) => {
            out_of_bounds(*length, *index, scene)
        }
        Error::ErrorBitFieldBounds(..)
        | Error::ErrorIndexingType(..)
        | Error::ErrorIndexNotFound(..) => {
            let holder = syntax::brackets_around(scene.line(), scene.at.column + 1)
                .map_or(scene.right(), |(holder, _)| holder);
            Advice::new(
                "indexes",
                message!(
                    "{holder} has no such item: it is not an array, a map or a text",
                    "{holder} içinde böyle bir öğe yok: o bir dizi, harita ya da metin değil"
                ),
                message!(
                    "make it an array first: array_of(10, 0)",
                    "önce dizi yapın: array_of(10, 0)"
                ),
            )
        }
        Error::ErrorArithmetic(what, _) => arithmetic(what, scene),
        Error::ErrorMismatchDataType(wanted, found, _)
        | Error::ErrorMismatchOutputType(wanted, found, _) => mismatch(wanted, found, scene),
        Error::ErrorFor(_) => misuse::not_iterable(scene.right()),
        Error::ErrorAssignmentToConstant(name, _) => syntax_errors::constant_changed(name),
        Error::ErrorNonPureMethodCallOnConstant(name, _) => Advice {
            why: message!(
                "{name} would change a constant",
                "{name} bir sabiti değiştirirdi"
            ),
            ..syntax_errors::constant_changed("")
        },
        Error::ErrorUnboundThis(_) => Advice::new(
            "copies",
            message!(
                "this has no value here: the function was not called with a dot",
                "burada this boş: fonksiyon noktayla çağrılmadı"
            ),
            message!("call it as value.f(…)", "değer.f(…) diye çağırın"),
        ),
        Error::ErrorPropertyNotFound(name, _) => scene.no_such_property(name),
        Error::ErrorDotExpr(what, _) if what.contains("'()'") => nothing(scene.left()),
        Error::ErrorDotExpr(what, _) => {
            scene.no_such_property(what.split('\'').nth(1).unwrap_or_default())
        }
        Error::ErrorDataRace(..) => misuse::used_in_own_method(
            syntax::operand_before(scene.line(), scene.at.column.saturating_sub(1))
                .unwrap_or("this"),
        ),
        Error::ErrorTooManyOperations(_)
        | Error::ErrorTooManyVariables(_)
        | Error::ErrorTooManyModules(_)
        | Error::ErrorDataTooLarge(..) => Advice::new(
            "limits",
            message!(
                "this is more than Rhai can hold",
                "bu, Rhai'nin kaldırabileceğinden fazla"
            ),
            message!(
                "look for a loop that does not end",
                "bitmeyen bir döngü arayın"
            ),
        ),
        _ => Advice::new(
            "errors",
            message!("Rhai cannot go on from here", "Rhai buradan devam edemiyor"),
            None,
        ),
    }
}

fn nothing(code: &str) -> Advice {
    Advice::new(
        "missing_value",
        message!(
            "{code} has no value here: it is (), which is nothing",
            "{code} burada boş: değeri (), yani hiçbir şey"
        ),
        message!(
            "look for a let with no value, a mistyped field, a function that gives nothing, or a list's end",
            "değersiz bir let, yanlış yazılmış bir alan, değer vermeyen bir fonksiyon ya da bitmiş bir liste arayın"
        ),
    )
}

/// For `counts[word] += 1` at a word's first turn.
fn missing_item(sign: &str, scene: &Scene) -> Advice {
    let (map, key) =
        syntax::brackets_around(scene.line(), scene.at.column + 1).unwrap_or(("m", "k"));
    let sign = sign.trim_end_matches('=');
    Advice::new(
        "missing_value",
        message!(
            "{map}[{key}] has no value yet, so there is nothing to change",
            "{map}[{key}] henüz boş; değiştirilecek bir değer yok"
        ),
        write(&format!("{map}[{key}] = ({map}[{key}] ?? 0) {sign} …;")),
    )
}

fn out_of_bounds(length: usize, index: i64, scene: &Scene) -> Advice {
    // A shared array's error stands at its bracket, and a plain one's after it.
    let column = scene.at.column + usize::from(scene.is_at_bracket());
    let list = syntax::brackets_around(scene.line(), column).map_or("d", |(list, _)| list);
    let after: String = scene.line().chars().skip(scene.at.column).collect();
    let is_set = after.split_once(']').is_some_and(|(_, rest)| {
        rest.trim_start().starts_with('=') && !rest.trim_start().starts_with("==")
    });
    let hint = match length.checked_sub(1) {
        _ if is_set => message!(
            "an array does not grow by itself: add with {list}.push(…), or start with \
             array_of(n, 0)",
            "dizi kendiliğinden büyümez: {list}.push(…) ile ekleyin ya da array_of(n, 0) ile \
             başlayın"
        ),
        Some(last) => message!(
            "counting starts at 0, so the last is {list}[{last}]; a loop goes over 0..{list}.len()",
            "saymaya 0'dan başlanır, sonuncusu {list}[{last}] olur; döngüde 0..{list}.len() \
             kullanın"
        ),
        None => message!(
            "{list} is empty: fill it first, or ask {list}.is_empty()",
            "{list} boş: önce doldurun ya da {list}.is_empty() ile sorun"
        ),
    };
    Advice::new(
        "indexes",
        message!(
            "there is no item {index}: the length is {length}",
            "{index} numaralı öğe yok: uzunluk {length}"
        ),
        hint,
    )
}

fn arithmetic(what: &str, scene: &Scene) -> Advice {
    let sum = what.rsplit(": ").next().unwrap_or_default();
    let (why, hint) = if what.contains("by zero") {
        let divisor = Some(scene.right())
            .filter(|&divisor| divisor != "0")
            .unwrap_or("x");
        (
            message!("division by zero", "sıfıra bölme"),
            message!(
                "ask first: if {divisor} != 0 {{ … }}",
                "önce sorun: if {divisor} != 0 {{ … }}"
            ),
        )
    } else if what.contains("parsing") {
        let typed = text::shortened(
            what.split_once('\'')
                .and_then(|(_, rest)| rest.rsplit_once("':"))
                .unwrap_or_default()
                .0,
            30,
        );
        (
            message!(
                "\"{typed}\" cannot be read as this sort of number",
                "\"{typed}\" bu türden bir sayı olarak okunamıyor"
            ),
            message!(
                "to_number also reads 3.5 and 3,5; read_int asks again by itself",
                "to_number, 3.5 ve 3,5 yazımlarını da okur; read_int kendiliğinden yeniden sorar"
            ),
        )
    } else if what.contains("negative power") {
        (
            message!(
                "a whole number cannot have a negative power ({sum})",
                "tam sayının negatif üssü alınamaz ({sum})"
            ),
            write(&format!("pow({})", sum.replace(" ** ", ", "))),
        )
    } else if what.contains("overflow") || what.contains("too large") {
        (
            message!("the number is too large ({sum})", "sayı çok büyük ({sum})"),
            message!(
                "whole numbers end near 9.2e18; a decimal one, such as 1.0, goes further",
                "tam sayılar 9.2e18 dolayında biter; 1.0 gibi ondalık sayılar daha ileri gider"
            ),
        )
    } else {
        (
            message!(
                "this cannot be worked out for these numbers",
                "bu işlem bu sayılarla yapılamaz"
            ),
            message!(
                "print them first, to see what they are",
                "ne olduklarını görmek için önce yazdırın"
            ),
        )
    };
    Advice::new("numbers", why, hint)
}

fn mismatch(wanted: &str, found: &str, scene: &Scene) -> Advice {
    let (Text(wanted_en, wanted_tr), Text(found_en, found_tr)) = (sort(wanted), sort(found));
    let (_, index) = scene.indexing();
    match (wanted, found) {
        ("bool", "()") => nothing(scene.right()),
        ("bool", _) if sort(found) == sort("map") => misuse::map_as_test(scene.right()),
        ("bool", _) => misuse::number_as_test(scene.right()),
        ("i64", "f64") => misuse::fraction_as_index(index),
        ("i64", "string") => misuse::text_as_number(index),
        ("string", "i64" | "f64") => misuse::number_as_key(index),
        ("char", "string") => {
            let assigned = scene.line().split_once("] =").map_or("x", |(_, rest)| rest);
            misuse::text_as_letter(assigned.split(';').next().unwrap_or_default().trim())
        }
        (_, "()") => nothing(index),
        _ => Advice::new(
            "types",
            message!(
                "expected {wanted_en}, found {found_en}",
                "{wanted_tr} bekleniyordu, {found_tr} bulundu"
            ),
            message!(
                "convert it with to_int, to_number or to_string",
                "to_int, to_number ya da to_string ile çevirin"
            ),
        ),
    }
}

/// `signature` is a name and the types of the arguments, as in `+ (i64, string)`.
fn unfitting_call(signature: &str, scene: &Scene) -> Advice {
    let (name, types) = signature.split_once(" (").unwrap_or((signature, ")"));
    let types = types.strip_suffix(')').unwrap_or(types);
    let given: Vec<&str> = types.split(", ").filter(|kind| !kind.is_empty()).collect();
    let count = given.len();
    if syntax::is_closure(name) {
        return Advice::new(
            "functions",
            message!(
                "this closure cannot be called here with these values",
                "bu adsız fonksiyon burada bu değerlerle çağrılamaz"
            ),
            match ["sort", "order"]
                .iter()
                .any(|name| scene.line().contains(name))
            {
                true => message!(
                    "a comparer takes two items: |a, b| a.mark - b.mark",
                    "karşılaştırıcı iki öğe alır: |a, b| a.puan - b.puan"
                ),
                false => message!("count its parameters", "parametrelerini sayın"),
            },
        );
    }
    if scene.is_hook && scene.names.library.is_barred_in_hooks(name) {
        return names::barred_in_hooks(name);
    }
    if given.first() == Some(&"grid") && name.contains(text::is_name_letter) {
        return scene.names.miscalled_on_grid(name);
    }
    let is_operator = !name.contains(text::is_name_letter);
    if !is_operator && !scene.names.library.takes(name, count) {
        let is_method = scene.line().chars().nth(scene.at.column.saturating_sub(2)) == Some('.');
        if let Some(advice) = scene.names.missing_alias(name).filter(|_| !is_method) {
            return advice;
        }
        return scene.names.miscalled(
            name,
            count.saturating_sub(usize::from(is_method)),
            &scene.files(),
            scene.at,
        );
    }
    let side_with = |wanted: &str| {
        given
            .iter()
            .position(|kind| sort(kind) == sort(wanted))
            .map(|side| {
                if side == 0 && count > 1 {
                    scene.left()
                } else {
                    scene.right()
                }
            })
    };
    let Message { en, tr } = sorts(types);
    let why = message!(
        "'{name}' does not work with {en}",
        "'{name}' şu değerlerle çalışmaz: {tr}"
    );
    match (name, side_with("()"), side_with("f64"), side_with("string")) {
        _ if !is_operator && given.first() == Some(&"()") => nothing(&scene.first_argument()),
        _ if !is_operator => {
            let is_push = name == "append" && given.first() == Some(&"array");
            let hint = names::foreign_function(name, scene.left())
                .filter(|_| is_push)
                .or_else(|| match name {
                    "pop" if given == ["array", "i64"] => {
                        Some(write(&format!("{}.remove(i)", scene.left())))
                    }
                    "int" | "to_int" | "to_float" => Some(write("to_number(s), parse_int(s)")),
                    _ => scene.names.usage(name, &scene.files()),
                });
            Advice::new("types", why, hint)
        }
        _ if given.first() == Some(&"()") && scene.is_at_bracket() => missing_item(name, scene),
        (_, Some(side), ..) => nothing(side),
        (".." | "..=", _, Some(side), _) => misuse::fraction_in_range(side),
        ("^", _, Some(_), _) => misuse::caret(scene.left(), scene.right()),
        ("<<" | ">>", ..) => Advice::new(
            "other_languages",
            why,
            write("print(x), let x = read_int(\"? \");"),
        ),
        ("*", .., Some(piece)) if scene.line().contains("\" *") => {
            let code = format!("let s = \"\"; s.pad({}, {piece});", scene.right());
            Advice::new("types", why, write(&code))
        }
        ("!", ..) => Advice::new(
            "conditions",
            why,
            message!(
                "! takes only the value right after it: write a != b, or !(a < b)",
                "! yalnızca hemen ardındaki değere uygulanır: a != b ya da !(a < b) yazın"
            ),
        ),
        ("&" | "|" | "^", ..) if given.contains(&"bool") => Advice::new(
            "conditions",
            why,
            message!(
                "a comparison is worked out first, so use brackets: (a {name} b) == c",
                "önce karşılaştırma yapılır; parantez kullanın: (a {name} b) == c"
            ),
        ),
        (.., Some(side)) => misuse::text_as_number(side),
        _ if given.contains(&"char") => Advice::new(
            "types",
            why,
            message!(
                "a digit's value is to_number(c), and a letter's code is c.to_int()",
                "rakamın değerini to_number(c), harfin kodunu c.to_int() verir"
            ),
        ),
        _ if given.contains(&"array") => Advice::new(
            "types",
            why,
            message!(
                "work on the items one by one; make an array with array_of(n, 0)",
                "öğeleri tek tek işleyin; diziyi array_of(n, 0) ile oluşturun"
            ),
        ),
        _ => Advice::new(
            "types",
            why,
            message!(
                "convert one side with to_int, to_number or to_string",
                "bir tarafı to_int, to_number ya da to_string ile çevirin"
            ),
        ),
    }
}
