//! A script as short runs of its nodes, with nothing in them that a copier would change: no names,
//! no texts, no comments and no layout. Two scripts are alike where they share such runs.

use crate::{
    base::text,
    lang::tree::{Form, Kind, Literal, NodeId, Style, Tree, VariableId},
};
use std::{collections::HashSet, ops::RangeInclusive};

const NODES_PER_SHAPE: usize = 6;

pub struct Shape {
    pub fingerprint: u64,
    pub lines: RangeInclusive<usize>,
}

impl Tree {
    /// The node without its names, and the variable that it reads or makes.
    fn anonymous(&self, node: NodeId, own: &HashSet<&str>) -> (String, Option<VariableId>) {
        let sort = match self.kind(node) {
            Kind::Variable(id) => return ("variable".into(), Some(*id)),
            Kind::Let(id) | Kind::For { item: id, .. } => {
                return (format!("new {}", self.is_loop(node)), Some(*id));
            }
            Kind::Call(call) if call.style != Style::Operator && own.contains(&*call.name) => "own",
            // `WriteLn` is `writeln`, and `a.len()` is `len(a)`.
            Kind::Call(call) => return (call.name.replace('_', "").to_lowercase(), None),
            Kind::Literal(Literal::Text(_) | Literal::Char(_)) => "text",
            Kind::Free(_) | Kind::Qualified(..) => "name",
            Kind::Field(_) => "field",
            Kind::Map(_) => "map",
            Kind::Closure(_) => "closure",
            other => return (format!("{other:?}"), None),
        };
        (sort.into(), None)
    }

    /// No shape runs from one function into the next, so their order does not matter.
    pub fn shapes(&self) -> Vec<Shape> {
        let named = self.functions.iter().filter(|one| one.form == Form::Named);
        let own: HashSet<&str> = named.map(|one| one.name.as_str()).collect();
        let is_shown = |&node: &NodeId| *self.kind(node) != Kind::Block;
        let mut nodes: Vec<NodeId> = self.ids().filter(is_shown).collect();
        nodes.sort_by_key(|&node| self.owner(node));
        let described: Vec<_> = nodes
            .iter()
            .map(|&node| (node, self.anonymous(node, &own)))
            .collect();
        let shape = |run: &[(NodeId, (String, Option<VariableId>))]| {
            // A variable is known by where it first stands in the run.
            let bytes = run.iter().flat_map(|(_, (sort, variable))| {
                let first = run.iter().position(|(_, (_, other))| other == variable);
                sort.bytes()
                    .chain([variable.and(first).unwrap_or(NODES_PER_SHAPE) as u8])
            });
            let lines = || run.iter().map(|(node, _)| self.places[*node].line);
            Shape {
                fingerprint: text::fingerprint(bytes),
                lines: lines().min().unwrap_or(1)..=lines().max().unwrap_or(1),
            }
        };
        let functions = described.chunk_by(|a, b| self.owner(a.0) == self.owner(b.0));
        let runs = functions.flat_map(|nodes| nodes.windows(NODES_PER_SHAPE));
        runs.map(shape).collect()
    }
}
