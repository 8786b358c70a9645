//! What can follow a dot.

use crate::{
    base::source::Source,
    lang::{
        analysis::{
            Facts, Surroundings, analyse,
            types::{self, Type, UNKNOWN},
        },
        library::Library,
        tree::Kind,
    },
};
use rhai::{Map, Scope};

/// Stands for the name that is being typed.
const CURSOR: &str = "at_the_cursor";

fn methods(library: &'static dyn Library, value: Type) -> impl Iterator<Item = String> {
    let value = if value.kinds == 0 {
        UNKNOWN.into()
    } else {
        value
    };
    library
        .methods()
        .filter(move |&(_, receiver)| value.suits(receiver))
        .map(|(name, _)| name.into())
}

fn members(facts: &Facts) -> Option<Vec<String>> {
    let tree = &facts.tree;
    let is_cursor = |&node: &usize| {
        *tree.kind(node) == Kind::Field(CURSOR.into())
            || tree.call(node).is_some_and(|call| call.name == CURSOR)
    };
    let value = facts.type_of(tree.child(tree.ids().find(is_cursor)?, 0));
    let fields = value
        .shapes()
        .flat_map(|shape| &facts.types.shapes[shape].written);
    let uses_this = |body| {
        tree.subtree(body)
            .any(|node| *tree.kind(node) == Kind::This)
    };
    let own = tree.functions.iter().filter(|function| {
        function.file == 0 && !function.name.is_empty() && uses_this(function.body)
    });
    let names = fields
        .chain(own.map(|function| &function.name))
        .filter(|name| *name != CURSOR);
    Some(
        names
            .map(ToString::to_string)
            .chain(methods(facts.library, value))
            .collect(),
    )
}

/// The fields and methods of the value before the dot that `before` ends with.
pub fn members_at(
    source: &Source,
    before: &str,
    after: &str,
    surroundings: &Surroundings,
) -> Vec<String> {
    let with_cursor = Source {
        text: format!("{before}{CURSOR}{after}").into(),
        ..source.clone()
    };
    members(&analyse(&with_cursor, surroundings).0)
        .unwrap_or_else(|| methods(surroundings.library, UNKNOWN.into()).collect())
}

/// `name.member` for each member of each of the console's variables.
pub fn members_of_variables(scope: &Scope, library: &'static dyn Library) -> Vec<String> {
    const MOST_VARIABLES: usize = 50;
    const MOST_FIELDS: usize = 100;
    let mut all = Vec::new();
    let too_old = scope.len().saturating_sub(MOST_VARIABLES);
    for (name, _, value) in scope.iter_raw().skip(too_old) {
        let map = value.read_lock::<Map>();
        let fields = map
            .iter()
            .flat_map(|map| map.keys().take(MOST_FIELDS))
            .map(ToString::to_string);
        all.extend(
            fields
                .chain(methods(library, types::of_value(value).into()))
                .map(|member| format!("{name}.{member}")),
        );
    }
    all
}
