//! What can be told of a script's hooks without running them.

use crate::{
    base::source::Source,
    duel::Hook,
    script::syntax::{self, place},
};
use rhai::{AST, ScriptFuncDef};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Definition {
    Missing,
    /// A function has the name, but not the number of parameters.
    Misdeclared,
    Sound {
        reads_state: bool,
    },
}

/// In doubt, it does. A call such as `helper!()` sees its caller's variables.
fn reads_first_parameter(function: &ScriptFuncDef, source: &Source) -> bool {
    let Some(name) = function.params.first() else {
        return false;
    };
    let (Some(start), Some(end)) = (
        place(function.body.start_position()),
        place(function.body.end_position()),
    ) else {
        return true;
    };
    if !syntax::has_exact_places(source) {
        return true;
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
        body.extend(
            line.chars()
                .skip(skipped)
                .filter(|letter| !letter.is_whitespace()),
        );
    }
    body.contains(name.as_str()) || body.contains("!(") || body.contains("is_def_var")
}

pub fn definition(hook: Hook, ast: &AST, source: &Source) -> Definition {
    let mut definition = Definition::Missing;
    for function in ast
        .iter_fn_def()
        .filter(|function| function.name == hook.name())
    {
        let reads_state = match definition {
            Definition::Sound { .. } => true,
            _ => reads_first_parameter(function, source),
        };
        if function.params.len() == hook.facts().parameters.len() {
            definition = Definition::Sound { reads_state };
        } else if definition == Definition::Missing {
            definition = Definition::Misdeclared;
        }
    }
    definition
}
