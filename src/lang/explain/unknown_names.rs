//! Names that do not exist, and calls that do not fit.

use super::{
    advice::Advice,
    names::{FOREIGN_VALUES, TURKISH_COLORS, foreign_function, listed, variable_in_hook, write},
};
use crate::{
    base::{
        message::{Message, message},
        problem::Fix,
        source::{Place, Source},
        text,
    },
    lang::{
        library::Library,
        syntax,
        tree::{FileId, Function, Kind, Origin, Style, Tree, Variable},
    },
};

/// The names that exist. The mistake is in the tree's first file.
#[derive(Clone, Copy)]
pub struct KnownNames<'a> {
    pub tree: &'a Tree,
    pub library: &'static dyn Library,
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

impl<'a> KnownNames<'a> {
    fn functions_in(self, files: &[FileId]) -> impl Iterator<Item = &'a Function> {
        files
            .iter()
            .flat_map(move |&file| self.tree.named_functions(file))
    }

    fn is_inside_function(self, at: Place) -> bool {
        let mut functions = self.tree.named_functions(0);
        functions.any(|function| self.tree.span(function.body).contains(&at))
    }

    pub fn unknown_variable(self, name: &str, at: Place, is_in_match: bool) -> Advice {
        let source = &self.tree.files[0].source;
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
        let same_name = || {
            self.tree
                .declared_in(0)
                .filter(|declared| declared.name == name)
        };
        let mut fix = None;
        let hint = match same_name()
            .find(|declared| declared.is_top_level)
            .or(same_name().next())
        {
            Some(declared) if declared.is_top_level && self.is_inside_function(at) => {
                if is_in_match && !declared.is_constant {
                    return variable_in_hook(name);
                }
                match is_global && !declared.is_constant {
                    true => message!(
                        "global:: is only for constants: write {name} alone",
                        "global:: yalnızca sabitler içindir: sadece {name} yazın"
                    ),
                    false => message!(
                        "declare {name} before this function is called; one that is called with ! \
                         sees only its caller's variables",
                        "{name} bu fonksiyon çağrılmadan önce tanımlanmalı; ! ile çağrılan fonksiyon \
                         yalnızca çağıranın değişkenlerini görür"
                    ),
                }
            }
            Some(_) => message!(
                "a variable exists only from its let to the end of that block; move let {name} \
             further up and out",
                "değişken, let satırından o bloğun sonuna kadar yaşar; let {name} satırını daha \
             yukarıya, bloğun dışına alın"
            ),
            None => {
                let known = syntax::names(&source.text).chain(self.library.constant_names());
                if let Some(code) = listed(&FOREIGN_VALUES, name) {
                    fix = renaming(name, code, source, at);
                    write(code)
                } else if self.library.takes(name, 0) {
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
    pub fn usage(self, name: &str, files: &[FileId]) -> Option<Message> {
        let own = self
            .functions_in(files)
            .filter(|function| function.name == name);
        let mut usages: Vec<String> = own
            .map(|function| {
                let dot = if self.tree.uses_this(function) {
                    "value."
                } else {
                    ""
                };
                format!("{dot}{}", self.tree.usage(function))
            })
            .collect();
        if usages.is_empty() {
            usages = self.library.usages(name);
        }
        let all = usages.join(", ");
        (!all.is_empty()).then(|| message!("it is written {all}", "kullanımı: {all}"))
    }

    /// For an imported file's function that is called without its alias.
    pub fn missing_alias(self, name: &str) -> Option<Advice> {
        let tree = self.tree;
        if tree.defines(0, name) || !self.library.usages(name).is_empty() {
            return None;
        }
        let (alias, usage) = tree.files[0].imports.iter().find_map(|(_, alias)| {
            let alias = alias.as_ref()?;
            let file = (*tree.files[0].aliases.get(alias)?)?;
            let function = tree.named_functions(file).find(|one| one.name == name)?;
            Some((alias, tree.usage(function)))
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

    /// For `d(1)`, where `d` is an array or a closure.
    fn variable_called(self, name: &str, at: Place) -> Option<Advice> {
        let tree = self.tree;
        let is_plain_call = |node: usize| {
            tree.call(node)
                .is_some_and(|call| call.style == Style::Plain)
        };
        let call = tree.ids().find(|&node| {
            tree.places[node] == at && tree.file_of(node) == 0 && is_plain_call(node)
        })?;
        let is_near = |variable: &&Variable| {
            let is_own = variable.function == tree.owner(call) && variable.place < at;
            variable.name == name
                && tree.functions[variable.function].file == 0
                && (is_own || variable.is_top_level)
        };
        let variable = tree.variables.iter().rfind(is_near)?;
        let arguments: Vec<String> = tree
            .children(call)
            .iter()
            .map(|&node| tree.text(node))
            .collect();
        let as_call = format!("{name}.call({})", arguments.join(", "));
        let as_item = format!("{name}[{}]", arguments.join("]["));
        let made = match variable.origin {
            Origin::Let(made) => Some(tree.child(made, 0)),
            _ => None,
        };
        // `let sum = sum(list);` only lacks its function.
        if made.is_some_and(|made| tree.subtree(made).contains(&call)) {
            return None;
        }
        let (code, is_certain) = match made.map(|made| (tree.kind(made), tree.native(made))) {
            Some((Kind::Closure(_), _)) => (as_call, true),
            _ if arguments.is_empty() => (as_call, false),
            Some((Kind::Array, _) | (_, Some("array_of" | "share"))) => (as_item, true),
            _ => (format!("{as_item}, {as_call}"), false),
        };
        let why = message!(
            "{name} is a variable, not a function",
            "{name} bir fonksiyon değil, değişken"
        );
        Some(Advice {
            fix: is_certain.then(|| Fix {
                span: tree.span(call),
                text: code.clone(),
            }),
            ..Advice::new("indexes", why, write(&code))
        })
    }

    /// For a call that fits no function of these files by its name and its number of arguments.
    pub fn miscalled(self, name: &str, given: usize, files: &[FileId], at: Place) -> Advice {
        let source = &self.tree.files[0].source;
        let name = name.rsplit("::").next().unwrap_or(name);
        // `3.twice()` is meant for an imported `twice(x)`.
        let takes_one_more = self
            .functions_in(files)
            .any(|function| function.name == name && function.parameters.len() == given + 1);
        let line = source.line(at.line).unwrap_or_default();
        let is_method = line.chars().nth(at.column.saturating_sub(2)) == Some('.');
        if let Some(advice) = self
            .missing_alias(name)
            .filter(|_| is_method && takes_one_more)
        {
            return advice;
        }
        let is_own = self
            .functions_in(files)
            .any(|function| function.name == name);
        // `list.add(2)` is another language's `push`, far more often than a grid's `add`.
        let is_habit = self.library.grid_method(name).is_some()
            && foreign_function(name, "x").is_some()
            && !is_own;
        if let Some(usage) = self.usage(name, files).filter(|_| !is_habit) {
            let hint = match name {
                "range" => write("0..n"),
                "max" | "min" if given <= 1 && !is_own => message!(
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
        if let Some(advice) = self.variable_called(name, at) {
            return advice;
        }
        let own = self
            .functions_in(files)
            .map(|function| function.name.to_string());
        let known = own.chain(self.library.function_names().map(Into::into));
        let meant = text::nearest(name, known);
        let is_same_but_for_case = |meant: &&String| {
            text::folded(meant).replace('_', "") == text::folded(name).replace('_', "")
        };
        let certain = meant.as_ref().filter(is_same_but_for_case);
        let receiver =
            syntax::operand_before(line, at.column.saturating_sub(1)).filter(|_| is_method);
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
        let fix = certain.and_then(|meant| renaming(name, meant, source, at));
        Advice {
            fix,
            ..Advice::new("functions", why, hint)
        }
    }

    pub fn miscalled_on_grid(self, name: &str) -> Advice {
        let Some(usage) = self.library.grid_method(name).map(|method| method.usage()) else {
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
}
