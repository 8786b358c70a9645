//! What a debugger must know of the statement at a place.

use crate::{
    base::source::{Place, Source},
    lang::{
        analysis::link_alone,
        library::{Library, changes_first_argument},
        tree::{Kind, NodeId, Style, Tree},
    },
};
use std::collections::{HashMap, HashSet};

#[derive(Clone, Debug)]
pub struct Statement {
    /// Up to the brace that opens its body, and without the later lines of the statements in it.
    pub lines: Vec<usize>,
    /// The variables that it may change, apart from what the functions that it calls do.
    pub changes: Vec<String>,
    /// It may change a part of a value, which other variables may hold too.
    pub changes_parts: bool,
    /// The `a` and the `i` of `a[i] = …`, if that is all that it changes.
    pub changed_item: Option<(String, String)>,
    /// It has a call that is worth a stop before it.
    pub has_call: bool,
    /// The test of an `if` or a loop, as it is written.
    pub test: String,
}

#[derive(Clone, Default)]
struct Changes {
    names: Vec<String>,
    has_parts: bool,
}

pub struct Statements {
    tree: Tree,
    /// For each token, the innermost statement that it lies in.
    by_token: Vec<Option<NodeId>>,
    /// For each node, the statement that it takes effect with. In `x = if a { b } else { c }`
    /// that is the assignment.
    wholes: Vec<Option<NodeId>>,
    changes: HashMap<NodeId, Changes>,
    with_calls: Vec<bool>,
}

fn has_body(kind: &Kind) -> bool {
    use Kind::*;
    matches!(
        kind,
        If | While | Do { .. } | For { .. } | Switch { .. } | Try | Block
    )
}

fn name_at(tree: &Tree, node: NodeId) -> Option<String> {
    match tree.kind(node) {
        Kind::Variable(id) => Some(tree.variables[*id].name.to_string()),
        Kind::Free(name) => Some(name.to_string()),
        Kind::Qualified(alias, name) => Some(format!("{alias}::{name}")),
        Kind::This => Some("this".into()),
        _ => None,
    }
}

fn assigned_item(tree: &Tree, node: NodeId) -> Option<(String, String)> {
    let target = *tree.children(node).first()?;
    match (tree.kind(node), tree.kind(target)) {
        (Kind::Assign(_), Kind::Index) => {
            name_at(tree, tree.child(target, 0)).zip(name_at(tree, tree.child(target, 1)))
        }
        _ => None,
    }
}

fn note_changes(tree: &Tree, library: &'static dyn Library, node: NodeId, all: &mut Changes) {
    let children = tree.children(node);
    let name_of = |id: &usize| tree.variables[*id].name.to_string();
    let targets = match tree.kind(node) {
        Kind::Let(id) => return all.names.push(name_of(id)),
        Kind::For { item, .. } => return all.names.push(name_of(item)),
        Kind::Assign(sign) => {
            all.has_parts |= sign.is_some() || tree.root(children[0]) != children[0];
            &children[..1]
        }
        Kind::Call(call) if call.style != Style::Operator => {
            let only_reads = call.is_native
                && !changes_first_argument(&call.name, children.len())
                && library.grid_method(&call.name).is_none()
                && (call.name == "print" || !library.acts(library.main_name(&call.name)));
            if only_reads {
                return;
            }
            all.has_parts = true;
            children
        }
        _ => return,
    };
    let roots = targets.iter().map(|&target| tree.root(target));
    all.names
        .extend(roots.filter_map(|root| name_at(tree, root)));
}

impl Statements {
    pub fn of(source: &Source, library: &'static dyn Library) -> Self {
        let tree = link_alone(source, library, &[]);
        let count = tree.ids().end;
        let mut by_token = vec![None; tree.files[0].tokens.count()];
        let (mut nearest, mut wholes) = (vec![None; count], vec![None; count]);
        let mut is_in_text = vec![false; count];
        for node in tree.ids().rev() {
            let kind = tree.kind(node);
            let parent = tree
                .parent(node)
                .filter(|&parent| tree.owner(parent) == tree.owner(node));
            let is_in_block = parent.is_some_and(|parent| *tree.kind(parent) == Kind::Block);
            // The code in a text's `${…}` takes no steps of its own.
            is_in_text[node] =
                *kind == Kind::Interpolation || parent.is_some_and(|parent| is_in_text[parent]);
            let is_inner = parent.is_some_and(|parent| is_in_text[parent]);
            let is_statement = *kind != Kind::Block && !is_inner && (is_in_block || has_body(kind));
            nearest[node] = if is_statement {
                Some(node)
            } else {
                parent.and_then(|parent| nearest[parent])
            };
            let outer = parent.and_then(|parent| wholes[parent]);
            wholes[node] = outer
                .filter(|&outer| !has_body(tree.kind(outer)))
                .or(nearest[node]);
            if let Some(tokens) = by_token
                .get_mut(tree.token_range(node))
                .filter(|_| is_statement)
            {
                tokens.fill(Some(node));
            }
        }
        let (mut changes, mut with_calls) = (HashMap::new(), vec![false; count]);
        for node in tree.ids() {
            if let Some(whole) = wholes[node] {
                note_changes(&tree, library, node, changes.entry(whole).or_default());
            }
            if let Some((call, statement)) = tree.call(node).zip(nearest[node]) {
                with_calls[statement] |=
                    !call.is_native || library.acts(library.main_name(&call.name));
            }
        }
        Self {
            tree,
            by_token,
            wholes,
            changes,
            with_calls,
        }
    }

    /// The line of the name of the function whose body starts here.
    pub fn heading_line(&self, body: Place) -> usize {
        let mut functions = self.tree.named_functions(0);
        let found = functions.find(|function| self.tree.places[function.body] == body);
        found.map_or(body.line, |function| function.place.line)
    }

    pub fn at(&self, place: Place) -> Option<Statement> {
        let tree = &self.tree;
        let node = (*self.by_token.get(tree.files[0].tokens.token_at(place))?)?;
        let changes = self.wholes[node].and_then(|whole| self.changes.get(&whole));
        let Changes { names, has_parts } = changes.cloned().unwrap_or_default();
        let (head, tokens) = (tree.head_lines(node)?, &tree.files[0].tokens);
        let inner = tree
            .token_range(node)
            .filter(|&token| self.by_token.get(token) != Some(&Some(node)));
        let inner_lines = inner.map(|token| tokens.place(token).line);
        let inner_lines: HashSet<usize> =
            inner_lines.take_while(|line| line <= head.end()).collect();
        let first = *head.start();
        Some(Statement {
            lines: head
                .filter(|line| *line == first || !inner_lines.contains(line))
                .collect(),
            changed_item: assigned_item(tree, node).filter(|_| names.len() == 1),
            changes: names,
            changes_parts: has_parts,
            has_call: self.with_calls[node],
            test: match tree.kind(node) {
                Kind::If | Kind::While => tree.text(tree.child(node, 0)),
                Kind::Do { .. } => tree.text(tree.child(node, 1)),
                _ => String::new(),
            },
        })
    }
}

impl Statement {
    /// For a place at which nothing is done.
    pub fn empty(line: usize) -> Self {
        Self {
            lines: vec![line],
            changes: Vec::new(),
            changes_parts: false,
            changed_item: None,
            has_call: false,
            test: String::new(),
        }
    }
}
