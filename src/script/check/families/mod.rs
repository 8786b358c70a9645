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

pub use hooks::{is_wide, role_of, stand_in_for_duel};

use super::{facts::Facts, finding::Findings};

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
