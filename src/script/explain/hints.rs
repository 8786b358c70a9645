//! Hints for the mistakes that beginners bring from Pascal, C and Python.

use crate::{
    base::{
        message::{Message, Text, message},
        source::{Place, Source},
        text,
    },
    script::{
        api,
        syntax::{self, Kind},
    },
};
use rhai::ParseErrorType as Syntax;

const DECLARE: Text = Text(
    "declare a variable with let: let x = 5;",
    "değişken let ile tanımlanır: let x = 5;",
);
const BRACES: Text = Text(
    "Rhai uses { and } for begin and end: if x > 0 { ... }",
    "Rhai'de begin ve end yerine { ve } kullanılır: if x > 0 { ... }",
);
const DEFINE: Text = Text(
    "define a function with fn: fn twice(x) { x * 2 }",
    "fonksiyon fn ile tanımlanır: fn kare(x) { x * x }",
);
const LOGIC: Text = Text(
    "write && for and, || for or, ! for not",
    "and için &&, or için ||, not için ! yazın",
);
const COUNT: Text = Text(
    "count with for i in 0..10 { ... }",
    "saymak için for i in 0..10 { ... } yazın",
);
const STEP: Text = Text("write x += 1 or x -= 1", "x += 1 ya da x -= 1 yazın");
const STRAIGHT: Text = Text(
    "type straight quotes: \"like this\"",
    "düz tırnak yazın: \"bunun gibi\"",
);

/// Words and signs of other languages, each with what Rhai wants. The first that a line holds wins.
const FOREIGN: &[(&[&str], Text)] = &[
    (&["“", "”", "‘", "’"], STRAIGHT),
    (
        &["–", "—", "−"],
        Text("type a plain minus: -", "düz eksi yazın: -"),
    ),
    (
        &["to", "downto", "for ( i =", "for ( int", "for ( let"],
        COUNT,
    ),
    (&["var"], DECLARE),
    (
        &[":="],
        Text(
            "Rhai assigns with =, and declares with let: let x = 5;",
            "Rhai'de atama = ile, tanımlama let ile yapılır: let x = 5;",
        ),
    ),
    (&["def", "function", "procedure", "void"], DEFINE),
    (&["begin", "end", "then"], BRACES),
    (&["int", "float", "double", "integer"], DECLARE),
    (
        &["< >"],
        Text("write != for 'not equal'", "'eşit değil' için != yazın"),
    ),
    (&["++", "--"], STEP),
    (
        &["elif", "elsif", "elseif"],
        Text("write else if", "else if yazın"),
    ),
    (&["and", "or", "not"], LOGIC),
    (
        &["mod", "div"],
        Text(
            "write % for mod and / for div",
            "mod için %, div için / yazın",
        ),
    ),
    (
        &["repeat"],
        Text(
            "write do { ... } until done;",
            "do { ... } until bitti; yazın",
        ),
    ),
    (
        &["match", "case"],
        Text(
            "write switch x { 1 => ..., _ => ... }",
            "switch x { 1 => ..., _ => ... } yazın",
        ),
    ),
    (
        &["null", "nil", "None"],
        Text("'nothing' is written ()", "'hiçbir şey' () olarak yazılır"),
    ),
];

fn for_line(line: &str, source: &Source) -> Option<Message> {
    // With a space on each side of every word, only whole words can match.
    let mut spaced = String::from(" ");
    for word in syntax::words(line).filter(|word| !matches!(word.kind, Kind::Comment | Kind::Text))
    {
        spaced += word.text;
        spaced += " ";
    }
    let is_own_variable = |word: &str| {
        syntax::declarations(source)
            .iter()
            .any(|declared| declared.name == word && declared.keyword == "let")
    };
    let holds = |word: &&str| spaced.contains(&format!(" {word} ")) && !is_own_variable(word);
    let (_, hint) = FOREIGN.iter().find(|(words, _)| words.iter().any(holds))?;
    Some((*hint).into())
}

pub fn for_syntax(error: &Syntax, source: &Source, at: Place) -> Option<Message> {
    let line = source.line(at.line).unwrap_or_default();
    let starts_its_line = line.chars().take(at.column - 1).all(char::is_whitespace);
    let line_before = || {
        (1..at.line)
            .rev()
            .filter_map(|number| source.line(number))
            .find(|line| !line.trim().is_empty())
    };
    let foreign = for_line(line, source)
        .or_else(|| for_line(line_before().filter(|_| starts_its_line)?, source));
    foreign.or_else(|| match error {
        Syntax::MissingToken(token, _) if token == ";" && starts_its_line => Some(message!(
            "the line before needs a ; at its end",
            "önceki satırın sonuna ; gerekli"
        )),
        Syntax::MissingToken(token, _) if token == "{" => Some(message!(
            "a body goes between {{ and }}, even a single statement",
            "gövde, tek komut da olsa {{ ve }} arasına yazılır"
        )),
        Syntax::BadInput(rhai::LexError::MalformedChar(_)) => Some(message!(
            "text goes in double quotes: \"hello\"",
            "metin çift tırnakla yazılır: \"merhaba\""
        )),
        Syntax::BadInput(rhai::LexError::ImproperSymbol(sign, _)) if sign == "=" => {
            Some(message!("compare with ==", "karşılaştırma == ile yapılır"))
        }
        Syntax::Reserved(_) => Some(message!("choose another name", "başka bir ad seçin")),
        _ if line.chars().any(text::is_invisible) => Some(message!(
            "an invisible character was pasted here; type the line again",
            "buraya görünmez bir karakter yapışmış; satırı yeniden yazın"
        )),
        _ => None,
    })
}

/// The keyword with which the script declares the name at its top level.
fn top_level_declaration<'a>(name: &str, source: &'a Source) -> Option<&'a str> {
    let mut all = syntax::declarations(source).into_iter();
    Some(
        all.find(|declared| declared.is_top_level && declared.name == name)?
            .keyword,
    )
}

pub fn for_variable(name: &str, source: &Source) -> Option<Message> {
    let own = || {
        top_level_declaration(name, source).map(|keyword| match keyword {
            "const" => message!(
                "inside a function, write global::{name}",
                "fonksiyonun içinde global::{name} yazın"
            ),
            _ => message!(
                "a function cannot see variables outside it: pass {name} as an argument, or make \
                 it a const and write global::{name}",
                "fonksiyon dışındaki değişkenleri göremez: {name} değerini parametre olarak \
                 verin ya da const yapıp global::{name} yazın"
            ),
        })
    };
    let call = || {
        api::find(name)
            .map(|_| message!("to call it, write {name}()", "çağırmak için {name}() yazın"))
    };
    let slip = || {
        let constants = api::constants().map(|(constant, _)| constant);
        text::did_you_mean(
            name,
            syntax::names(&source.text)
                .chain(constants)
                .chain(["true", "false"]),
        )
    };
    own()
        .or_else(|| for_line(name, source))
        .or_else(call)
        .or_else(slip)
        .or_else(|| Some(DECLARE.into()))
}

/// Whether a function of this name exists at all, and how to call it or what was meant.
pub fn for_function(
    name: &str,
    natives: &[(String, usize)],
    sources: &[&Source],
) -> (bool, Option<Message>) {
    let name = name.rsplit("::").next().unwrap_or(name);
    let is_native =
        natives.iter().any(|(native, _)| native == name) || !name.contains(text::is_name_letter);
    let headers: Vec<_> = sources
        .iter()
        .flat_map(|source| syntax::functions(source))
        .collect();
    let own = headers
        .iter()
        .find(|header| header.name == name)
        .map(|header| header.usage());
    let usage = own.or_else(|| {
        api::find(name)
            .filter(|_| is_native)
            .map(|function| function.signature.usage())
    });
    if let Some(usage) = usage {
        return (
            true,
            Some(message!("it is written {usage}", "kullanımı: {usage}")),
        );
    }
    if is_native {
        return (true, None);
    }
    if api::find(name)
        .is_some_and(|function| natives.iter().all(|(native, _)| native != function.name()))
    {
        return (
            false,
            Some(message!(
                "rules and bots cannot use it",
                "kurallar ve botlar bunu kullanamaz"
            )),
        );
    }
    if matches!(name, "printf" | "puts" | "println" | "cout") {
        return (
            false,
            Some(message!(
                "write print(`x is ${{x}}`)",
                "print(`x = ${{x}}`) yazın"
            )),
        );
    }
    let own_names = headers.iter().map(|header| header.name);
    let native_names = natives.iter().map(|(native, _)| native.as_str());
    // Another spelling of one of ours is never suggested in place of its main name.
    let main_names =
        native_names.map(|native| api::find(native).map_or(native, |function| function.name()));
    (false, text::did_you_mean(name, own_names.chain(main_names)))
}
