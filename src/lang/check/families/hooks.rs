//! Mistakes in mods, bots, weapons and landscapes: hooks that are never called, answers that
//! nothing reads, and functions that hooks may not use.

use crate::{
    base::{message::message, text},
    lang::{
        analysis::{Facts, Role},
        check::finding::{Findings, Weight},
        explain::{Advice, names},
        library::{HookDescription, ScriptKind},
        questions::kind::kind_by_folder,
        tree::{Form, Function, FunctionId, Kind, Name},
    },
};

/// The hooks that such a script may have. Outside the folders, its kind is only a guess.
fn hooks_of(facts: &Facts, kind: ScriptKind) -> Vec<&'static HookDescription> {
    use ScriptKind::{Bot, Landscape, Mission, Mod, Opponent, Weapon};
    let kinds: &[ScriptKind] = match kind {
        _ if kind_by_folder(&facts.tree) == Some(kind) => &[kind],
        Bot | Opponent => &[Bot, Opponent],
        Mod | Weapon | Landscape | Mission => &[Mod, Weapon, Landscape, Mission],
    };
    let is_called = |hook: &&HookDescription| kinds.iter().any(|one| hook.called_in.contains(one));
    facts.library.hooks().iter().filter(is_called).collect()
}

pub fn find(facts: &Facts, found: &mut Findings) {
    let Role::InMatch(kind) = facts.role else {
        return;
    };
    let tree = &facts.tree;
    let hooks = hooks_of(facts, kind);
    let functions = tree.functions.iter().enumerate();
    for (id, function) in functions.filter(|(_, one)| one.file == 0 && one.form == Form::Named) {
        let hook = hooks.iter().find(|hook| hook.name == function.name);
        if let Some(advice) = never_called(facts, function, &hooks) {
            // A hook with the wrong parameters is an error of the match.
            let weight = hook.map_or(Weight::Warning, |_| Weight::Forecast);
            found
                .warn(tree, function.body, advice)
                .at(function.place)
                .weigh(weight);
        }
        if let Some(hook) = hook.filter(|hook| !hook.answer_fields.is_empty()) {
            find_unread_fields(facts, id, hook.answer_fields, found);
        }
    }
    for node in tree.ids().filter(|&node| {
        tree.file_of(node) == 0 && !tree.function_of(node).name.starts_with("test_")
    }) {
        let name = tree.native(node);
        let is_barred = |name: &&str| {
            *name == "timestamp"
                || (facts.library.is_barred_in_hooks(name) && !matches!(*name, "print" | "sleep"))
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

fn never_called(facts: &Facts, function: &Function, hooks: &[&HookDescription]) -> Option<Advice> {
    let name = &function.name;
    let is_used = !function.calls.is_empty() || facts.tree.mentioned.contains(name);
    if is_used || name.starts_with("test_") || name.starts_with('_') {
        return None;
    }
    let all: Vec<&str> = hooks.iter().map(|hook| hook.name).collect();
    let meant = text::nearest(name, &all).unwrap_or_else(|| name.to_string());
    let hint = match hooks.iter().find(|hook| hook.name == meant) {
        Some(hook) => {
            let parameters = hook.parameters.join(", ");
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

fn find_unread_fields(facts: &Facts, id: FunctionId, read: &[&str], found: &mut Findings) {
    let tree = &facts.tree;
    let hook = &tree.functions[id].name;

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
            let hint = text::did_you_mean(name, read)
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
