//! Help, completion and the reference manual, all read from the table.

use super::{
    constants::{FAMILIES, constant, constants, family},
    table::{GROUPS, find, functions},
};
use crate::{
    base::{
        message::{Lang, Text},
        text,
    },
    script::syntax::KEYWORDS,
};

/// The keywords that share an explanation, the explanation, and an example.
const LANGUAGE: [(&str, Text, &str); 12] = [
    (
        "let",
        Text("Makes a variable.", "Değişken tanımlar."),
        "let sayı = 5; sayı += 1;",
    ),
    (
        "const global",
        Text(
            "Names a value that never changes. Functions reach it through global::.",
            "Değişmeyen bir değere ad verir. Fonksiyonlar ona global:: ile ulaşır.",
        ),
        "const MAX = 10; fn limit() { global::MAX }",
    ),
    (
        "if else true false",
        Text("Chooses between ways.", "Yollar arasında seçim yapar."),
        "if 3 > 2 { print(\"yes\"); } else { print(\"no\"); }",
    ),
    (
        "switch",
        Text("Chooses by a value.", "Bir değere göre seçim yapar."),
        "switch 2 { 1 => print(\"one\"), _ => print(\"many\") }",
    ),
    (
        "for in",
        Text(
            "Repeats for each item of a range or an array. 0..3 is 0, 1, 2.",
            "Aralığın ya da dizinin her öğesi için yineler. 0..3: 0, 1, 2.",
        ),
        "for i in 0..3 { print(i); }",
    ),
    (
        "while",
        Text(
            "Repeats for as long as a test holds.",
            "Koşul doğru olduğu sürece yineler.",
        ),
        "let n = 1; while n < 100 { n *= 2; }",
    ),
    (
        "do until",
        Text(
            "Repeats, and tests at the end.",
            "Yineler; koşula sonda bakar.",
        ),
        "let n = 0; do { n += 1; } until n == 3;",
    ),
    (
        "loop break continue",
        Text(
            "loop repeats until break. continue skips to the next round.",
            "loop, break'e kadar yineler. continue sonraki tura geçer.",
        ),
        "loop { if random(6) == 5 { break; } }",
    ),
    (
        "fn return private",
        Text(
            "Defines a function. It gives its last value, and sees only its own variables.",
            "Fonksiyon tanımlar. Son değerini verir; yalnızca kendi değişkenlerini görür.",
        ),
        "fn twice(x) { x * 2 } print(twice(21));",
    ),
    (
        "try catch throw",
        Text(
            "throw raises an error, and catch receives it.",
            "throw hata fırlatır, catch onu yakalar.",
        ),
        "try { throw \"oops\"; } catch (why) { print(why); }",
    ),
    (
        "import as export",
        Text(
            "Uses another script's functions.",
            "Başka bir betiğin fonksiyonlarını kullanır.",
        ),
        "import \"knight\" as knight; print(knight::moves(\"A1\"));",
    ),
    (
        "this Fn",
        Text(
            "In a mod or a bot, this is a map that lasts for the match.",
            "Modda ya da botta this, maç boyunca kalan bir haritadır.",
        ),
        "fn bump() { this += 1; } let n = 1; n.bump();",
    ),
];

/// One answer to `help NAME`.
pub struct Entry {
    pub heading: String,
    pub body: String,
    pub example: Option<&'static str>,
}

/// What completion offers.
pub fn names() -> impl Iterator<Item = String> {
    functions()
        .map(|function| function.name())
        .chain(constants().map(|(name, _)| name))
        .chain(KEYWORDS)
        .map(Into::into)
}

/// Whether the highlighter should show the name as Bomba's own.
pub fn is_known(name: &str) -> bool {
    find(name).is_some() || constant(name).is_some()
}

/// The words that list a group.
pub fn topics(lang: Lang) -> Vec<&'static str> {
    GROUPS
        .iter()
        .map(|group| group.keyword.get(lang))
        .chain([lang.pick("constants", "sabitler"), "rhai"])
        .collect()
}

fn numbered(names: &'static str) -> String {
    family(names)
        .map(|(name, value)| format!("{name} {value}"))
        .collect::<Vec<String>>()
        .join(", ")
}

pub fn look_up(name: &str, lang: Lang) -> Option<Entry> {
    let entry = |heading: &str, body: String, example| Entry {
        heading: heading.into(),
        body,
        example,
    };
    let is = |word: &str| text::folded(word) == text::folded(name);
    if let Some(function) = find(name) {
        return Some(entry(
            &function.signature.usage(),
            function.help.get(lang).into(),
            Some(function.example),
        ));
    }
    if let Some(group) = GROUPS
        .iter()
        .find(|group| is(group.keyword.0) || is(group.keyword.1))
    {
        let names: Vec<&str> = group
            .functions
            .iter()
            .map(|function| function.name())
            .collect();
        return Some(entry(group.title.get(lang), names.join(", "), None));
    }
    if let Some((_, help, example)) = LANGUAGE
        .iter()
        .find(|(words, ..)| words.split(' ').any(|word| word == name))
    {
        return Some(entry(name, help.get(lang).into(), Some(example)));
    }
    if is("rhai") {
        return Some(entry("Rhai", KEYWORDS.join(", "), None));
    }
    if is("constants") || is("sabitler") {
        return Some(entry(
            name,
            constants()
                .map(|(name, _)| name)
                .collect::<Vec<&str>>()
                .join(", "),
            None,
        ));
    }
    let bare = |name: &str| name.replace('_', "").to_uppercase();
    let (title, names) = FAMILIES
        .iter()
        .find(|(_, names)| family(names).any(|(known, _)| bare(known) == bare(name)))?;
    Some(entry(
        &format!("{name} = {}", constant(name)?),
        format!("{}: {}", title.get(lang), numbered(names)),
        None,
    ))
}

#[cfg(test)]
pub fn examples() -> impl Iterator<Item = &'static str> {
    functions()
        .map(|function| function.example)
        .chain(LANGUAGE.iter().map(|(.., example)| *example))
}

/// The reference page of the docs.
#[cfg(test)]
pub fn reference() -> String {
    let mut page = String::from(
        "# Script reference\n\n\
         Made from the program's own table; `help NAME` in the console gives the same in both \
         languages.\n\
         A parameter in square brackets may be left out. Each name also works as C and Pascal \
         spell it: `setcolor`, `SetColor`,\n\
         `LIGHTBLUE`, `LightBlue`. Rhai's own functions for text, arrays and maps are in [its \
         book](https://rhai.rs/book/).\n",
    );
    for group in &GROUPS {
        let reach = if group.reach == super::table::Reach::Everywhere {
            "Rules and bots can use these too.\n\n"
        } else {
            ""
        };
        page += &format!(
            "\n## {}\n\n{reach}| Function | What it does | Example |\n|---|---|---|\n",
            group.title.0
        );
        for function in group.functions {
            let others: Vec<String> = function
                .signature
                .listed_names()
                .skip(1)
                .map(|other| format!("`{other}`"))
                .collect();
            let also = if others.is_empty() {
                String::new()
            } else {
                format!(" Also {}.", others.join(", "))
            };
            page += &format!(
                "| `{}` | {}{also} | ``{}`` |\n",
                function.signature.usage(),
                function.help.0,
                function.example
            );
        }
    }
    page += "\n## Constants\n\n| Family | Names and values |\n|---|---|\n";
    FAMILIES.iter().fold(page, |page, (title, names)| {
        format!("{page}| {} | {} |\n", title.0, numbered(names))
    })
}
