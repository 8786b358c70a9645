//! Translations against Bomba itself. Those that compile them need gcc, Free Pascal, Mono, Python
//! and Xvfb, which `.ci/run` installs: `cargo test --lib translations -- --ignored`.

mod compilers;
mod course;
mod generated;
mod graph;

use super::{memory_home, new_process};
use crate::{
    base::{input::Event, message::Lang, problem::Problem, source::Source},
    gfx::Frame,
    lang::translate::Target,
    script::{Ending, Environment, Job, OptionalRewrites, Output, RunOptions},
    ui::sharing::translating,
};
use compilers::Built;
use rayon::prelude::*;
use std::{fs, path::Path};

const LANGUAGES: [Target; 4] = [Target::C, Target::Pascal, Target::CSharp, Target::Python];

fn translated(script: &str, target: Target, lang: Lang) -> Result<String, Problem> {
    translating::translated(&Source::new("t.rhai", script), &memory_home(), target, lang)
}

/// What it prints and draws until it ends or wants more input. Like a pipe, it echoes nothing.
fn in_bomba(script: &str, input: &str, lang: Lang) -> Result<(String, Frame), Problem> {
    let mut process = new_process(&memory_home(), OptionalRewrites::All);
    process.start(Job::Run(
        Source::new("t.rhai", script),
        RunOptions::default(),
    ));
    let (mut lines, mut printed) = (input.lines(), String::new());
    while process.is_running() {
        for output in process.tick(Environment {
            lang,
            ..Environment::default()
        }) {
            match output {
                Output::Text(words) => printed += &words,
                Output::Ended(Ending::Failed(problem), _) => return Err(problem),
                _ => {}
            }
        }
        if process.is_running() && process.waits_for_user() {
            let Some(line) = lines.next() else { break };
            process.send(&Event::Line(line.into()));
        }
    }
    Ok((printed, process.frame.clone()))
}

/// Each translation must print exactly what Bomba does, for each input.
fn assert_same(script: &str, inputs: &[String], targets: &[Target], lang: Lang) {
    let run = |input: &String| {
        in_bomba(script, input, lang)
            .unwrap_or_else(|problem| panic!("{}\n{script}", problem.report(lang)))
            .0
    };
    let wanted: Vec<String> = inputs.iter().map(run).collect();
    for &target in targets {
        let code = translated(script, target, lang)
            .unwrap_or_else(|problem| panic!("{}\n{script}", problem.report(lang)));
        let built = Built::new(&code, target);
        for (input, wanted) in inputs.iter().zip(&wanted) {
            let printed = built.run(input);
            let difference = printed
                .lines()
                .zip(wanted.lines())
                .find(|(own, bombas)| own != bombas);
            assert!(
                printed == *wanted,
                "{target:?} differs: {difference:?}\ninput: {input}\n{script}\n{code}\n{printed}"
            );
        }
    }
}

fn scripts_in(folder: &str) -> Vec<(String, String)> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    let scripts = paths.filter(|path| path.extension().unwrap() == "rhai");
    scripts
        .map(|path| {
            (
                path.file_stem().unwrap().to_str().unwrap().into(),
                fs::read_to_string(path).unwrap(),
            )
        })
        .collect()
}

#[test]
#[ignore = "needs the compilers"]
fn the_hard_cases_mean_the_same() {
    let scripts = scripts_in("tests/translation/same");
    assert!(scripts.len() >= 10);
    scripts.par_iter().for_each(|(_, script)| {
        let note = |name: &str| script.lines().find_map(|line| line.strip_prefix(name));
        let input = note("// input: ").unwrap_or_default().replace('|', "\n") + "\n";
        let targets = LANGUAGES
            .into_iter()
            .filter(|target| note("// not in: ") != Some(target.word()));
        let lang = if script.contains("read_") {
            Lang::Tr
        } else {
            Lang::En
        };
        assert_same(script, &[input], &Vec::from_iter(targets), lang);
    });
}

#[test]
#[ignore = "needs the compilers"]
fn random_numbers_reach_both_ends_and_go_no_further() {
    let script = "let seen = array_of(9, false);
        let is_inside = true;
        for i in 0..2000 {
            seen[random(3)] = true;
            seen[random(5, 7)] = true;
            let fraction = random();
            let large = random(-5000000000, -4000000000);
            is_inside = is_inside && fraction >= 0 && fraction < 1 && large in -5000000000..=-4000000000 && random(0) == 0;
        }
        print(`${seen} ${is_inside}`);";
    assert_same(script, &[String::new()], &LANGUAGES, Lang::En);
}

/// Each case is a script, and then the line and the words of its refusal.
#[test]
fn what_would_not_mean_the_same_is_refused_and_its_other_way_is_not() {
    let cases = include_str!("../../../tests/translation/refused.txt");
    for case in cases.split("\n\n").filter(|case| !case.starts_with('#')) {
        let (script, rest) = case.split_once("\n=> ").unwrap();
        let (wanted, other_way) = rest.split_once('\n').unwrap();
        let (line, words) = wanted.split_once(": ").unwrap();
        let problem = translated(script, Target::C, Lang::En).expect_err(script);
        let report = problem.report(Lang::En);
        assert!(
            problem.hint.is_some() && report.contains(words),
            "{script}\n{report}"
        );
        assert_eq!(problem.place.unwrap().line.to_string(), line, "{report}");
        for target in LANGUAGES {
            translated(other_way, target, Lang::En)
                .unwrap_or_else(|problem| panic!("{}", problem.report(Lang::En)));
        }
    }
}

/// Whatever a script holds, it is translated or refused.
#[test]
fn no_script_makes_the_translator_panic() {
    let folders = [
        "scripts",
        "scripts/demos",
        "tests/mistakes",
        "tests/right",
        "tests/data/homework",
    ];
    let mut scripts = Vec::new();
    for folder in folders.map(|folder| Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)) {
        let paths = fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path());
        scripts.extend(paths.filter_map(|path| fs::read_to_string(path).ok()));
    }
    for corpus in [
        include_str!("../../../tests/data/corpus.txt"),
        include_str!("../../../tests/data/corpus-sharing.txt"),
    ] {
        scripts.extend(corpus.lines().map(String::from));
    }
    let is_taken = |script: &&String| {
        [Target::Pascal, Target::Steps].map(|target| translated(script, target, Lang::Tr).is_ok())
            [0]
    };
    assert!(scripts.par_iter().filter(is_taken).count() > 50);
}
