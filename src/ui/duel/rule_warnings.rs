//! The checker's warnings for the scripts that a match is about to use.

use crate::{
    base::{problem::Problem, source::Source},
    duel::{RuleSet, Seat},
    script,
    storage::stock,
};

pub fn of_match(rules: &RuleSet, seats: &[Seat]) -> Vec<Problem> {
    let bots = seats
        .iter()
        .filter_map(|seat| Some((&seat.bot.as_ref()?.source, true)));
    let mut scripts: Vec<(&Source, bool)> = rules
        .sources()
        .map(|source| (source, false))
        .chain(bots)
        .collect();
    scripts.dedup();
    let is_stock = |source: &Source| {
        stock::source(&source.name).is_some_and(|stock| stock.text == source.text)
    };
    let own = scripts.into_iter().filter(|(source, _)| !is_stock(source));
    own.flat_map(|(source, is_bot)| script::before_match(source, is_bot))
        .collect()
}
