//! Variables, functions and imports that do not exist. These are errors.

use crate::{
    base::message::message,
    lang::{
        analysis::{
            facts::{Facts, Role},
            imported_methods,
            infer::WITH_ITEMS,
            types::{UNKNOWN, of_constant},
        },
        check::finding::{Findings, Weight},
        explain::{Advice, names},
        syntax,
        tree::{Function, Kind, NodeId, Style},
    },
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
    for node in tree.ids() {
        if let Some(advice) = function_for_variable(facts, node) {
            found.warn(tree, node, advice);
        }
    }
}

/// A name in a function that is both a function's and a top-level variable's, and is not handed on.
fn function_for_variable(facts: &Facts, node: NodeId) -> Option<Advice> {
    let tree = &facts.tree;
    let Kind::Free(name) = tree.kind(node) else {
        return None;
    };
    let file = tree.file_of(node);
    let taker = tree.parent(node).and_then(|parent| tree.call(parent));
    let is_handed_on = taker.is_some_and(|call| {
        !call.is_native
            || matches!(call.name.as_str(), "call" | "curry")
            || WITH_ITEMS.contains(&call.name.as_str())
    });
    let is_both = || {
        tree.defines(file, name)
            && tree
                .declared_in(file)
                .any(|one| one.is_top_level && one.name == name)
    };
    (!is_handed_on && tree.is_in_named_function(node) && is_both()).then(|| {
        Advice::new(
            "variables",
            message!(
                "{name} is both a variable and a function, and inside a function it means the function",
                "{name} hem değişken hem fonksiyon adı; fonksiyonların içinde bu ad fonksiyonu gösterir"
            ),
            message!("rename one of them", "birinin adını değiştirin"),
        )
    })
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
    let is_in_match = matches!(facts.role, Role::InMatch(_));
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
            (!is_known).then(|| known.unknown_variable(name, at, is_in_match))
        }
        Kind::Variable(id) if is_in_match => {
            let variable = &tree.variables[*id];
            let is_global =
                variable.is_top_level && !variable.is_constant && tree.is_in_named_function(node);
            let is_in_test = || tree.function_of(node).name.starts_with("test_");
            (is_global && !is_in_test()).then(|| names::variable_in_hook(&variable.name))
        }
        Kind::Qualified(alias, name) if alias == "global" => {
            Some(known.unknown_variable(&format!("global::{name}"), at, is_in_match))
        }
        Kind::Qualified(alias, name) => match tree.files[0].aliases.get(alias) {
            None => Some(names::unknown_alias(alias)),
            Some(file) => {
                if is_kept_back(facts, name, (*file)?) {
                    return Some(known.unknown_variable(
                        &format!("{alias}::{name}"),
                        at,
                        is_in_match,
                    ));
                }
                let is_known =
                    syntax::names(&tree.files[(*file)?].source.text).any(|known| known == name);
                (!is_known).then(|| known.unknown_variable(name, at, is_in_match))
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
            if is_method {
                match imported_methods(tree, 0, &call.name, tree.children(node).len() - 1)[..] {
                    [] => {}
                    [_] => return None,
                    [first, second, ..] => {
                        let mut files = [first, second]
                            .map(|id| tree.files[tree.functions[id].file].source.name.as_str());
                        files.sort_unstable();
                        let is_ours_too =
                            facts.library.takes(&call.name, tree.children(node).len());
                        return (!is_ours_too).then(|| names::ambiguous_method(&call.name, files));
                    }
                }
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
                && !is_method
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
            let files: Vec<usize> = if is_method {
                (0..tree.files.len()).collect()
            } else {
                vec![home]
            };
            Some(known.miscalled(&call.name, given, &files, at))
        }
        _ => None,
    }
}
