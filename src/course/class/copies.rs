//! Pairs of answers that are much alike. They are for a teacher to look at, and prove nothing.

use super::{
    names::{split_copy_number, split_moodle},
    pile::Handed,
};
use crate::{
    base::{message::Lang, source::Source},
    course::{Part, Task},
    lang::{self, questions::shapes::Shape},
};
use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap, HashSet},
};

/// Right answers with fewer shapes of their own are alike by nature. It is about eight lines.
const FEWEST_SHAPES: usize = 28;
const LEAST_PERCENT: usize = 70;
/// What more answers than this have, and more than half of them, is just how the task is done.
const FEWEST_COMMON: usize = 20;
/// A whole class may be alike. Each answer is listed only with those that are closest to it.
const MOST_PARTNERS: usize = 20;

pub struct Pair {
    /// Places among the answers.
    pub answers: [usize; 2],
    /// The share of the shorter answer that the other has too.
    pub percent: usize,
}

pub struct Comparison {
    /// For each answer, the shapes that neither the task nor most of the class has.
    shapes: Vec<Vec<Shape>>,
    /// The closest first.
    pub pairs: Vec<Pair>,
}

fn given_shapes(task: &Task) -> HashSet<u64> {
    let mut given = HashSet::new();
    for lang in [Lang::En, Lang::Tr] {
        for part in [Part::Start, Part::Example, Part::Chart] {
            let programs = task
                .all(part, lang)
                .into_iter()
                .map(|code| task.program_of(part, code));
            let shapes = programs.flat_map(|program| lang::parse(&program).shapes());
            given.extend(shapes.map(|shape| shape.fingerprint));
        }
    }
    given
}

fn distinct(shapes: &[Shape]) -> BTreeSet<u64> {
    shapes.iter().map(|shape| shape.fingerprint).collect()
}

impl Comparison {
    /// `may_pair` tells whether two answers are from different students.
    pub fn new(task: &Task, answers: &[&Source], may_pair: impl Fn(usize, usize) -> bool) -> Self {
        let given = given_shapes(task);
        let mut shapes: Vec<Vec<Shape>> = answers
            .iter()
            .map(|answer| lang::parse(answer).shapes())
            .collect();
        let mut holders: HashMap<u64, Vec<usize>> = HashMap::new();
        for (answer, own) in shapes.iter().enumerate() {
            for fingerprint in distinct(own) {
                holders.entry(fingerprint).or_default().push(answer);
            }
        }
        let most = FEWEST_COMMON.max(answers.len() / 2);
        holders
            .retain(|fingerprint, holders| holders.len() <= most && !given.contains(fingerprint));
        for own in &mut shapes {
            own.retain(|shape| holders.contains_key(&shape.fingerprint));
        }
        let sizes: Vec<usize> = shapes.iter().map(|own| distinct(own).len()).collect();
        let mut pairs = Vec::new();
        for first in (0..answers.len()).filter(|&first| sizes[first] >= FEWEST_SHAPES) {
            let mut shared = vec![0; answers.len()];
            for other in distinct(&shapes[first])
                .iter()
                .flat_map(|shape| &holders[shape])
            {
                shared[*other] += 1;
            }
            let later = (first + 1..answers.len()).filter(|&second| {
                shared[second] >= FEWEST_SHAPES * LEAST_PERCENT / 100
                    && sizes[second] >= FEWEST_SHAPES
            });
            let mut partners: Vec<Pair> = later
                .map(|second| Pair {
                    answers: [first, second],
                    percent: 100 * shared[second] / sizes[first].min(sizes[second]),
                })
                .filter(|pair| pair.percent >= LEAST_PERCENT && may_pair(first, pair.answers[1]))
                .collect();
            partners.sort_by_key(|pair| Reverse(pair.percent));
            pairs.extend(partners.into_iter().take(MOST_PARTNERS));
        }
        pairs.sort_by_key(|pair| {
            Reverse((
                pair.percent,
                sizes[pair.answers[0]].min(sizes[pair.answers[1]]),
            ))
        });
        Self { shapes, pairs }
    }

    /// For each of the two answers, the lines that the other has too.
    pub fn shared_lines(&self, pair: &Pair) -> [BTreeSet<usize>; 2] {
        let [first, second] = pair.answers;
        [[first, second], [second, first]].map(|[own, other]| {
            let theirs = distinct(&self.shapes[other]);
            let shared = self.shapes[own]
                .iter()
                .filter(|shape| theirs.contains(&shape.fingerprint));
            shared.flat_map(|shape| shape.lines.clone()).collect()
        })
    }
}

impl Handed {
    /// Whether two files are one student's, as far as that shows without a roster.
    pub fn is_from_same_student(&self, other: &Self) -> bool {
        let upload = |file: &Self| {
            let part = file
                .parts
                .iter()
                .find(|part| split_moodle(part).is_some())?;
            part.split_inclusive("_assignsubmission_")
                .next()
                .map(String::from)
        };
        let first_version =
            |file: &Self| Vec::from_iter(file.parts.iter().map(|part| split_copy_number(part).0));
        match (upload(self), upload(other)) {
            (Some(own), Some(theirs)) => own == theirs,
            _ => {
                self.cover
                    .as_ref()
                    .is_some_and(|cover| !cover.label().is_empty())
                    && self.cover == other.cover
                    || self.parts.len() > 2
                        && self.parts != other.parts
                        && first_version(self) == first_version(other)
            }
        }
    }
}
