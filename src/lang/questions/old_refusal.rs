//! Matches of levels 1 and 2 left out a script that plainly compared a text with a number. Their
//! replays must leave out just the same scripts, so this rule is fixed. Nothing else uses it.

use crate::{
    base::source::Place,
    lang::tree::{Form, Kind, Literal, NodeId, Origin, Style, Tree},
};
use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    Text,
    Number,
}

/// A name has a sort only if all that is ever given that name, anywhere in the script, has it.
struct Sorts<'a> {
    tree: &'a Tree,
    by_name: HashMap<&'a str, Option<Sort>>,
}

impl<'a> Sorts<'a> {
    fn name_at(&self, node: NodeId) -> Option<&'a str> {
        let is_bare = self.tree.token_range(node).len() == 1;
        let variable = self.tree.variable(node).filter(|_| is_bare)?;
        Some(&self.tree.variables[variable].name)
    }

    fn of(&self, node: NodeId) -> Option<Sort> {
        match self.tree.kind(node) {
            Kind::Literal(Literal::Text(_)) | Kind::Interpolation => Some(Sort::Text),
            Kind::Literal(Literal::Int(_) | Literal::Float(_)) => Some(Sort::Number),
            Kind::Call(call) if call.style == Style::Plain && !self.tree.defines(0, &call.name) => {
                matches!(call.name.as_str(), "random" | "parse_int").then_some(Sort::Number)
            }
            _ => *self.by_name.get(self.name_at(node)?)?,
        }
    }

    fn note(&mut self, name: Option<&'a str>, sort: Option<Sort>) {
        if let Some(name) = name {
            let known = self.by_name.entry(name).or_insert(sort);
            known.take_if(|known| Some(*known) != sort);
        }
    }

    fn read(&mut self, node: NodeId) {
        let tree = self.tree;
        let first = || self.name_at(tree.child(node, 0));
        let (name, sort) = match tree.kind(node) {
            &Kind::Let(id) => (
                Some(&*tree.variables[id].name),
                self.of(tree.child(node, 0)),
            ),
            Kind::Assign(_) => (first(), self.of(tree.child(node, 1))),
            Kind::Field(_) => (first(), None),
            Kind::Call(call) if call.style == Style::Method => (first(), None),
            Kind::Variable(_) if tree.function_of(node).form == Form::Closure => {
                let is_captured = tree
                    .variable(node)
                    .is_some_and(|id| tree.variables[id].function != tree.owner(node));
                (self.name_at(node).filter(|_| is_captured), None)
            }
            _ => return,
        };
        self.note(name, sort);
    }
}

/// The place of the first comparison for which the script was left out.
pub fn refused_comparison(tree: &Tree) -> Option<Place> {
    let given = tree.variables.iter();
    let given = given.filter(|variable| !matches!(variable.origin, Origin::Let(_)));
    let by_name = given.map(|variable| (&*variable.name, None)).collect();
    let mut sorts = Sorts { tree, by_name };
    // The second round carries what the first learned late to the names that were copied early.
    tree.ids()
        .chain(tree.ids())
        .for_each(|node| sorts.read(node));
    let is_mixed = |&node: &NodeId| {
        let sides = tree.comparison(node);
        let sides = sides.and_then(|(_, left, right)| sorts.of(left).zip(sorts.of(right)));
        sides.is_some_and(|(left, right)| left != right)
    };
    tree.ids()
        .filter(is_mixed)
        .map(|node| tree.places[node])
        .min()
}
