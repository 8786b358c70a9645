//! Rhai's names for types, as a beginner would say them.

use crate::base::message::{Message, Text};

pub fn sort(rhai_name: &str) -> Text {
    let name = rhai_name
        .trim()
        .trim_start_matches("an ")
        .trim_start_matches("a ");
    match name {
        "i64" | "integer" => Text("a whole number", "tam sayı"),
        "f64" | "floating-point number" | "float" => Text("a decimal number", "ondalık sayı"),
        "number" => Text("a number", "sayı"),
        "bool" | "boolean" | "boolean expression" => Text("true or false", "true ya da false"),
        "char" | "character" => Text("a letter", "harf"),
        "array" => Text("an array", "dizi"),
        "map" | "object map" => Text("a map", "harita"),
        "()" => Text("nothing", "boş değer ()"),
        "Fn" => Text("a function", "fonksiyon"),
        "grid" => Text("a grid", "ızgara"),
        "image" => Text("an image", "resim"),
        "match" => Text("a match", "maç"),
        "blob" => Text("a blob", "bayt dizisi"),
        "timestamp" => Text("a timestamp", "zaman damgası"),
        "range" | "range=" => Text("a range", "aralık"),
        "iterable value" => Text("a range or an array", "aralık ya da dizi"),
        _ if name.to_lowercase().contains("string") => Text("text", "metin"),
        _ => Text("another sort of value", "başka türden bir değer"),
    }
}

/// `i64, string` as "a whole number and text".
pub fn sorts(rhai_names: &str) -> Message {
    let mut all = rhai_names.split(", ").map(|name| Message::from(sort(name)));
    let first = all.next().unwrap_or_default();
    all.fold(first, |list, next| Message {
        en: format!("{} and {}", list.en, next.en),
        tr: format!("{} ve {}", list.tr, next.tr),
    })
}
