//! Code that never runs, and a `main` that runs twice.

use crate::{
    base::{message::message, text},
    lang::{
        analysis::facts::{Facts, Role},
        check::finding::Findings,
        explain::Advice,
        tree::{Form, Function, Kind, Name, NodeId},
    },
};
use std::collections::HashSet;

pub fn find(facts: &Facts, found: &mut Findings) {
    let tree = &facts.tree;
    for block in tree.ids().filter(|&node| *tree.kind(node) == Kind::Block) {
        let is_jump = |node: NodeId| {
            matches!(
                tree.kind(node),
                Kind::Return | Kind::Break | Kind::Continue | Kind::Throw
            )
        };
        if let Some(&[_, next]) = tree
            .children(block)
            .array_windows()
            .find(|&&[one, next]| is_jump(one) && *tree.kind(next) != Kind::Export)
        {
            found
                .warn(
                    tree,
                    next,
                    Advice::new(
                        "unused_code",
                        message!(
                            "this never runs: the statement before it leaves the block",
                            "burası hiç çalışmaz: önceki komut bloktan çıkıyor"
                        ),
                        message!(
                            "move it above that statement, or remove it",
                            "o komutun üstüne taşıyın ya da silin"
                        ),
                    ),
                )
                .at(tree.places[tree.first(next)]);
        }
    }
    if matches!(facts.role, Role::File | Role::Program) {
        find_in_program(facts, found);
    }
}

fn find_in_program(facts: &Facts, found: &mut Findings) {
    let tree = &facts.tree;
    let named = || {
        tree.functions
            .iter()
            .filter(|function| function.file == 0 && function.form == Form::Named)
    };
    let main = named().find(|function| function.name == "main" && function.parameters.is_empty());
    let top_level = tree.functions[tree.files[0].top_level].body;
    let leaves = |node: NodeId| {
        *tree.kind(node) == Kind::Return || matches!(tree.native(node), Some("halt" | "exit"))
    };
    let own_call = main.and_then(|main| {
        main.calls
            .iter()
            .find(|&&call| tree.subtree(top_level).contains(&call))
    });
    if let Some(&call) = own_call.filter(|_| !tree.subtree(top_level).any(leaves)) {
        found.warn(
            tree,
            call,
            Advice::new(
                "main",
                message!(
                    "main runs twice: Bomba calls it by itself after the last line",
                    "main iki kez çalışır: Bomba onu son satırdan sonra kendisi çağırır"
                ),
                message!("remove this call", "bu çağrıyı silin"),
            ),
        );
    }
    let is_action = |&statement: &NodeId| {
        !matches!(
            tree.kind(statement),
            Kind::Let(_) | Kind::Import | Kind::Export
        )
    };
    let is_program = main.is_some() || tree.children(top_level).iter().any(is_action);
    let has_tests = named().any(|function| function.name.starts_with("test_"));
    let is_called = |function: &Function| {
        let is_from_outside = |call: &NodeId| !tree.subtree(function.body).contains(call);
        function.calls.iter().any(is_from_outside) || tree.mentioned.contains(&function.name)
    };
    // A call with the wrong number of arguments has its own message.
    let miscalled: HashSet<&Name> = tree
        .ids()
        .filter_map(|node| tree.call(node))
        .filter(|call| call.callee.is_none())
        .map(|call| &call.name)
        .collect();
    for function in
        named().filter(|function| !is_called(function) && !miscalled.contains(&function.name))
    {
        let name = &function.name;
        let is_started =
            function.parameters.is_empty() && (name == "main" || name.starts_with("test_"));
        let is_like_main = main.is_none()
            && text::nearest(name, ["main"]).is_some_and(|_| name.len() <= 5)
            || name == "main";
        let why = message!(
            "nothing calls {name}, so it never runs",
            "{name} fonksiyonunu çağıran yok; hiç çalışmaz"
        );
        let hint = match () {
            () if is_started || name.starts_with('_') => continue,
            () if is_like_main => message!(
                "the function that starts by itself is written fn main(), in small letters and \
                 with no parameters",
                "kendiliğinden başlayan fonksiyon, küçük harflerle ve parametresiz, fn main() \
                 diye yazılır"
            ),
            () if name.starts_with("test_") => message!(
                "a test takes no parameters",
                "test fonksiyonu parametre almaz"
            ),
            // A file of functions alone is meant to be imported or tested.
            () if !is_program && (facts.role == Role::File || has_tests) => continue,
            () => message!(
                "call it with {name}(…), or remove it",
                "{name}(…) ile çağırın ya da silin"
            ),
        };
        found
            .warn(
                tree,
                function.body,
                Advice::new(if is_like_main { "main" } else { "unused_code" }, why, hint),
            )
            .at(function.place);
    }
}
