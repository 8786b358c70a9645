//! Variables, functions and imports that do not exist. These are errors.

use crate::base::source::Source;
use crate::script::{
    api,
    check::{
        facts::Facts,
        finding::{Findings, Weight},
        tree::{Function, Kind, NodeId, Style},
        types::UNKNOWN,
    },
    explain::{Advice, names},
    syntax,
};

/// Each needs a search for what was meant, and a script with more is still being written.
const MOST_ERRORS: usize = 30;

pub fn find(facts: &Facts, found: &mut Findings) {
    let tree = &facts.tree;
    let is_checked = |&node: &NodeId| tree.file_of(node) == 0;
    let mistakes = tree
        .ids()
        .filter(is_checked)
        .filter_map(|node| Some((node, advice_on(facts, node)?)));
    for (node, advice) in mistakes.take(MOST_ERRORS) {
        found.warn(tree, node, advice).weigh(Weight::Error);
    }
}

/// Whether a file has a variable of this name, and no `export` mentions it.
fn is_kept_back(name: &str, file: &Source) -> bool {
    let words: Vec<&str> = syntax::words(&file.text).map(|word| word.text).collect();
    let mut phrases = words.split(|&word| matches!(word, ";" | "="));
    let is_exported = phrases.any(|phrase| phrase.contains(&"export") && phrase.contains(&name));
    let mut declared = syntax::declarations(file).into_iter();
    !is_exported && declared.any(|variable| variable.is_top_level && variable.name == name)
}

fn advice_on(facts: &Facts, node: NodeId) -> Option<Advice> {
    let tree = &facts.tree;
    let source = tree.files[0].source;
    let at = tree.places[node];
    match tree.kind(node) {
        Kind::Free(name) => {
            let is_function = || {
                tree.functions
                    .iter()
                    .any(|function| function.file == 0 && function.name == name)
            };
            // A function that is called as `bump!()` sees its caller's variables.
            let is_callers = || {
                facts.tree.shares_scopes
                    && tree.variables.iter().any(|variable| variable.name == name)
            };
            let is_known =
                facts.tree.constant_named(name, node).is_some() || is_function() || is_callers();
            (!is_known).then(|| names::unknown_variable(name, source, at))
        }
        Kind::Qualified(alias, name) if alias == "global" => {
            Some(names::unknown_variable(name, source, at))
        }
        Kind::Qualified(alias, name) => match tree.files[0].aliases.get(alias) {
            None => Some(names::unknown_alias(alias)),
            Some(file) => {
                let imported = tree.files[(*file)?].source;
                if is_kept_back(name, imported) {
                    return Some(names::unknown_variable(
                        &format!("{alias}::{name}"),
                        source,
                        at,
                    ));
                }
                let is_known =
                    syntax::names(&tree.files[(*file)?].source.text).any(|known| known == name);
                (!is_known).then(|| names::unknown_variable(name, source, at))
            }
        },
        Kind::Call(call) if call.callee.is_none() && !call.is_native => {
            let is_method = call.style == Style::Method;
            let is_types_method = |function: &Function| {
                function
                    .name
                    .rsplit_once('.')
                    .is_some_and(|(_, name)| name == call.name)
            };
            if is_method
                && (tree.written_fields.contains(&call.name)
                    || tree.functions.iter().any(is_types_method))
            {
                return None;
            }
            // The checker does not tell a grid from any other value that it cannot follow.
            let may_be_grid = |&first: &NodeId| {
                let value = facts.type_of(first);
                value.kinds == 0 || value.may_be(UNKNOWN)
            };
            let arguments = tree.children(node);
            if api::grid_method(&call.name).is_some_and(|method| method.takes(arguments.len()))
                && arguments.first().is_some_and(may_be_grid)
            {
                return None;
            }
            if call.alias.is_none()
                && let Some(advice) = tree.files[1..]
                    .iter()
                    .find_map(|file| names::missing_alias(&call.name, source, file.source))
            {
                return Some(advice);
            }
            let home = match &call.alias {
                None => source,
                Some(alias) if alias.contains("::") => return None,
                // A task's tests reach the answer by this name, with no import.
                Some(alias)
                    if alias == "answer"
                        && !syntax::tests(source).is_empty()
                        && !tree.files[0].aliases.contains_key(alias) =>
                {
                    return None;
                }
                Some(alias) => match tree.files[0].aliases.get(alias) {
                    Some(file) => tree.files[(*file)?].source,
                    None => return Some(names::unknown_alias(alias)),
                },
            };
            let given = tree.children(node).len() - usize::from(is_method);
            Some(names::miscalled(&call.name, given, &[home], at))
        }
        _ => None,
    }
}
