//! Each family of mistakes has a file. A false alarm is worse than a miss: in doubt, all stay
//! quiet.

mod arithmetic;
mod comparisons;
mod copying;
mod fields;
mod habits;
mod hooks;
mod impossible;
mod loops;
mod lost_changes;
mod misuse;
mod names;
mod results;
mod texts;
mod unused;

use super::finding::Findings;
use crate::lang::analysis::Facts;

pub const ALL: [fn(&Facts, &mut Findings); 14] = [
    names::find,
    hooks::find,
    misuse::find,
    lost_changes::find,
    texts::find,
    habits::find,
    results::find,
    comparisons::find,
    impossible::find,
    loops::find,
    fields::find,
    arithmetic::find,
    unused::find,
    copying::find,
];
