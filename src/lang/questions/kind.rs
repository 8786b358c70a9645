//! Tells a mod, a bot, a weapon, a landscape or a mission from a program.

use crate::{
    base::text,
    lang::{
        library::{HookDescription, Library, ScriptKind},
        tree::{Function, Kind, NodeId, Tree},
    },
};

pub fn kind_by_folder(tree: &Tree) -> Option<ScriptKind> {
    Some(match tree.files[0].source.folder()? {
        "mods" => ScriptKind::Mod,
        "bots" => ScriptKind::Bot,
        "weapons" => ScriptKind::Weapon,
        "landscapes" => ScriptKind::Landscape,
        "opponents" => ScriptKind::Opponent,
        "missions" => ScriptKind::Mission,
        _ => return None,
    })
}

fn is_meant_as(hook: &HookDescription, function: &Function, tree: &Tree) -> bool {
    let parameters = tree.parameter_names(function);
    if !hook.is_distinctive {
        return function.name == hook.name && parameters == hook.parameters;
    }
    let is_near =
        function.name == hook.name || text::nearest(&function.name, [hook.name]).is_some();
    is_near && parameters.first() == hook.parameters.first()
}

/// Whether its `about` names the players.
fn tells_of_mission(tree: &Tree) -> bool {
    let mut abouts = tree
        .named_functions(0)
        .filter(|function| function.name == "about");
    let names_players = |node: NodeId| matches!(tree.kind(node), Kind::Map(names) if names.iter().any(|(name, _)| name == "players"));
    abouts.any(|about| tree.subtree(about.body).any(names_players))
}

/// By its folder, or else by whether it has only hooks to offer. `None` is a program or a module.
pub fn kind_of(tree: &Tree, library: &dyn Library) -> Option<ScriptKind> {
    kind_by_folder(tree).or_else(|| {
        let is_declaration = |&node: &usize| matches!(tree.kind(node), Kind::Let(_) | Kind::Import);
        if tree.defines(0, "main") || !tree.top_level(0).iter().all(is_declaration) {
            return None;
        }
        let has = |hook: &&HookDescription| {
            let mut functions = tree.named_functions(0);
            functions.any(|function| is_meant_as(hook, function, tree))
        };
        let hooks: Vec<&str> = (library.hooks().iter().filter(has))
            .map(|hook| hook.name)
            .collect();
        Some(match (hooks.contains(&"aim"), hooks.contains(&"about")) {
            (true, true) => ScriptKind::Opponent,
            (true, false) => ScriptKind::Bot,
            (false, true) if tells_of_mission(tree) => ScriptKind::Mission,
            _ if hooks.contains(&"landscape") => ScriptKind::Landscape,
            (false, true) => ScriptKind::Weapon,
            (false, false) if hooks.is_empty() => return None,
            (false, false) => ScriptKind::Mod,
        })
    })
}

/// A game's own file may have a `draw(game)` too. It gives itself away by a function that is like no
/// hook, that only an importer would call, and that makes a map.
pub fn is_part_of_game(tree: &Tree, library: &dyn Library) -> bool {
    let is_maker = |function: &Function| {
        let hooks = library.hooks().iter().map(|hook| hook.name);
        let is_like_hook = hooks.clone().any(|hook| function.name == hook)
            || text::nearest(&function.name, hooks).is_some();
        !is_like_hook
            && !function.name.starts_with("test_")
            && !tree.ids().any(|node| {
                tree.call(node)
                    .is_some_and(|call| call.name == function.name)
            })
            && tree
                .subtree(function.body)
                .any(|node| matches!(tree.kind(node), Kind::Map(_)))
    };
    kind_by_folder(tree).is_none() && tree.named_functions(0).any(is_maker)
}
