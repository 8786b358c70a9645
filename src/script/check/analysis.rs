//! The checker's steps, from a parsed script to its findings.

use super::{
    facts::{Facts, Role},
    families,
    finding::{Findings, Weight},
    infer::infer,
    link::{self, HeadStart, Script},
    tree::Name,
    types,
};
use crate::{
    base::{problem::Problem, source::Source},
    script::syntax,
    storage::Home,
};
use rhai::{AST, Scope};
use std::{borrow::Cow, collections::HashSet};

/// Of each weight. More would bury the first ones, which are the ones to mend.
const MOST_FINDINGS: usize = 50;
/// A comment with one of these silences the warning on its line, or on the line below it.
const SILENCERS: [&str; 2] = ["no warning", "uyarı yok"];

pub struct Surroundings<'a> {
    /// Where imports are found.
    pub home: Option<&'a Home>,
    pub role: Role,
    /// What earlier entries of the console have left.
    pub variables: &'a Scope<'a>,
    pub functions: &'a AST,
}

/// `ask` also gets the problems of the script's imports.
pub fn with_facts<T>(
    source: &Source,
    ast: &AST,
    mut head_start: Option<HeadStart>,
    surroundings: &Surroundings,
    ask: impl FnOnce(&Facts, Vec<Problem>) -> T,
) -> T {
    let engine = syntax::parser();
    let mut scripts = vec![Script::new(source.clone(), Cow::Borrowed(ast))];
    if let Some(start) = &mut head_start {
        scripts[0].imports.append(&mut start.imports);
    }
    let problems = match surroundings.home {
        Some(home) => link::read_imports(&mut scripts, home, &engine),
        None => Vec::new(),
    };
    let is_wide = families::is_wide(source, ast);
    if matches!(surroundings.role, Role::Rules | Role::Bot) {
        let stand_in = families::stand_in_for_duel(is_wide);
        let mut script = Script::new(
            stand_in.clone(),
            Cow::Owned(syntax::parse(&engine, &stand_in).unwrap_or_default()),
        );
        script.aliases.insert("rules".into(), Some(0));
        scripts.push(script);
    }
    // The scope lists the newest first, and a later variable must hide an earlier one.
    let mut outer: Vec<_> = surroundings.variables.iter_raw().collect();
    outer.reverse();
    let names: Vec<Name> = outer.iter().map(|&(name, ..)| name.into()).collect();
    let kinds: Vec<_> = outer
        .iter()
        .map(|(.., value)| types::of_value(value))
        .collect();
    let functions: Vec<Name> = surroundings
        .functions
        .iter_functions()
        .map(|function| function.name.into())
        .collect();
    let tree = link::build(&scripts, head_start, &names, &functions);
    let types = infer(&tree, &kinds, surroundings.role == Role::ConsoleEntry);
    let facts = Facts {
        is_wide,
        ..Facts::new(tree, types, surroundings.role)
    };
    ask(&facts, problems)
}

fn silenced_lines(source: &Source) -> HashSet<usize> {
    let mut lines = HashSet::new();
    let silences = |text: &str| SILENCERS.iter().any(|words| text.contains(words));
    if silences(&source.text) {
        let mut last_code_line = 0;
        for word in syntax::words(&source.text) {
            let line = word.span.start.line;
            if word.kind != syntax::Kind::Comment {
                last_code_line = word.span.end.line;
            } else if silences(word.text) {
                lines.insert(if last_code_line == line {
                    line
                } else {
                    line + 1
                });
            }
        }
    }
    lines
}

pub fn findings(
    source: &Source,
    ast: &AST,
    head_start: Option<HeadStart>,
    surroundings: &Surroundings,
) -> Vec<(Weight, Problem)> {
    with_facts(
        source,
        ast,
        head_start,
        surroundings,
        |facts, import_problems| {
            let mut found = Findings::default();
            for family in families::ALL {
                family(facts, &mut found);
            }
            let files = &facts.tree.files;
            let silenced: Vec<_> = files
                .iter()
                .map(|file| silenced_lines(file.source))
                .collect();
            let mut lines_told = HashSet::new();
            found.0.retain(|finding| match finding.weight {
                Weight::Error => true,
                // The duel's stand-in has no name, and is not the user's.
                _ if files[finding.file].source.name.is_empty()
                    || silenced[finding.file].contains(&finding.place.line) =>
                {
                    false
                }
                Weight::Suspicion(_) => {
                    !lines_told.contains(&(finding.file, finding.place.line, finding.advice.page))
                }
                _ => lines_told.insert((finding.file, finding.place.line, finding.advice.page)),
            });
            found.0.sort_by_key(|finding| (finding.file, finding.place));
            let mut all: Vec<_> = import_problems
                .into_iter()
                .map(|problem| (Weight::Error, problem))
                .collect();
            for finding in &found.0 {
                if all
                    .iter()
                    .filter(|(weight, _)| *weight == finding.weight)
                    .count()
                    < MOST_FINDINGS
                {
                    all.push((finding.weight, finding.problem(&facts.tree)));
                }
            }
            all
        },
    )
}
