//! What can be told of a script's hooks without running them.

use crate::{
    base::source::Source,
    duel::{FieldsRead, Hook},
    script::syntax::{self, place},
};
use rhai::{AST, ScriptFuncDef};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Definition {
    Missing,
    /// A function has the name, but not the number of parameters.
    Misdeclared,
    Sound {
        /// `None` if it never looks at the state.
        read: Option<FieldsRead>,
    },
}

/// The function's text, and perhaps more. `None` if its place is not known.
fn body_of(function: &ScriptFuncDef, source: &Source) -> Option<String> {
    let start = place(function.body.start_position())?;
    let end = place(function.body.end_position())?;
    if !syntax::has_exact_places(source) {
        return None;
    }
    let lines = source
        .text
        .lines()
        .zip(1..)
        .filter(|(_, number)| (start.line..=end.line).contains(number));
    let mut body = String::new();
    for (line, number) in lines {
        let skipped = if number == start.line {
            start.column - 1
        } else {
            0
        };
        body.extend(line.chars().skip(skipped));
        body.push('\n');
    }
    Some(body)
}

/// The field, if the text after a variable only picks one of it.
fn field_picked(after: &str) -> Option<&str> {
    let after = after.trim_start().strip_prefix('.')?.trim_start();
    let rest = after.trim_start_matches(|letter: char| letter.is_alphanumeric() || letter == '_');
    let field = &after[..after.len() - rest.len()];
    // A method gets the whole variable, and a comment may stand before its bracket.
    let may_be_method = ["(", "/*", "//"]
        .iter()
        .any(|sign| rest.trim_start().starts_with(sign));
    (!field.is_empty() && !may_be_method).then_some(field)
}

/// What it reads of its first parameter. In doubt, everything.
fn fields_read(function: &ScriptFuncDef, source: &Source) -> Option<FieldsRead> {
    let name = function.params.first()?.as_str();
    let Some(body) = body_of(function, source) else {
        return Some(FieldsRead::ALL);
    };
    // A call such as `helper!()` sees its caller's variables.
    let packed: String = body.split_whitespace().collect();
    if packed.contains("!(") || packed.contains("is_def_var") {
        return Some(FieldsRead::ALL);
    }
    let mut read = None;
    for (start, _) in body.match_indices(name) {
        let Some(field) = field_picked(&body[start + name.len()..]) else {
            return Some(FieldsRead::ALL);
        };
        read = Some(read.unwrap_or(FieldsRead::SMALL).with(field));
    }
    read
}

pub fn definition(hook: Hook, ast: &AST, source: &Source) -> Definition {
    let mut definition = Definition::Missing;
    for function in ast
        .iter_fn_def()
        .filter(|function| function.name == hook.name())
    {
        let read = match definition {
            Definition::Sound { .. } => Some(FieldsRead::ALL),
            _ => fields_read(function, source),
        };
        if function.params.len() == hook.facts().parameters.len() {
            definition = Definition::Sound { read };
        } else if definition == Definition::Missing {
            definition = Definition::Misdeclared;
        }
    }
    definition
}
