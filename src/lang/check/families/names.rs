//! Variables, functions and imports that do not exist. These are errors.

use crate::lang::{
    analysis::{
        facts::Facts,
        types::{UNKNOWN, of_constant},
    },
    check::finding::{Findings, Weight},
    explain::{Advice, names},
    syntax,
    tree::{Function, Kind, NodeId, Style},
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

/// Whether a file has a variable of this name at its top level, and does not export it.
fn is_kept_back(facts: &Facts, name: &str, file: usize) -> bool {
    let declared = facts.tree.declared_in(file);
    let mut named = declared
        .filter(|one| one.is_top_level && one.name == name)
        .peekable();
    named.peek().is_some() && named.all(|variable| !variable.is_exported)
}

fn advice_on(facts: &Facts, node: NodeId) -> Option<Advice> {
    let tree = &facts.tree;
    let known = facts.known_names();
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
            let is_known = of_constant(tree, facts.library, name, node).is_some()
                || is_function()
                || is_callers();
            (!is_known).then(|| known.unknown_variable(name, at))
        }
        Kind::Qualified(alias, name) if alias == "global" => Some(known.unknown_variable(name, at)),
        Kind::Qualified(alias, name) => match tree.files[0].aliases.get(alias) {
            None => Some(names::unknown_alias(alias)),
            Some(file) => {
                if is_kept_back(facts, name, (*file)?) {
                    return Some(known.unknown_variable(&format!("{alias}::{name}"), at));
                }
                let is_known =
                    syntax::names(&tree.files[(*file)?].source.text).any(|known| known == name);
                (!is_known).then(|| known.unknown_variable(name, at))
            }
        },
        Kind::Call(call) if call.callee.is_none() && !call.is_native => {
            let is_method = call.style == Style::Method;
            let is_types_method =
                |function: &Function| function.this_type.is_some() && function.name == call.name;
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
            if facts
                .library
                .grid_method(&call.name)
                .is_some_and(|method| method.takes(arguments.len()))
                && arguments.first().is_some_and(may_be_grid)
            {
                return None;
            }
            if call.alias.is_none()
                && let Some(advice) = known.missing_alias(&call.name)
            {
                return Some(advice);
            }
            let home = match &call.alias {
                None => 0,
                Some(alias) if alias.contains("::") => return None,
                // A task's tests reach the answer by this name, with no import.
                Some(alias)
                    if alias == "answer"
                        && tree.tests().next().is_some()
                        && !tree.files[0].aliases.contains_key(alias) =>
                {
                    return None;
                }
                Some(alias) => match tree.files[0].aliases.get(alias) {
                    Some(file) => (*file)?,
                    None => return Some(names::unknown_alias(alias)),
                },
            };
            let given = tree.children(node).len() - usize::from(is_method);
            Some(known.miscalled(&call.name, given, &[home], at))
        }
        _ => None,
    }
}
