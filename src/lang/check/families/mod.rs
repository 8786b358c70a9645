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
mod meanings;
mod misuse;
mod names;
mod order;
mod results;
mod rounds;
mod sharing;
mod texts;
mod unused;

use super::finding::Findings;
use crate::lang::analysis::Facts;

pub const ALL: [fn(&Facts, &mut Findings); 18] = [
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
    rounds::find,
    sharing::find,
    order::find,
    meanings::find,
    fields::find,
    arithmetic::find,
    unused::find,
    copying::find,
];
