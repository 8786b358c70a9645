//! Values of the wrong sort. The checker and a failed run use the same words.

use super::{advice::Advice, names};
use crate::{
    base::message::message,
    lang::library::{Library, entries},
};

pub fn map_as_test(code: &str) -> Advice {
    Advice {
        hint: Some(message!(
            "ask whether it has a value: {code} != ()",
            "değeri olup olmadığını sorun: {code} != ()"
        )),
        ..number_as_test(code)
    }
}

pub fn number_as_test(code: &str) -> Advice {
    let hint = match code {
        "1" => message!(
            "for a loop with no test, write loop {{ … }}",
            "koşulsuz döngü için loop {{ … }} yazın"
        ),
        _ => message!(
            "compare it, as in {code} != 0; each side of && and || needs its own comparison",
            "karşılaştırma yazın: {code} != 0; && ve || işaretlerinin iki yanı da ayrı birer \
             karşılaştırma olmalı"
        ),
    };
    Advice::new(
        "conditions",
        message!(
            "a test must be true or false, and {code} is not",
            "koşul true ya da false olmalı; {code} ikisi de değil"
        ),
        hint,
    )
}

fn as_whole(code: &str) -> String {
    if code.contains(' ') {
        format!("({code}).to_int()")
    } else {
        format!("{code}.to_int()")
    }
}

pub fn fraction_as_index(code: &str) -> Advice {
    let whole = as_whole(code);
    Advice::new(
        "indexes",
        message!(
            "an index must be a whole number, and {code} is a decimal one",
            "indis tam sayı olmalı; {code} ise ondalık sayı"
        ),
        message!("convert it: {whole}", "tam sayıya çevirin: {whole}"),
    )
}

pub fn fraction_in_range(code: &str) -> Advice {
    let whole = as_whole(code);
    Advice::new(
        "ranges",
        message!(
            "a range needs whole numbers, and {code} is a decimal one",
            "aralık tam sayı ister; {code} ise ondalık sayı"
        ),
        message!("convert it: {whole}", "tam sayıya çevirin: {whole}"),
    )
}

pub fn text_as_number(code: &str) -> Advice {
    Advice::new(
        "reading",
        message!(
            "a number is needed here, and {code} is text",
            "burada sayı gerekli; {code} ise metin"
        ),
        message!(
            "ask with read_int or read_float, or convert it: to_number({code})",
            "read_int ya da read_float ile sorun veya çevirin: to_number({code})"
        ),
    )
}

pub fn number_as_key(code: &str) -> Advice {
    let key = if code.contains(' ') {
        format!("({code})")
    } else {
        code.into()
    };
    Advice::new(
        "fields",
        message!(
            "a map's keys are texts, and {code} is a number",
            "haritanın anahtarları metindir; {code} ise sayı"
        ),
        message!(
            "convert it: {key}.to_string()",
            "metne çevirin: {key}.to_string()"
        ),
    )
}

pub fn text_as_letter(code: &str) -> Advice {
    let letter = code
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"')?.parse::<char>().ok());
    Advice::new(
        "types",
        message!(
            "one place in a text takes a letter, and {code} is a text",
            "metnin bir konumuna harf yazılır; {code} ise metin"
        ),
        names::write(&letter.map_or_else(|| format!("{code}[0]"), |letter| format!("{letter:?}"))),
    )
}

pub fn log_as_print(code: &str) -> Advice {
    Advice::new(
        "other_languages",
        message!(
            "log is the logarithm, and prints nothing",
            "log logaritma alır; ekrana bir şey yazmaz"
        ),
        names::write(&format!("print({code})")),
    )
}

pub fn caret(left: &str, right: &str) -> Advice {
    Advice::new(
        "power",
        message!(
            "^ is not a power: it is the exclusive or of bits",
            "^ üs almaz; sayıların bitleriyle ilgili başka bir işlemdir"
        ),
        message!("write {left} ** {right}", "şöyle yazın: {left} ** {right}"),
    )
}

pub fn no_such_property(holder: &str, name: &str, library: &'static dyn Library) -> Advice {
    let hint = if library.takes(name, 1) || !entries(name).is_empty() {
        message!(
            "{name} is a function, so it needs brackets: {holder}.{name}()",
            "{name} bir fonksiyondur; parantez ister: {holder}.{name}()"
        )
    } else {
        names::foreign_function(name, holder).unwrap_or_else(|| {
            message!(
                "only a map has fields, as in #{{ {name}: 1 }}",
                "alanlar yalnızca haritada olur: #{{ {name}: 1 }}"
            )
        })
    };
    Advice::new(
        "fields",
        message!(
            "{holder} is not a map, and has no field {name}",
            "{holder} bir harita değil; {name} alanı yok"
        ),
        hint,
    )
}

pub fn not_iterable(code: &str) -> Advice {
    Advice::new(
        "ranges",
        message!(
            "for cannot go through {code}: it needs a range, an array or a text",
            "for bir aralık, dizi ya da metin ister; {code} bunlardan değil"
        ),
        message!(
            "to count, write 0..{code}; to go through a map, {code}.keys()",
            "saymak için 0..{code}, haritayı dolaşmak için {code}.keys() yazın"
        ),
    )
}

/// The pass sets a method's receiver free wherever it can foresee that the method reads it.
pub fn used_in_own_method(name: &str) -> Advice {
    Advice::new(
        "copies",
        message!(
            "{name} is in use by a method that is still running",
            "{name}, henüz bitmemiş bir metot tarafından kullanılıyor"
        ),
        message!(
            "give the method a copy that is made before: let before = {name};",
            "metoda, önceden alınmış bir kopya verin: let önceki = {name};"
        ),
    )
}
