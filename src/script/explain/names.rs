//! Names that do not exist, and calls that do not fit.

use super::advice::Advice;
use crate::{
    base::{
        message::{Message, message},
        problem::Fix,
        source::{Place, Source},
        text,
    },
    script::{
        api::{self, manual},
        syntax,
    },
};

/// Other languages' functions, and what to write. `_` stands for the value that they work on.
const FOREIGN_FUNCTIONS: [(&str, &str); 30] = [
    ("rand randint randrange rastgele", "random(6), random(1, 6)"),
    ("srand seed", "randomize(7)"),
    (
        "printf puts println cout putchar log yaz yazdır yazdir echo",
        "print(`x = ${x}`)",
    ),
    (
        "scanf cin read input gets getline oku prompt",
        "let n = read_int(\"? \"); let s = read_line(\"? \");",
    ),
    ("getchar", "read_key()"),
    ("length size count strlen sizeof uzunluk", "_.len()"),
    ("add append push_back ekle", "_.push(x)"),
    ("str string inttostr itoa", "_.to_string()"),
    ("atoi strtoint val parseint number", "parse_int(_)"),
    (
        "float atof double strtofloat parsefloat",
        "to_number(_), _.to_float()",
    ),
    (
        "upper toupper upcase uppercase touppercase",
        "_.to_upper(), to_upper_tr(_)",
    ),
    (
        "lower tolower lowercase tolowercase",
        "_.to_lower(), to_lower_tr(_)",
    ),
    ("strip", "_.trim()"),
    (
        "substr substring copy slice mid",
        "_.sub_string(0, 3), _.extract(0, 3)",
    ),
    ("indexof index pos strstr", "_.index_of(x)"),
    ("includes has", "x in _"),
    ("sorted", "_.order()"),
    ("reversed", "_.reverse()"),
    ("sum", "_.reduce(|a, b| a + b, 0)"),
    ("inc", "x += 1"),
    ("dec", "x -= 1"),
    ("fabs", "abs(x)"),
    ("strcmp equals", "a == b"),
    ("strcat concat", "a + b"),
    ("enumerate", "for (x, i) in _ { … }"),
    ("foreach", "for x in _ { … }"),
    ("isdigit", "c >= '0' && c <= '9'"),
    ("items", "_.keys(), _.values()"),
    ("setlength", "array_of(10, 0)"),
    ("system cls", "clr_scr()"),
];

/// Other languages' words for values.
const FOREIGN_VALUES: [(&str, &str); 7] = [
    ("True TRUE", "true"),
    ("False FALSE", "false"),
    ("None NULL undefined", "()"),
    ("pi Pi M_PI", "PI"),
    ("self", "this"),
    ("endl", "\"\\n\""),
    ("pass", "{}"),
];

/// The colours by their Turkish names, without accents.
const TURKISH_COLORS: [(&str, &str); 11] = [
    ("siyah", "BLACK"),
    ("lacivert", "BLUE"),
    ("mavi", "LIGHT_BLUE"),
    ("yesil", "GREEN"),
    ("turkuaz camgobegi", "CYAN"),
    ("kirmizi", "RED"),
    ("mor eflatun", "MAGENTA"),
    ("kahverengi", "BROWN"),
    ("gri", "LIGHT_GRAY"),
    ("sari", "YELLOW"),
    ("beyaz", "WHITE"),
];

fn listed(table: &[(&str, &'static str)], name: &str) -> Option<&'static str> {
    let (_, code) = table
        .iter()
        .find(|(names, _)| names.split(' ').any(|own| own == name))?;
    Some(code)
}

pub fn write(code: &str) -> Message {
    message!("write {code}", "şöyle yazın: {code}")
}

pub fn foreign_function(name: &str, value: &str) -> Option<Message> {
    let code = listed(&FOREIGN_FUNCTIONS, &name.to_lowercase())?;
    Some(write(
        &code
            .replace("_.", &format!("{value}."))
            .replace("(_)", &format!("({value})"))
            .replace(" _", &format!(" {value}")),
    ))
}

/// Puts `text` in the place of the name at `at`, if that is where the name stands.
fn renaming(name: &str, text: &str, source: &Source, at: Place) -> Option<Fix> {
    let written = source
        .line(at.line)?
        .chars()
        .skip(at.column.checked_sub(1)?);
    let length = name.chars().count();
    let end = Place {
        column: at.column + length,
        ..at
    };
    written.take(length).eq(name.chars()).then(|| Fix {
        span: at..end,
        text: text.into(),
    })
}

pub fn unknown_alias(alias: &str) -> Advice {
    Advice::new(
        "imports",
        message!(
            "nothing is imported as '{alias}'",
            "'{alias}' adıyla bir şey içe aktarılmamış"
        ),
        write(&format!("import \"{alias}\" as {alias};")),
    )
}

pub fn barred_in_hooks(name: &str) -> Advice {
    Advice::new(
        "hooks",
        message!(
            "rules and bots cannot use {name}: a replay must repeat them exactly",
            "kurallar ve botlar {name} kullanamaz: tekrar, onları aynen yinelemek zorunda"
        ),
        message!(
            "they may draw, calculate, print, and keep values in this",
            "çizebilir, hesaplayabilir, yazdırabilir ve this içinde değer saklayabilirler"
        ),
    )
}

pub fn unknown_variable(name: &str, source: &Source, at: Place) -> Advice {
    let why = message!(
        "unknown variable '{name}'",
        "'{name}' diye bir değişken yok"
    );
    let is_global = name.starts_with("global::");
    if let Some((_, bare)) = name.rsplit_once("::").filter(|_| !is_global) {
        let hint = message!(
            "an imported file shares only what it exports: there, write export const {bare} = …;",
            "içe aktarılan dosya yalnızca dışa verdiklerini paylaşır: orada export const {bare} = \
             …; yazın"
        );
        return Advice::new("imports", why, hint);
    }
    let name = name.rsplit("::").next().unwrap_or(name);
    let declarations = syntax::declarations(source);
    let same_name = || declarations.iter().filter(|declared| declared.name == name);
    let mut fix = None;
    let hint = match same_name()
        .find(|declared| declared.is_top_level)
        .or(same_name().next())
    {
        Some(declared) if declared.is_top_level && declared.keyword == "const" && !is_global => {
            fix = renaming(name, &format!("global::{name}"), source, at);
            message!(
                "inside a function, write global::{name}",
                "fonksiyonun içinde global::{name} yazın"
            )
        }
        Some(declared) if declared.is_top_level && syntax::is_inside_function(source, at) => {
            message!(
                "a function cannot see variables outside it: pass {name} as an argument and give \
                 the new value back, or use this and call it as {name}.f()",
                "bir fonksiyon, kendi dışındaki değişkenleri göremez: {name} değerini parametre \
                 olarak verip yenisini döndürün ya da this kullanıp {name}.f() diye çağırın"
            )
        }
        Some(_) => message!(
            "a variable exists only from its let to the end of that block; move let {name} \
             further up and out",
            "değişken, let satırından o bloğun sonuna kadar yaşar; let {name} satırını daha \
             yukarıya, bloğun dışına alın"
        ),
        None => {
            let known =
                syntax::names(&source.text).chain(api::constants().map(|(constant, _)| constant));
            if let Some(code) = listed(&FOREIGN_VALUES, name) {
                fix = renaming(name, code, source, at);
                write(code)
            } else if api::takes(name, 0) {
                fix = renaming(name, &format!("{name}()"), source, at);
                message!("to call it, write {name}()", "çağırmak için {name}() yazın")
            } else if let Some(meant) = text::nearest(name, known.chain(["true", "false"])) {
                fix = renaming(name, &meant, source, at)
                    .filter(|_| text::folded(&meant) == text::folded(name));
                text::suggestion(&meant)
            } else if let Some(color) = listed(&TURKISH_COLORS, &text::folded(name)) {
                message!(
                    "the colours have English names: write {color}",
                    "renklerin adları İngilizcedir: {color} yazın"
                )
            } else if matches!(
                name,
                "Math" | "math" | "console" | "Console" | "System" | "std"
            ) {
                message!(
                    "functions stand alone here, as in sqrt(2) and print(x)",
                    "fonksiyonlar burada tek başına yazılır: sqrt(2), print(x)"
                )
            } else {
                message!(
                    "declare it first: let {name} = …; or, if it is text, put it in quotes",
                    "önce tanımlayın: let {name} = …; metinse tırnak içine alın"
                )
            }
        }
    };
    Advice {
        fix,
        ..Advice::new("variables", why, hint)
    }
}

/// How the functions of this name are called, if there are any.
pub fn usage(name: &str, sources: &[&Source]) -> Option<Message> {
    let headers = sources.iter().flat_map(|source| syntax::functions(source));
    let mut usages: Vec<String> = headers
        .filter(|header| header.name == name)
        .map(|header| header.usage())
        .collect();
    if usages.is_empty() {
        usages = manual::usages(name);
    }
    let all = usages.join(", ");
    (!all.is_empty()).then(|| message!("it is written {all}", "kullanımı: {all}"))
}

/// For an imported file's function that is called without its alias, or with a dot.
pub fn missing_alias(name: &str, importer: &Source, imported: &Source) -> Option<Advice> {
    let header = |source| {
        let mut headers = syntax::functions(source).into_iter();
        headers.find(|header| header.name == name)
    };
    let usage = header(imported)?.usage();
    if header(importer).is_some() || !manual::usages(name).is_empty() {
        return None;
    }
    let words: Vec<&str> = syntax::words(&importer.text)
        .map(|word| word.text)
        .collect();
    let alias = words
        .array_windows()
        .find_map(|&[keyword, path, _, alias]| {
            let path = path.trim_matches('"').trim_end_matches(".rhai");
            let is_this_file = path.rsplit('/').next() == Some(imported.stem());
            (keyword == "import" && is_this_file).then_some(alias)
        })?;
    Some(Advice::new(
        "imports",
        message!(
            "'{name}' is in an imported file, so its name starts with {alias}::",
            "'{name}' içe aktarılan dosyada; adının başına {alias}:: gelmeli"
        ),
        write(&format!("{alias}::{usage}")),
    ))
}

/// For a call that fits no function by its name and its number of arguments.
pub fn miscalled(name: &str, given: usize, sources: &[&Source], at: Place) -> Advice {
    if let [importer, others @ ..] = sources
        && let Some(advice) = others
            .iter()
            .find_map(|imported| missing_alias(name, importer, imported))
    {
        return advice;
    }
    let name = name.rsplit("::").next().unwrap_or(name);
    // `list.add(2)` is another language's `push`, far more often than a grid's `add`.
    let is_own = |source: &&Source| {
        syntax::functions(source)
            .iter()
            .any(|header| header.name == name)
    };
    let is_habit = api::grid_method(name).is_some()
        && foreign_function(name, "x").is_some()
        && !sources.iter().any(is_own);
    if let Some(usage) = usage(name, sources).filter(|_| !is_habit) {
        let hint = match name {
            "range" => write("0..n"),
            "max" | "min" if given <= 1 && !sources.iter().any(is_own) => message!(
                "it takes two values; for an array: d.reduce(|a, b| {name}(a, b), d[0])",
                "iki değer alır; dizi için: d.reduce(|a, b| {name}(a, b), d[0])"
            ),
            "print" => message!(
                "join the values in backticks: print(`${{a}} ${{b}}`), or use write_line(a, b)",
                "değerleri ters tırnakla birleştirin: print(`${{a}} ${{b}}`) ya da write_line(a, \
                 b) kullanın"
            ),
            _ => usage,
        };
        let plural = if given == 1 { "" } else { "s" };
        return Advice::new(
            "functions",
            message!(
                "'{name}' does not take {given} argument{plural}",
                "'{name}' {given} değerle çağrılamaz"
            ),
            hint,
        );
    }
    let headers: Vec<_> = sources
        .iter()
        .flat_map(|source| syntax::functions(source))
        .collect();
    let known = headers
        .iter()
        .map(|header| header.name.to_owned())
        .chain(manual::function_names().map(Into::into));
    let meant = text::nearest(name, known);
    let is_same_but_for_case = |meant: &&String| {
        text::folded(meant).replace('_', "") == text::folded(name).replace('_', "")
    };
    let certain = meant.as_ref().filter(is_same_but_for_case);
    let line = sources
        .first()
        .and_then(|source| source.line(at.line))
        .unwrap_or_default();
    let receiver = syntax::operand_before(line, at.column.saturating_sub(1))
        .filter(|_| line.chars().nth(at.column.saturating_sub(2)) == Some('.'));
    let hint = certain
        .map(|meant| text::suggestion(meant))
        .or_else(|| foreign_function(name, receiver.unwrap_or("x")))
        .or_else(|| meant.as_deref().map(text::suggestion))
        .unwrap_or_else(|| {
            message!(
                "define it with fn {name}(…) {{ … }}, or look for ours with help",
                "fn {name}(…) {{ … }} ile tanımlayın ya da hazır olanlara yardım komutuyla bakın"
            )
        });
    let why = message!(
        "unknown function '{name}'",
        "'{name}' diye bir fonksiyon yok"
    );
    let fix = certain
        .zip(sources.first())
        .and_then(|(meant, source)| renaming(name, meant, source, at));
    Advice {
        fix,
        ..Advice::new("functions", why, hint)
    }
}

pub fn miscalled_on_grid(name: &str) -> Advice {
    let Some(usage) = api::grid_method(name).map(|method| method.signature.usage()) else {
        return Advice::new(
            "grids",
            message!(
                "a grid has no method '{name}'",
                "ızgaranın '{name}' diye bir metodu yok"
            ),
            message!(
                "'help grids' in the console lists them",
                "konsolda 'yardım ızgaralar' hepsini listeler"
            ),
        );
    };
    Advice::new(
        "grids",
        message!(
            "a grid's '{name}' takes other values",
            "ızgaranın '{name}' metodu başka değerler ister"
        ),
        message!("write {usage}", "şöyle yazın: {usage}"),
    )
}
