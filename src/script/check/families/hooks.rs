//! Mistakes in mods and bots: hooks that are never called, answers that nothing reads, and
//! functions that hooks may not use.

use crate::duel::{Hook, Settings};
use crate::{
    base::{message::message, source::Source, text},
    script::{
        api::{self, Reach},
        check::{
            facts::{Facts, Role},
            finding::{Findings, Weight},
            tree::{Form, Function, FunctionId, Kind, Name},
        },
        explain::{Advice, names},
    },
};
use rhai::{AST, Stmt};

/// The fields that the duel reads from a hook's answer.
const ANSWERS: [(&str, &[&str]); 3] = [
    ("impact", &["blast", "bombs"]),
    ("outcome", &["next", "point", "new_set", "winner"]),
    ("aim", &["angle", "speed"]),
];

/// A script that calls the hooks as the duel does, so that the checker learns their arguments.
pub fn stand_in_for_duel() -> Source {
    let settings: Vec<String> = Settings::NAMES
        .iter()
        .map(|name| format!("{name}: any"))
        .collect();
    let text = include_str!("duel_stand_in.rhai").replace("SETTINGS", &settings.join(", "));
    Source::new("", &text)
}

/// By its folder, or else by whether it has only hooks to offer.
pub fn role_of(source: &Source, ast: &AST) -> Role {
    let folder = source.name.rsplit(['/', '\\']).nth(1);
    let has = |hook: Hook| {
        ast.iter_functions().any(|function| {
            let is_near = function.name == hook.name()
                || text::nearest(function.name, [hook.name()]).is_some();
            is_near && function.params.first() == hook.facts().parameters.first()
        })
    };
    let is_declaration = |statement: &Stmt| matches!(statement, Stmt::Var(..));
    let is_program = ast.iter_functions().any(|function| function.name == "main")
        || !ast.statements().iter().all(is_declaration);
    match folder {
        Some("bots") => Role::Bot,
        Some("mods") => Role::Rules,
        _ if is_program => Role::File,
        _ if has(Hook::Aim) => Role::Bot,
        _ if Hook::ALL.into_iter().any(has) => Role::Rules,
        _ => Role::File,
    }
}

pub fn find(facts: &Facts, found: &mut Findings) {
    if !matches!(facts.role, Role::Rules | Role::Bot) {
        return;
    }
    let tree = &facts.tree;
    let hooks: Vec<Hook> = Hook::ALL
        .into_iter()
        .filter(|&hook| (hook == Hook::Aim) == (facts.role == Role::Bot))
        .collect();
    for (id, function) in tree
        .functions
        .iter()
        .enumerate()
        .filter(|(_, function)| function.file == 0 && function.form == Form::Named)
    {
        if let Some(advice) = never_called(facts, function, &hooks) {
            // A hook with the wrong parameters is an error of the match.
            let is_hook = hooks.iter().any(|hook| hook.name() == function.name);
            let weight = if is_hook {
                Weight::Forecast
            } else {
                Weight::Warning
            };
            found
                .warn(tree, function.body, advice)
                .at(tree.place_of_name(function))
                .weigh(weight);
        }
        find_unread_fields(facts, id, found);
    }
    for node in tree.ids().filter(|&node| {
        tree.file_of(node) == 0 && !tree.function_of(node).name.starts_with("test_")
    }) {
        let name = if *tree.kind(node) == Kind::Import {
            Some("import")
        } else {
            tree.native(node)
        };
        let is_barred = |name: &&str| {
            matches!(*name, "import" | "timestamp")
                || (api::reach_of(name) == Some(Reach::Programs)
                    && !matches!(*name, "print" | "sleep"))
        };
        if let Some(name) = name
            .filter(is_barred)
            .filter(|name| !tree.written_fields.contains(*name))
        {
            found
                .warn(tree, node, names::barred_in_hooks(name))
                .weigh(Weight::Forecast);
        }
    }
}

fn never_called(facts: &Facts, function: &Function, hooks: &[Hook]) -> Option<Advice> {
    let name = &function.name;
    let is_used =
        !function.calls.is_empty() || facts.tree.mentioned.contains(name) || name.contains('.');
    if is_used || name.starts_with("test_") || name.starts_with('_') {
        return None;
    }
    let all: Vec<&str> = hooks.iter().map(|hook| hook.name()).collect();
    let meant = text::nearest(name, &all).unwrap_or_else(|| name.to_string());
    let hint = match hooks.iter().find(|hook| hook.name() == meant) {
        Some(hook) => {
            let parameters = hook.facts().parameters.join(", ");
            message!(
                "the hook is written fn {meant}({parameters})",
                "kanca şöyle yazılır: fn {meant}({parameters})"
            )
        }
        None => {
            let all = all.join(", ");
            message!("the hooks are {all}", "kancalar: {all}")
        }
    };
    let why = message!(
        "the duel has no such hook, so {name} never runs",
        "düelloda böyle bir kanca yok; {name} hiç çalışmaz"
    );
    Some(Advice::new("hooks", why, hint))
}

fn find_unread_fields(facts: &Facts, id: FunctionId, found: &mut Findings) {
    let tree = &facts.tree;
    let hook = &tree.functions[id].name;
    let Some((_, read)) = ANSWERS.iter().find(|(name, _)| name == hook) else {
        return;
    };
    for shape in facts
        .types
        .of(facts.types.result(id))
        .shapes()
        .map(|shape| &facts.types.shapes[shape])
    {
        let is_read_by_script = |name: &Name| {
            tree.ids().any(|node| {
                *tree.kind(node) == Kind::Field(name.clone())
                    && facts.possible_change(tree.root(node)).is_none()
            })
        };
        let Kind::Map(names) = tree.kind(shape.origin) else {
            continue;
        };
        for name in shape.written.iter().filter(|name| {
            tree.file_of(shape.origin) == 0
                && !read.contains(&name.as_str())
                && !is_read_by_script(name)
        }) {
            let all = read.join(", ");
            let hint = text::did_you_mean(name, *read)
                .unwrap_or_else(|| message!("it reads {all}", "okunan alanlar: {all}"));
            let why = message!(
                "the duel reads no field {name} from {hook}, so it does nothing",
                "düello, {hook} kancasından {name} alanını okumaz; bu alanın etkisi yok"
            );
            let written = names
                .iter()
                .find(|(own, _)| own == name)
                .map(|&(_, place)| place);
            let assigned = || {
                tree.ids()
                    .find(|&node| *tree.kind(node) == Kind::Field(name.clone()))
                    .map(|node| tree.nodes[node].place)
            };
            found
                .warn(tree, shape.origin, Advice::new("hooks", why, hint))
                .at(written
                    .or_else(assigned)
                    .unwrap_or(tree.nodes[shape.origin].place));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::stand_in_for_duel;
    use crate::{
        base::value::Value,
        duel::Shot,
        testing::{game, stock_setup},
    };

    fn field_names(value: &Value) -> Vec<String> {
        match value {
            Value::Map(fields) => fields
                .iter()
                .flat_map(|(name, inner)| [vec![name.clone()], field_names(inner)].concat())
                .collect(),
            Value::List(items) => items.iter().flat_map(field_names).collect(),
            _ => Vec::new(),
        }
    }

    #[test]
    fn the_stand_in_has_every_field_of_a_real_match() {
        let real = Value::List(vec![
            game(stock_setup(1, None)).duel.state().into(),
            Shot::default().to_value(),
        ]);
        for name in field_names(&real) {
            assert!(
                stand_in_for_duel().text.contains(&format!(" {name}: ")),
                "{name}"
            );
        }
    }
}
