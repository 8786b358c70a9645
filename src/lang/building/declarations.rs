//! A chart has no `let`: a variable is simply given a value, and is then there for the boxes that
//! follow. So after each change, the `let`s of the names that it touched are put where that holds.

use super::{draft::Draft, placing};
use crate::{
    base::text,
    chart::flow::Gap,
    lang::{
        analysis::{
            Role, Surroundings, analyse,
            types::{ARRAY, BOOL, CHAR, FLOAT, MAP, TEXT},
        },
        library::Library,
        syntax,
        tree::{Kind, Name, NodeId, Origin, Tree, Variable},
    },
};
use std::collections::HashSet;

/// Each step mends one place, and no chart has more of them than this.
const MOST_STEPS: usize = 200;

/// The `let` of a variable that is not a constant.
fn declaration(variable: &Variable) -> Option<NodeId> {
    match variable.origin {
        Origin::Let(node) if !variable.is_constant && !variable.is_exported => Some(node),
        _ => None,
    }
}

/// The `let`s that hide an earlier variable of their own function.
fn repeated(tree: &Tree) -> impl Iterator<Item = (&Name, NodeId)> {
    tree.variables.iter().filter_map(|variable| {
        let own = declaration(variable)?;
        let is_in_reach = |other: &Variable| match other.origin {
            Origin::Let(node) => {
                node < own
                    && !other.is_constant
                    && tree
                        .ancestors(own)
                        .any(|outer| Some(outer) == tree.parent(node))
            }
            origin => origin == Origin::Parameter,
        };
        let mut namesakes = tree
            .variables
            .iter()
            .filter(|other| other.name == variable.name && other.function == variable.function);
        namesakes.any(is_in_reach).then_some((&variable.name, own))
    })
}

pub struct Unsettled {
    /// The names that the user has declared twice on purpose.
    hidden: HashSet<Name>,
}

impl Unsettled {
    pub fn before(draft: &Draft) -> Self {
        Self {
            hidden: repeated(&draft.tree)
                .map(|(name, _)| name.clone())
                .collect(),
        }
    }

    pub fn settle(&self, draft: &mut Draft, touched: &str, library: &'static dyn Library) {
        let tokens = syntax::tokens(touched, Default::default());
        let names: HashSet<&str> = tokens.map(|token| &touched[token.range]).collect();
        for _ in 0..MOST_STEPS {
            let has_mended = self.drop_second_let(draft, &names)
                || add_let(draft, &names)
                || spell_truth(draft, &names)
                || declare_earlier(draft, &names, library);
            if !has_mended {
                return;
            }
        }
    }

    fn drop_second_let(&self, draft: &mut Draft, names: &HashSet<&str>) -> bool {
        let is_new = |&(name, node): &(&Name, NodeId)| {
            let has_value = !draft.tree.token_range(draft.tree.child(node, 0)).is_empty();
            names.contains(name.as_str()) && !self.hidden.contains(name) && has_value
        };
        let Some((_, node)) = repeated(&draft.tree).find(is_new) else {
            return false;
        };
        let keyword = draft.tree.token_range(node).start;
        draft.splice(vec![(
            draft.start_of(keyword)..draft.start_of(keyword + 1),
            String::new(),
        )]);
        true
    }
}

/// The uses of these names that lead to no variable.
fn unknown<'a>(
    tree: &'a Tree,
    names: &'a HashSet<&str>,
) -> impl Iterator<Item = (NodeId, &'a Name)> {
    tree.ids().filter_map(|node| match tree.kind(node) {
        Kind::Free(name) if names.contains(name.as_str()) => Some((node, name)),
        _ => None,
    })
}

fn add_let(draft: &mut Draft, names: &HashSet<&str>) -> bool {
    let tree = &draft.tree;
    let is_set = |&(node, _): &(NodeId, &Name)| {
        tree.parent(node).is_some_and(|taker| {
            let is_in_list = tree
                .parent(taker)
                .is_some_and(|block| draft.has_braces(block) || tree.parent(block).is_none());
            *tree.kind(taker) == Kind::Assign(None) && tree.child(taker, 0) == node && is_in_list
        })
    };
    let Some((target, _)) = unknown(tree, names).find(is_set) else {
        return false;
    };
    let start = draft.start_of(tree.token_range(target).start);
    draft.splice(vec![(start..start, "let ".into())]);
    true
}

/// A Turkish chart's `doğru` and `yanlış`, unless they are variables.
fn spell_truth(draft: &mut Draft, names: &HashSet<&str>) -> bool {
    let tree = &draft.tree;
    let found = unknown(tree, names).find_map(|(node, name)| {
        let truth = ["yanlis", "dogru"]
            .iter()
            .position(|word| *word == text::folded(name))?;
        let is_variable = tree.variables.iter().any(|variable| variable.name == *name);
        (!is_variable).then(|| {
            (
                draft.bytes(tree.token_range(node)),
                (truth == 1).to_string(),
            )
        })
    });
    found.map(|splice| draft.splice(vec![splice])).is_some()
}

/// A function's new box sets a variable of its own, though the main program has one of that name.
/// It sets that one only if the function uses it elsewhere too, or the value does.
pub fn keep_local(draft: &mut Draft) {
    let tree = &draft.tree;
    let is_new_target = |&node: &NodeId| {
        let is_set = tree
            .parent(node)
            .is_some_and(|taker| *tree.kind(taker) == Kind::Assign(None));
        is_set && tree.span(node).start == draft.focus()
    };
    let is_only_use = |&node: &NodeId| {
        tree.variable(node)
            .map(|id| &tree.variables[id])
            .is_some_and(|variable| {
                let mut uses = variable
                    .uses
                    .iter()
                    .filter(|&&used| tree.owner(used) == tree.owner(node));
                variable.function != tree.owner(node) && uses.all(|&used| used == node)
            })
    };
    if tree
        .ids()
        .filter(is_new_target)
        .any(|node| is_only_use(&node))
    {
        draft.splice(vec![(draft.focus..draft.focus, "let ".into())]);
    }
}

/// A variable that is set inside a branch or a loop and used after it is declared before that.
fn declare_earlier(
    draft: &mut Draft,
    names: &HashSet<&str>,
    library: &'static dyn Library,
) -> bool {
    let tree = &draft.tree;
    let found = unknown(tree, names).find_map(|(used, name)| {
        let mut namesakes = tree
            .variables
            .iter()
            .filter(|one| one.name == *name && one.function == tree.owner(used));
        let inner = namesakes.find_map(|one| declaration(one).filter(|&node| node < used))?;
        let is_shared_block = |&outer: &NodeId| {
            tree.subtree(outer).contains(&used)
                && (draft.has_braces(outer) || tree.parent(outer).is_none())
                && *tree.kind(outer) == Kind::Block
        };
        let block = tree.ancestors(inner).find(is_shared_block)?;
        let index = tree
            .children(block)
            .iter()
            .position(|&statement| statement >= inner)?;
        Some((name.clone(), inner, Gap { block, index }))
    });
    let Some((name, inner, gap)) = found else {
        return false;
    };
    let (facts, _) = analyse(&draft.source, &Surroundings::new(library, Role::File));
    let seen = facts.type_of(facts.tree.child(inner, 0));
    let firsts = [
        (FLOAT, "0.0"),
        (TEXT | CHAR, "\"\""),
        (BOOL, "false"),
        (ARRAY, "[]"),
        (MAP, "#{}"),
    ];
    let first = firsts.into_iter().find(|&(kinds, _)| seen.may_be(kinds));
    draft.moved = draft.focus;
    placing::insert(
        draft,
        gap,
        &format!("let {name} = {};", first.map_or("0", |(_, code)| code)),
    );
    draft.focus = draft.moved;
    true
}
