//! Values of a sort that will stop the script when it gets there.

use crate::lang::{
    analysis::{facts::Facts, types::*},
    check::finding::{Findings, Weight},
    explain::{Advice, misuse},
    tree::{Kind, NodeId},
};

pub fn find(facts: &Facts, found: &mut Findings) {
    let tree = &facts.tree;
    for node in tree.ids() {
        let is_caught = || {
            tree.ancestors(node)
                .any(|outer| matches!(tree.kind(outer), Kind::Try))
        };
        if let Some(advice) = advice_on(facts, node).filter(|_| !is_caught()) {
            found.warn(tree, node, advice).weigh(Weight::Forecast);
        }
    }
}

fn is_letter_of_text(facts: &Facts, node: NodeId) -> bool {
    let is = |index: usize, kinds: Kinds| facts.type_of(facts.tree.child(node, index)).is(kinds);
    *facts.tree.kind(node) == Kind::Index && is(0, TEXT) && is(1, INT)
}

fn advice_on(facts: &Facts, node: NodeId) -> Option<Advice> {
    let tree = &facts.tree;
    let children = tree.children(node);
    let is = |index: usize, kinds: Kinds| facts.type_of(children[index]).is(kinds);
    let code = |index: usize| facts.code(children[index]);
    match (tree.kind(node), tree.binary(node)) {
        (Kind::If | Kind::While, _) if is(0, NUMBER) => Some(misuse::number_as_test(&code(0))),
        (Kind::If | Kind::While, _) if is(0, MAP | NOTHING) && !is(0, NOTHING) => {
            Some(misuse::map_as_test(&code(0)))
        }
        (Kind::Index, _) if is(0, ARRAY | TEXT) && is(1, FLOAT) => {
            Some(misuse::fraction_as_index(&code(1)))
        }
        (Kind::Index, _) if is(0, ARRAY) && is(1, TEXT) => Some(misuse::text_as_number(&code(1))),
        (Kind::Index, _) if is(0, MAP) && is(1, NUMBER) => Some(misuse::number_as_key(&code(1))),
        (Kind::Assign(None), _) if is(1, TEXT) && is_letter_of_text(facts, children[0]) => {
            Some(misuse::text_as_letter(&code(1)))
        }
        (Kind::Call(_), None) if tree.native(node) == Some("log") && is(0, PLAIN_TEXT) => {
            Some(misuse::log_as_print(&code(0)))
        }
        (Kind::Field(name), _)
            if is(0, ARRAY | TEXT)
                && !matches!(
                    name.as_str(),
                    "len" | "is_empty" | "chars" | "bytes" | "tag"
                ) =>
        {
            Some(misuse::no_such_property(&code(0), name, facts.library))
        }
        (Kind::For { .. }, _) if is(0, NUMBER | MAP) => Some(misuse::not_iterable(&code(0))),

        (_, Some((".." | "..=", ..))) => (0..2)
            .find(|&side| is(side, FLOAT))
            .map(|side| misuse::fraction_in_range(&code(side))),
        (_, Some(("*" | "/" | "%" | "**", ..))) => (0..2)
            .find(|&side| is(side, TYPED_TEXT))
            .map(|side| misuse::text_as_number(&code(side))),
        (_, Some(("^", ..))) if is(0, FLOAT) || is(1, FLOAT) => {
            Some(misuse::caret(&code(0), &code(1)))
        }
        _ => None,
    }
}
