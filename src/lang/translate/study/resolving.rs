//! Gives each value the one type that stands for all its kinds.

use super::{
    script::Script,
    shapes::{IMAGE, Seen, ShapeId, WORDS},
    typing::Typing,
};
use crate::{
    base::problem::Problem,
    lang::{
        analysis::types::{ARRAY, BOOL, CHAR, FLOAT, INT, MAP, NOTHING, NUMBER, RANGE},
        translate::{
            program::{Record, RecordId, Type},
            refusals::Refusal,
        },
        tree::{FunctionId, Kind, NodeId, VariableId},
    },
};
use std::{collections::HashMap, rc::Rc};

/// An array that holds itself would nest for ever.
const DEEPEST: usize = 12;

pub struct Types<'a> {
    typing: Typing<'a>,
    pub records: Vec<Record>,
    record_ids: HashMap<ShapeId, RecordId>,
    /// The records whose fields are being worked out.
    open: Vec<RecordId>,
}

impl<'a> Types<'a> {
    pub fn new(script: &'a Script<'a>) -> Result<Self, Problem> {
        Ok(Self {
            typing: Typing::new(script)?,
            records: Vec::new(),
            record_ids: HashMap::new(),
            open: Vec::new(),
        })
    }

    pub fn at(&self, node: NodeId) -> Seen {
        self.typing.nodes[node]
    }

    pub fn in_variable(&self, variable: VariableId) -> Seen {
        self.typing.variables[variable]
    }

    pub fn result_of(&self, function: FunctionId) -> Seen {
        self.typing.results[function]
    }

    pub fn receiver_of(&self, function: FunctionId) -> Seen {
        self.typing.receivers[function]
    }

    /// What an array or a map holds, one level down.
    pub fn inside(&self, holder: Seen) -> Vec<Seen> {
        let shape = holder.shape.map(|shape| self.typing.shapes.get(shape));
        let parts = shape.into_iter().flat_map(|shape| {
            let fields = shape.fields.iter().map(|&(_, seen)| seen);
            fields.chain([shape.items])
        });
        parts.filter(|seen| seen.kinds != 0).collect()
    }

    /// The value and all that is in it. `None` if it can hold a value of its own type.
    pub fn with_all_parts(&self, value: Seen) -> Option<Vec<Seen>> {
        let mut all = vec![value];
        let mut level = vec![value];
        for _ in 0..DEEPEST {
            level = level.iter().flat_map(|&one| self.inside(one)).collect();
            level.sort_by_key(|seen| (seen.kinds, seen.shape));
            level.dedup();
            all.extend(&level);
        }
        level.is_empty().then_some(all)
    }

    /// A value that never arrives anywhere, as the item of an array that stays empty, is an integer.
    pub fn resolve(&mut self, seen: Seen) -> Result<Type, Refusal> {
        self.resolve_within(seen, DEEPEST)
    }

    fn resolve_within(&mut self, seen: Seen, depth: usize) -> Result<Type, Refusal> {
        if !seen.is_of_one_sort() {
            let lowest = seen.kinds & seen.kinds.wrapping_neg();
            return Err(match lowest {
                NOTHING => Refusal::Nothing,
                _ => Refusal::TwoSorts(lowest, seen.kinds & !(lowest | INT), None),
            });
        }
        let Some(id) = seen.shape.filter(|_| seen.may_be(ARRAY | MAP)) else {
            return match seen.kinds {
                0 | INT => Ok(Type::Int),
                FLOAT | NUMBER => Ok(Type::Real),
                BOOL => Ok(Type::Bool),
                CHAR => Ok(Type::Letter),
                IMAGE => Ok(Type::Image),
                RANGE => Err(Refusal::Range),
                _ if seen.may_be(WORDS) => Ok(Type::Text),
                _ => Err(Refusal::Nothing),
            };
        };
        let depth = depth.checked_sub(1).ok_or(Refusal::HoldsItself)?;
        let shape = self.typing.shapes.get(id).clone();
        if seen.may_be(NOTHING) && !shape.is_shared {
            return Err(Refusal::Nothing);
        }
        let plain = match seen.may_be(MAP) {
            false => Type::List(Rc::new(self.resolve_within(shape.items, depth)?)),
            true if shape.is_table => {
                Type::Table(Rc::new(self.resolve_within(shape.items, depth)?))
            }
            true => Type::Record(self.record(id)?),
        };
        Ok(match shape.is_shared {
            true => Type::Shared(Rc::new(plain)),
            false => plain,
        })
    }

    fn record(&mut self, id: ShapeId) -> Result<RecordId, Refusal> {
        let root = self.typing.shapes.root(id);
        let shape = self.typing.shapes.get(id).clone();
        if let Some(&known) = self.record_ids.get(&root) {
            let holds_itself = self.open.contains(&known) && !shape.is_shared;
            return (!holds_itself).then_some(known).ok_or(Refusal::HoldsItself);
        }
        let record = self.records.len();
        self.record_ids.insert(root, record);
        self.records.push(Record {
            name: self.name_for(root),
            fields: Vec::new(),
        });
        self.open.push(record);
        for (name, seen) in shape.fields {
            let of = self.resolve(seen)?;
            self.records[record].fields.push((name.to_string(), of));
        }
        self.open.pop();
        Ok(record)
    }

    /// A record is named after a variable that holds one: that whose fields are used most.
    fn name_for(&self, root: ShapeId) -> String {
        let tree = self.typing.script.tree;
        let is_it = |seen: Seen| seen.shape.map(|id| self.typing.shapes.root(id)) == Some(root);
        let variables = || tree.variables.iter().zip(&self.typing.variables);
        let holders = variables().filter(|(one, seen)| is_it(**seen) && one.name.len() > 1);
        let is_opened = |&&used: &&NodeId| tree.whole_path(used) != used;
        let holder = holders
            .rev()
            .max_by_key(|(one, _)| one.uses.iter().filter(is_opened).count());
        let list = || {
            let mut lists = variables().filter(|(_, seen)| seen.may_be(ARRAY));
            let (list, _) = lists.find(|(_, seen)| self.inside(**seen).into_iter().any(is_it))?;
            let mut plurals = ["ler", "lar", "s"].iter();
            plurals.find_map(|ending| list.name.strip_suffix(ending))
        };
        let field = || {
            tree.ids().find_map(|node| match tree.kind(node) {
                Kind::Field(name) if is_it(self.at(node)) => Some(name.as_str()),
                _ => None,
            })
        };
        let name = list().or(holder.map(|(one, _)| one.name.as_str()));
        name.or_else(field).unwrap_or_default().into()
    }
}
