//! The checker's warnings for the scripts that a match is about to use.

use crate::{
    artillery::Setup,
    base::{problem::Problem, source::Source},
    script,
    storage::{Home, scripts::stock},
};

/// The stock scripts are known to have none.
pub fn of_scripts<'a>(scripts: impl Iterator<Item = &'a Source>, are_bots: bool) -> Vec<Problem> {
    let is_stock = |source: &Source| {
        stock::source(&source.name).is_some_and(|stock| stock.text == source.text)
    };
    let mut own: Vec<&Source> = scripts.filter(|source| !is_stock(source)).collect();
    own.dedup();
    own.into_iter()
        .flat_map(|source| script::before_match(source, are_bots))
        .collect()
}

/// A received script's warnings are its author's business.
pub fn of_match(setup: &Setup, home: &Home) -> Vec<Problem> {
    let is_own = |source: &&Source| !home.exchange().is_received(source);
    let rules = setup.rules.sources().chain(setup.assets.scripts());
    let bots = setup
        .seats
        .iter()
        .filter_map(|seat| Some(&seat.bot.as_ref()?.source));
    [
        of_scripts(rules.filter(is_own), false),
        of_scripts(bots.filter(is_own), true),
    ]
    .concat()
}
