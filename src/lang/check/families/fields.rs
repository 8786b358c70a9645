//! Fields of maps that are misspelt. Rhai gives `()` for one, or quietly makes a new one.

use crate::{
    base::{message::message, text},
    lang::{
        analysis::facts::Facts,
        check::finding::Findings,
        explain::Advice,
        tree::{Kind, Name, NodeId, Tree},
    },
};
use std::collections::{BTreeSet, HashSet};

pub fn find(facts: &Facts, found: &mut Findings) {
    let tree = &facts.tree;
    let is_target = |node: NodeId| {
        tree.parent(node).is_some_and(|parent| {
            *tree.kind(parent) == Kind::Assign(None) && tree.child(parent, 0) == node
        })
    };
    let read_fields: HashSet<&Name> = tree
        .ids()
        .filter(|&node| !is_target(node))
        .filter_map(|node| field_name(tree, node))
        .collect();
    for node in tree.ids() {
        let Some(name) = field_name(tree, node) else {
            continue;
        };
        let holder = tree.child(node, 0);
        let Some(shapes) = facts.types.closed_shapes(facts.type_of(holder)) else {
            continue;
        };
        // `"name" in map` shows that the script knows it may be missing.
        if *tree.kind(node) != Kind::Index && tree.mentioned.contains(name) {
            continue;
        }
        let is_new = !shapes.iter().any(|shape| match tree.kind(shape.origin) {
            Kind::Map(names) => names.iter().any(|(own, _)| own == name),
            _ => false,
        });
        let known = || {
            shapes
                .iter()
                .flat_map(|shape| &shape.written)
                .map(Name::as_str)
                .filter(|known| known != name)
        };
        let map = || facts.code(holder);
        let advice = if is_target(node) {
            // Short names such as x and y are all near one another.
            let is_unread = is_new && !read_fields.contains(name) && name.len() >= 3;
            let Some(meant) = is_unread.then(|| text::nearest(name, known())).flatten() else {
                continue;
            };
            let is_numbered = |word: &str| word.ends_with(|last: char| last.is_ascii_digit());
            if is_numbered(name)
                || read_fields.iter().all(|read| *read != meant.as_str())
                    && tree.file_of(shapes[0].origin) == tree.file_of(node)
            {
                continue;
            }
            let map = map();
            let why = message!(
                "this adds a new field {name} to {map}, and nothing reads it",
                "bu, {map} haritasına {name} adlı yeni bir alan ekler; onu okuyan yok"
            );
            Advice::new("fields", why, text::suggestion(&meant))
        } else {
            let is_given = shapes
                .iter()
                .any(|shape| tree.file_of(shape.origin) != tree.file_of(node));
            let is_there = shapes.iter().any(|shape| shape.written.contains(name))
                || (is_given && tree.written_fields.contains(name));
            let is_optional = || {
                let tokens = tree.tokens(node);
                let token = tokens.token_at(tree.places[node]);
                facts.may_be_nothing_on_purpose(node)
                    || tokens.word(token + 1).starts_with('?')
                    || tokens.word(token.saturating_sub(1)).starts_with('?')
            };
            let is_tested_elsewhere = || {
                tree.subtree(tree.function_of(node).body).any(|other| {
                    field_name(tree, other) == Some(name) && facts.is_tested_for_nothing(other)
                })
            };
            if is_there || found.0.len() > MOST_FINDINGS || is_optional() || is_tested_elsewhere() {
                continue;
            }
            let map = map();
            let hint = match text::nearest(name, known()) {
                _ if matches!(name.as_str(), "len" | "length" | "size") => message!(
                    "to count its fields, write {map}.len()",
                    "alanlarını saymak için {map}.len() yazın"
                ),
                Some(meant) => text::suggestion(&meant),
                None if *tree.kind(node) == Kind::Index || known().next().is_none() => continue,
                None => {
                    let list = text::shortened(
                        &known()
                            .collect::<BTreeSet<_>>()
                            .into_iter()
                            .collect::<Vec<_>>()
                            .join(", "),
                        80,
                    );
                    message!("its fields are {list}", "alanları: {list}")
                }
            };
            let why = message!(
                "{map} has no field {name}, so this is (), which is nothing",
                "{map} haritasında {name} alanı yok; sonuç () olur, yani hiçbir şey"
            );
            Advice::new("fields", why, hint)
        };
        found.warn(tree, node, advice);
    }
}

/// Beyond this many, the searches for near names would only cost time.
const MOST_FINDINGS: usize = 200;

fn field_name(tree: &Tree, node: NodeId) -> Option<&Name> {
    match tree.kind(node) {
        Kind::Field(name) => Some(name),
        Kind::Index => tree.text_literal(tree.child(node, 1)),
        _ => None,
    }
}
