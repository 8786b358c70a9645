//! Finds mistakes without running anything. Each of the `families` reads the facts for its own.

mod families;
mod finding;

pub use finding::Evidence;

use super::{
    analysis::{Surroundings, analyse},
    explain::syntax_problem,
    tree::File,
};
use crate::base::{problem::Problem, source::Source};
use finding::{Findings, Weight};
use std::collections::HashSet;

/// Of each weight. More would bury the first ones, which are the ones to fix.
const MOST_FINDINGS: usize = 50;
/// A comment with one of these silences the warning on its line, or on the line below it.
const SILENCERS: [&str; 2] = ["no warning", "uyarı yok"];

/// Every error and warning, in the order of the files and their lines.
pub fn check(source: &Source, surroundings: &Surroundings) -> Vec<Problem> {
    if let Some(problem) = syntax_problem(source) {
        return vec![problem];
    }
    let found = findings(source, surroundings).into_iter();
    let certain = found.filter(|(weight, _)| !matches!(weight, Weight::Suspicion(_)));
    certain.map(|(_, problem)| problem).collect()
}

/// What to tell before a script runs, and what to watch for while it does.
#[derive(Default)]
pub struct Outlook {
    pub warnings: Vec<Problem>,
    pub suspicions: Vec<(Evidence, Problem)>,
}

/// For a script that parses. Errors are left to the run, which may never reach them.
pub fn before_run(source: &Source, surroundings: &Surroundings) -> Outlook {
    let mut outlook = Outlook::default();
    for (weight, problem) in findings(source, surroundings) {
        match weight {
            Weight::Warning => outlook.warnings.push(problem),
            Weight::Suspicion(evidence) => outlook.suspicions.push((evidence, problem)),
            Weight::Error | Weight::Forecast => {}
        }
    }
    outlook
}

fn silenced_lines(file: &File) -> HashSet<usize> {
    let comments = file.tokens.comments();
    comments
        .filter(|comment| SILENCERS.iter().any(|words| comment.text.contains(words)))
        .map(|comment| comment.place.line + usize::from(comment.starts_line))
        .collect()
}

fn findings(source: &Source, surroundings: &Surroundings) -> Vec<(Weight, Problem)> {
    let (facts, import_problems) = analyse(source, surroundings);
    let mut found = Findings::default();
    for family in families::ALL {
        family(&facts, &mut found);
    }
    let files = &facts.tree.files;
    let silenced: Vec<HashSet<usize>> = files.iter().map(silenced_lines).collect();
    let mut reported = HashSet::new();
    found.0.retain(|finding| {
        let key = (finding.file, finding.place.line, finding.advice.page);
        // The match's stand-in has no name, and is not the user's.
        let is_hidden = files[finding.file].source.name.is_empty()
            || silenced[finding.file].contains(&finding.place.line);
        match finding.weight {
            Weight::Error => true,
            _ if is_hidden => false,
            Weight::Suspicion(_) => !reported.contains(&key),
            Weight::Forecast | Weight::Warning => reported.insert(key),
        }
    });
    found.0.sort_by_key(|finding| (finding.file, finding.place));

    let errors = import_problems.into_iter();
    let mut all: Vec<_> = errors.map(|problem| (Weight::Error, problem)).collect();
    for finding in &found.0 {
        let alike = all.iter().filter(|(weight, _)| *weight == finding.weight);
        if alike.count() < MOST_FINDINGS {
            all.push((finding.weight, finding.problem(&facts.tree)));
        }
    }
    all
}
