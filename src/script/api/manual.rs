//! Help, completion and the reference manual, all read from the table.

use super::{
    constants::{FAMILIES, constant, constants, family},
    descriptions::library,
    table::{GROUPS, find, functions, grid_method},
};
use crate::{
    base::{
        message::{Lang, Text},
        text,
    },
    lang::{
        library::{ENTRIES, Entry as LibraryEntry, Gives, Receiver, entries},
        syntax::KEYWORDS,
    },
};

/// The keywords that share an explanation, the explanation, and an example.
pub(super) const LANGUAGE: [(&str, Text, &str); 12] = [
    (
        "let",
        Text("Makes a variable.", "Değişken tanımlar."),
        "let sayı = 5; sayı += 1;",
    ),
    (
        "const global",
        Text(
            "Names a value that never changes. Functions see one that is made outside them.",
            "Değişmeyen bir değere ad verir. Fonksiyonların dışında tanımlanırsa hepsi onu görür.",
        ),
        "const MAX = 10; fn limit() { MAX }",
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
            "Defines a function. It gives its last value, and sees its file's top-level variables.",
            "Fonksiyon tanımlar. Son değerini verir; dosyanın en dış düzeyindeki değişkenleri görür.",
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

/// Bomba's functions and Rhai's, each by its main name.
pub fn function_names() -> impl Iterator<Item = &'static str> {
    library().function_names()
}

/// The parameters of each function of this name.
pub fn parameters(name: &str) -> Vec<Vec<&'static str>> {
    let all = library().signatures(name).into_iter();
    all.map(|signature| signature.parameters().collect())
        .collect()
}

/// Whether it changes its value or gives a new one.
fn effect(entry: &LibraryEntry) -> Text {
    match (entry.changes, entry.gives) {
        (true, Gives::Nothing) => Text(
            "It changes the value itself, and gives nothing.",
            "Değerin kendisini değiştirir; sonuç vermez.",
        ),
        (true, _) => Text(
            "It changes the value itself, and gives a result too.",
            "Değerin kendisini değiştirir; ayrıca sonuç verir.",
        ),
        (false, Gives::Nothing) => Text("It gives nothing.", "Sonuç vermez."),
        (false, _) => Text(
            "It gives a new value, and changes nothing.",
            "Yeni bir değer verir; hiçbir şeyi değiştirmez.",
        ),
    }
}

/// One answer for all the sorts of value that a name of Rhai's works on.
fn library_entry(name: &str, lang: Lang) -> Option<Entry> {
    let (first, others) = entries(name).split_first()?;
    let describe =
        |entry: &LibraryEntry| format!("{} {}", entry.help.get(lang), effect(entry).get(lang));
    let mut body = describe(first);
    for other in others {
        body += &format!("\n{}\n{}", other.signature.usage(), describe(other));
    }
    Some(Entry {
        heading: first.signature.usage(),
        body,
        example: Some(first.example),
    })
}

/// The functions for the sort of value that a topic such as `dizi` is about.
pub fn functions_on(topic: &str) -> Vec<&'static str> {
    let mut names: Vec<&str> = library()
        .methods()
        .filter(|&(_, receiver)| match receiver {
            Receiver::Array => topic == "array",
            Receiver::Text => topic == "text",
            Receiver::Map => topic == "maps",
            _ => false,
        })
        .map(|(name, _)| name)
        .collect();
    names.sort_unstable();
    names.dedup();
    names
}

/// What completion offers.
pub fn names() -> impl Iterator<Item = String> {
    function_names()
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
        .chain(lang.pick(
            ["array", "text", "maps", "loops", "function"],
            ["dizi", "metin", "harita", "döngü", "fonksiyon"],
        ))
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
        let mut body = function.help.get(lang).to_owned();
        if !library().acts(function.name()) {
            body += lang.pick(" It changes nothing.", " Hiçbir şeyi değiştirmez.");
        }
        return Some(entry(
            &function.signature.usage(),
            body,
            Some(function.example),
        ));
    }
    let method = grid_method(name.trim_start_matches("g."));
    let of_method = method.map(|method| {
        entry(
            &method.signature.usage(),
            method.help.get(lang).into(),
            Some(method.example),
        )
    });
    match (library_entry(name, lang), of_method) {
        (Some(mut found), Some(also)) => {
            found.body += &format!("\n{}\n{}", also.heading, also.body);
            return Some(found);
        }
        (Some(found), None) | (None, Some(found)) => return Some(found),
        (None, None) => {}
    }
    if let Some(group) = GROUPS
        .iter()
        .find(|group| is(group.keyword.0) || is(group.keyword.1))
    {
        let names: Vec<&str> = group
            .functions
            .iter()
            .chain(group.methods)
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

pub fn examples() -> impl Iterator<Item = &'static str> {
    functions()
        .chain(super::games::grids::METHODS)
        .map(|function| function.example)
        .chain(ENTRIES.iter().map(|entry| entry.example))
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
         `LIGHTBLUE`, `LightBlue`.\n",
    );
    for group in &GROUPS {
        let reach = match group.reach {
            super::table::Reach::Everywhere => "Rules and bots can use these too.\n\n",
            super::table::Reach::Hooks => {
                "These are for the [hooks](mods-and-bots.md#acting-on-the-match) of a match.\n\n"
            }
            super::table::Reach::Programs => "",
        };
        page += &format!(
            "\n## {}\n\n{reach}| Function | What it does | Example |\n|---|---|---|\n",
            group.title.0
        );
        for function in group.functions.iter().chain(group.methods) {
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
    page += "\n\
         ## Rhai's own\n\n\
         The first argument may stand before a dot: `push(d, 1)` is `d.push(1)`.\n\n\
         | Function | What it does | Its first argument | Example |\n\
         |---|---|---|---|\n";
    for entry in ENTRIES.iter() {
        let effect = if entry.changes { "Changes" } else { "Stays" };
        let [help, example] = [entry.help.0, entry.example].map(|text| text.replace('|', "\\|"));
        page += &format!(
            "| `{}` | {help} | {effect} | ``{example}`` |\n",
            entry.signature.usage()
        );
    }
    page += "\n## Constants\n\n| Family | Names and values |\n|---|---|\n";
    FAMILIES.iter().fold(page, |page, (title, names)| {
        format!("{page}| {} | {} |\n", title.0, numbered(names))
    })
}
