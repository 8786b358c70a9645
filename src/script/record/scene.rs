//! All that the debugger shows at one step.

use super::{
    history::Record,
    seen::{Group, Seen},
    step::{Step, Variable},
};
use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

/// A caller's variables are brought up to date from so many steps, which takes under a frame.
const MOST_SEARCHED_GROUPS: usize = 100_000;

const MOST_CHANGED_PARTS: usize = 3;

pub struct ShownVariable {
    pub name: String,
    pub value: Seen,
    pub has_changed: bool,
    /// Each with the way to it, such as `[3].x`.
    pub changed_parts: Vec<(String, Seen)>,
}

pub struct Scene {
    pub number: usize,
    /// The step itself, and then where each of its callers stands.
    pub calls: Vec<Step>,
    /// Which of those the variables are of.
    pub chosen: usize,
    pub variables: Vec<ShownVariable>,
    pub watched: Vec<ShownVariable>,
    pub output: String,
}

impl Scene {
    pub fn step(&self) -> &Step {
        &self.calls[0]
    }

    pub fn chosen_step(&self) -> &Step {
        &self.calls[self.chosen]
    }
}

/// The newest values of the cells and of the shared values that called functions have used.
#[derive(Default)]
struct News {
    cells: HashMap<usize, Seen>,
    shared: HashMap<u64, Arc<Group>>,
    visited: HashSet<*const Group>,
}

impl News {
    fn note(&mut self, value: &Seen) {
        if let Seen::Group(group) = value
            && group.has_handles
            && self.visited.len() < MOST_SEARCHED_GROUPS
            && self.visited.insert(Arc::as_ptr(group))
        {
            if let Some(serial) = group
                .serial
                .filter(|_| !group.chunks.is_empty() || group.length == 0)
            {
                self.shared.entry(serial).or_insert_with(|| group.clone());
            }
            group.items().for_each(|item| self.note(item));
        }
    }

    /// `told` keeps a ring from going round.
    fn renewed(&self, value: &Seen, told: &mut HashSet<u64>, depth: usize) -> Seen {
        let group = match value {
            Seen::Group(group) if group.has_handles && depth < 40 => group,
            _ => return value.clone(),
        };
        if let Some(serial) = group.serial.filter(|serial| !told.insert(*serial)) {
            return Seen::Pointer(serial);
        }
        let group = group
            .serial
            .and_then(|serial| self.shared.get(&serial))
            .unwrap_or(group);
        let mut chunk = |items: &Arc<[Seen]>| {
            items
                .iter()
                .map(|item| self.renewed(item, told, depth + 1))
                .collect()
        };
        Seen::Group(Arc::new(Group {
            chunks: group.chunks.iter().map(&mut chunk).collect(),
            ..Group::clone(group)
        }))
    }
}

/// What can change comes first, and a hidden variable is left out.
fn shown(
    variables: &[Arc<Variable>],
    before: Option<&[Arc<Variable>]>,
    value_of: impl Fn(&Variable) -> Seen,
) -> Vec<ShownVariable> {
    let mut names = HashSet::new();
    let mut visible: Vec<&Arc<Variable>> = variables
        .iter()
        .rev()
        .filter(|one| names.insert(&one.name))
        .collect();
    visible.reverse();
    visible.sort_by_key(|one| one.is_constant);
    let show = |one: &Arc<Variable>| {
        let value = value_of(one);
        let old = before.and_then(|before| before.iter().rfind(|old| old.name == one.name));
        let has_changed = before.is_some() && old.is_none_or(|old| old.value.differs_from(&value));
        let mut changed_parts = Vec::new();
        if let Some(old) = old {
            value.changed_parts(&old.value, "", MOST_CHANGED_PARTS, &mut changed_parts);
        }
        ShownVariable {
            name: one.name.to_string(),
            value,
            has_changed,
            changed_parts,
        }
    };
    visible.into_iter().map(show).collect()
}

impl Record {
    /// `chosen` counts the callers outwards.
    pub fn scene(&self, number: usize, chosen: usize) -> Option<Scene> {
        let step = self.step(number)?;
        let callers = std::iter::successors(Some(step), |inner| inner.call.caller.as_ref());
        let calls: Vec<Step> = callers.cloned().collect();
        let chosen = chosen.min(calls.len() - 1);
        let own = &calls[chosen];
        let earlier = |end: usize| {
            (self.numbers().start..end)
                .rev()
                .filter_map(|number| self.step(number))
        };
        let is_inside = |other: &&Step| other.call.depth > own.call.depth;
        let variables = if chosen == 0 {
            let mut since_call =
                earlier(number).take_while(|other| other.call.depth >= own.call.depth);
            let last_stop = since_call.find(|other| other.is_stop && !is_inside(other));
            let last_stop = last_stop.filter(|other| Arc::ptr_eq(&other.call, &own.call));
            shown(
                &own.variables,
                last_stop.map(|stop| &*stop.variables),
                |one| one.value.clone(),
            )
        } else {
            let mut news = News::default();
            for variable in earlier(number + 1)
                .take_while(is_inside)
                .flat_map(|inner| inner.variables.iter())
            {
                news.note(&variable.value);
                if let Some(cell) = variable.cell {
                    news.cells
                        .entry(cell)
                        .or_insert_with(|| variable.value.clone());
                }
            }
            shown(&own.variables, Some(&own.variables), |one| {
                let newest = one.cell.and_then(|cell| news.cells.get(&cell));
                news.renewed(newest.unwrap_or(&one.value), &mut HashSet::new(), 0)
            })
        };
        let last_watched = earlier(number)
            .find(|other| other.is_stop)
            .map(|stop| &*stop.watched);
        Some(Scene {
            number,
            variables,
            watched: shown(&own.watched, last_watched.filter(|_| chosen == 0), |one| {
                one.value.clone()
            }),
            output: self.output_until(number),
            chosen,
            calls,
        })
    }
}
