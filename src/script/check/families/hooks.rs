//! Mistakes in mods, bots, weapons and landscapes: hooks that are never called, answers that
//! nothing reads, and functions that hooks may not use.

use crate::duel::{About, Hook, Settings};
use crate::{
    base::{message::message, source::Source, text},
    script::{
        api,
        check::{
            facts::{Facts, Role},
            finding::{Findings, Weight},
            tree::{Form, Function, FunctionId, Kind, Name},
        },
        explain::{Advice, names},
        syntax::tree,
    },
};
use rhai::{AST, Stmt};

/// The fields that the duel reads from a hook's answer.
const ANSWERS: [(&str, &[&str]); 8] = [
    ("impact", &["blast", "dirt", "bombs"]),
    ("outcome", &["next", "point", "new_set", "winner"]),
    ("aim", &["angle", "speed", "weapon", "walk"]),
    ("guard", &["amount", "things"]),
    ("look", &["hair", "skin", "shirt", "trousers", "head"]),
    ("about", About::FIELDS),
    ("landscape", &["water", "water_colors", "dirt"]),
    ("sky", &["clouds"]),
];

/// Whether the script has the wider hooks. Outside their folders, a weapon is known by its `about`
/// and a landscape by its `landscape`.
pub fn is_wide(source: &Source, ast: &AST) -> bool {
    match source.folder() {
        Some("weapons" | "landscapes" | "opponents") => true,
        _ if tree::asks_for_wide_hooks(ast) => true,
        Some("mods" | "bots") => false,
        _ => tree::defines(ast, "about") || tree::defines(ast, "landscape"),
    }
}

/// The hooks that such a script may have.
fn hooks_of(facts: &Facts) -> Vec<Hook> {
    use Hook::*;
    let folder = facts.tree.files[0].source.folder();
    let is_asked = |hook: &Hook| match (facts.role, folder) {
        (Role::Bot, _) => matches!(hook, Aim | Shop | About),
        _ if matches!(hook, Aim | Shop) => false,
        (_, Some("weapons")) => !matches!(
            hook,
            Settings | Skyline | Places | StartRound | Spots | Landscape | Sky
        ),
        (_, Some("landscapes")) => !matches!(hook, Skyline | Places),
        (_, Some("mods")) => !matches!(hook, Landscape | Sky),
        _ => true,
    };
    Hook::ALL.into_iter().filter(is_asked).collect()
}

/// A script that calls the hooks as the duel does, so that the checker learns their arguments.
pub fn stand_in_for_duel(is_wide: bool) -> Source {
    let settings: Vec<String> = Settings::NAMES
        .iter()
        .map(|name| format!("{name}: any"))
        .collect();
    let mut text = include_str!("duel_stand_in.rhai").replace("SETTINGS", &settings.join(", "));
    if is_wide {
        text += include_str!("wide_stand_in.rhai");
    }
    Source::new("", &text)
}

/// By its folder, or else by whether it has only hooks to offer.
pub fn role_of(source: &Source, ast: &AST) -> Role {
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
    let is_telling =
        |hook: &Hook| !hook.is_wide() || *hook == Hook::Landscape || is_wide(source, ast);
    match source.folder() {
        Some("bots" | "opponents") => Role::Bot,
        Some("mods" | "weapons" | "landscapes") => Role::Rules,
        _ if is_program => Role::File,
        _ if has(Hook::Aim) => Role::Bot,
        _ if Hook::ALL.into_iter().filter(is_telling).any(has) => Role::Rules,
        _ => Role::File,
    }
}

pub fn find(facts: &Facts, found: &mut Findings) {
    if !matches!(facts.role, Role::Rules | Role::Bot) {
        return;
    }
    let tree = &facts.tree;
    let mut hooks = hooks_of(facts);
    let sleeping: Vec<Hook> = hooks
        .extract_if(.., |hook| hook.is_wide() && !facts.is_wide)
        .collect();
    for (id, function) in tree
        .functions
        .iter()
        .enumerate()
        .filter(|(_, function)| function.file == 0 && function.form == Form::Named)
    {
        if let Some(advice) = never_called(facts, function, &hooks, &sleeping) {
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
        if hooks.iter().any(|hook| hook.name() == function.name) {
            find_unread_fields(facts, id, found);
        }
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
                || (api::is_barred_in_hooks(name) && !matches!(*name, "print" | "sleep"))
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

/// `sleeping` are the wider hooks, if the script has not asked for them.
fn never_called(
    facts: &Facts,
    function: &Function,
    hooks: &[Hook],
    sleeping: &[Hook],
) -> Option<Advice> {
    let name = &function.name;
    let is_used =
        !function.calls.is_empty() || facts.tree.mentioned.contains(name) || name.contains('.');
    if is_used || name.starts_with("test_") || name.starts_with('_') {
        return None;
    }
    if sleeping.iter().any(|hook| hook.name() == name) {
        let why = message!(
            "{name} is one of the wider hooks, which are off, so it never runs",
            "{name} geniş kancalardan biri; bunlar kapalı olduğu için hiç çalışmaz"
        );
        let hint = message!(
            "turn them on with this line at the top: const HOOKS = 2;",
            "açmak için en üste şu satırı yazın: const HOOKS = 2;"
        );
        return Some(Advice::new("hooks", why, hint));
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
        "the game has no such hook, so {name} never runs",
        "oyunda böyle bir kanca yok; {name} hiç çalışmaz"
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
                "the game reads no field {name} from {hook}, so it does nothing",
                "oyun, {hook} kancasından {name} alanını okumaz; bu alanın etkisi yok"
            );
            let written = names
                .iter()
                .find(|(own, _)| own == name)
                .map(|&(_, place)| place);
            let assigned = || {
                tree.ids()
                    .find(|&node| *tree.kind(node) == Kind::Field(name.clone()))
                    .map(|node| tree.places[node])
            };
            found
                .warn(tree, shape.origin, Advice::new("hooks", why, hint))
                .at(written
                    .or_else(assigned)
                    .unwrap_or(tree.places[shape.origin]));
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
        let mut battle_state = crate::testing::battle(1, "hills", 2).duel.state();
        battle_state.remove("things");
        let weapons = battle_state["weapons"].clone().into_items();
        let battle_state = battle_state.into();
        let real = Value::List(vec![
            game(stock_setup(1, None)).duel.state().into(),
            battle_state,
            Shot::default().to_value(),
        ]);
        for name in field_names(&real) {
            assert!(
                stand_in_for_duel(false)
                    .text
                    .contains(&format!(" {name}: "))
                    || weapons.contains(&name.as_str().into()),
                "{name}"
            );
        }
    }
}
