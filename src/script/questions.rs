//! Asks `lang` about a script, and hands it Bomba's library and the home folder's imports.

use super::api::{self, library};
use crate::{
    artillery::Mode,
    base::{message::Lang, problem::Problem, source::Source},
    chart::flow::Flow,
    lang::{
        self,
        analysis::{Role, Surroundings, link},
        building::{self, BoxText, Change, Changed},
        check::before_run,
        explain::syntax_problem,
        library::ScriptKind,
        questions::{
            kind::{is_part_of_game, kind_by_folder, kind_of},
            needs::{self, Needs},
            outline,
        },
        tree::{Kind, Name, NodeId, Tree},
    },
    storage::{Home, ScriptFolder},
};

use std::collections::HashSet;

/// Asks with the surroundings in which the script's imports are found.
fn at_home<T>(home: &Home, role: Role, ask: impl FnOnce(&Surroundings) -> T) -> T {
    let read_import = |name: &str, importer: &Source| home.scripts().import(name, Some(importer));
    ask(&Surroundings::new(library(), role).importing(&read_import))
}

pub fn role_of(source: &Source) -> Role {
    let tree = lang::parse(source);
    let kind = kind_of(&tree, library());
    kind.filter(|_| !is_part_of_game(&tree, library()))
        .map_or(Role::File, Role::InMatch)
}

/// The warnings for a script that is about to play. Its errors are the match's to tell.
pub fn before_match(source: &Source, is_bot: bool) -> Vec<Problem> {
    if syntax_problem(source).is_some() {
        return Vec::new();
    }
    let is_alike =
        |kind: &ScriptKind| is_bot == matches!(kind, ScriptKind::Bot | ScriptKind::Opponent);
    let usual = if is_bot {
        ScriptKind::Bot
    } else {
        ScriptKind::Mod
    };
    let tree = lang::parse(source);
    let mission = || kind_of(&tree, library()).filter(|kind| *kind == ScriptKind::Mission);
    let kind = kind_by_folder(&tree).or_else(mission).filter(is_alike);
    let role = Role::InMatch(kind.unwrap_or(usual));
    in_match(source, role, |surroundings| {
        before_run(source, surroundings).warnings
    })
}

/// The folder for what the script is in a match. `None` for a program, and for a game's own rules.
pub fn plays_as(source: &Source) -> Option<ScriptFolder> {
    let mut rules_files = [Mode::Duel, Mode::Battle].map(Mode::rules_file).into_iter();
    if rules_files.any(|file| source.name == file) {
        return None;
    }
    Some(match kind_of(&lang::parse(source), library())? {
        ScriptKind::Mod => ScriptFolder::Mods,
        ScriptKind::Bot => ScriptFolder::Bots,
        ScriptKind::Weapon => ScriptFolder::Weapons,
        ScriptKind::Landscape => ScriptFolder::Landscapes,
        ScriptKind::Opponent => ScriptFolder::Opponents,
        ScriptKind::Mission => ScriptFolder::Missions,
    })
}

/// Whether a mod deals in what only a battle has.
pub fn is_for_battle(source: &Source) -> bool {
    const FIELDS: [&str; 7] = [
        "steps",
        "health",
        "money",
        "weapons",
        "rounds",
        "safe_fall",
        "patience",
    ];
    const CALLS: [&str; 4] = ["give_weapon", "give_money", "set_health", "allow_steps"];
    let tree = lang::parse(source);
    tree.ids().any(|node| match tree.kind(node) {
        Kind::Field(name) => {
            FIELDS.contains(&&**name) && *tree.kind(tree.child(node, 0)) != Kind::This
        }
        _ => tree
            .call(node)
            .is_some_and(|call| CALLS.contains(&&*call.name)),
    })
}

pub fn flows(source: &Source, lang: Lang) -> Result<Vec<Flow>, Problem> {
    outline::flows(source, library(), outline::Use::Reading, lang)
}

/// With a box for each statement, and a gap on each arrow.
pub fn flows_to_build(source: &Source, lang: Lang) -> Result<Vec<Flow>, Problem> {
    outline::flows(source, library(), outline::Use::Building, lang)
}

pub fn box_text(source: &Source, node: NodeId) -> BoxText {
    building::box_text(source, node, library())
}

pub fn change_chart(source: &Source, change: &Change) -> Result<Changed, Problem> {
    building::apply(source, change, library())
}

/// Of a script, and of all that it imports by a name that is written out.
pub fn needs(source: &Source, home: &Home) -> Result<Needs, Problem> {
    syntax_problem(source).map_or(Ok(()), Err)?;
    Ok(at_home(home, Role::File, |surroundings| {
        needs::needs(source, surroundings)
    }))
}

/// Asks with the surroundings of a script of a match, which carries its imports.
fn in_match<T>(source: &Source, role: Role, ask: impl FnOnce(&Surroundings) -> T) -> T {
    let read_import = |name: &str, importer: &Source| {
        let mut carried = source.imports.iter();
        let found = carried.find(|import| import.importer == importer.name && import.name == name);
        found
            .map(|import| import.source.clone())
            .ok_or_else(Problem::default)
    };
    ask(&Surroundings::new(library(), role).importing(&read_import))
}

/// The fields that are written with a dot in a program and its imports. None if it shares nothing.
pub fn fields_of_shared_maps(source: &Source, home: &Home) -> HashSet<Name> {
    let tree = at_home(home, Role::File, |surroundings| {
        link(source, surroundings).0
    });
    let shares = tree.ids().any(|node| tree.native(node) == Some("share"));
    let fields = tree.ids().filter_map(|node| match tree.kind(node) {
        Kind::Field(name) if shares => Some(name.clone()),
        _ => None,
    });
    fields.collect()
}

/// The names by which a script of a match may load pictures.
pub fn picture_names(source: &Source) -> Vec<String> {
    let needs = in_match(source, Role::File, |surroundings| {
        needs::needs(source, surroundings)
    });
    needs.picture_names().into_iter().map(Into::into).collect()
}

/// Whether the script has tests that try an answer, as a task's do.
pub fn tries_an_answer(tree: &Tree) -> bool {
    let is_trying = |node: NodeId| {
        tree.call(node).is_some_and(|call| match &call.alias {
            Some(alias) => alias == "answer" && !tree.files[0].aliases.contains_key(alias),
            None => api::needs_answer(&call.name) && !tree.defines(0, &call.name),
        })
    };
    tree.tests().next().is_some() && tree.ids().any(is_trying)
}
