//! One corpus of scripts, run in every way that there is, with loop plans on and off.

use crate::{
    base::{message::Lang, problem::Problem, source::Source},
    script::{Ending, Job, Output, Process, tests::under_debugger},
    testing::{memory_home, new_process, run_job},
};
use std::path::Path;

#[derive(Clone, Copy, Debug)]
enum Way {
    Run,
    Debugger,
    Test,
    Import,
    ImportInDebugger,
    Console,
    ImportInConsole,
}

const WAYS: [Way; 7] = [
    Way::Run,
    Way::Debugger,
    Way::Test,
    Way::Import,
    Way::ImportInDebugger,
    Way::Console,
    Way::ImportInConsole,
];

/// The script's own top level runs, and then its `work`.
fn jobs(way: Way, script: &str) -> Vec<Job> {
    let run = |name: &str, text: &str, debug_command| Job::Run {
        source: Source::new(name, text),
        arguments: Vec::new(),
        debug_command,
    };
    let line = |text: &str| Job::Line {
        text: text.into(),
        game: None,
    };
    let with_main = format!("{script}\nfn main() {{ work(); }}");
    let with_test = format!("{script}\nfn test_it() {{ work(); }}");
    let importing = "import \"case\" as imported; imported::work();";
    match way {
        Way::Run => vec![run("case.rhai", &with_main, None)],
        Way::Debugger => vec![run("case.rhai", &with_main, under_debugger())],
        Way::Test => vec![Job::Test(Source::new("case.rhai", &with_test))],
        Way::Import => vec![run("user.rhai", importing, None)],
        Way::ImportInDebugger => vec![run("user.rhai", importing, under_debugger())],
        Way::Console => vec![line(script), line("work();")],
        Way::ImportInConsole => vec![
            line("import \"case\" as imported;"),
            line("imported::work();"),
        ],
    }
}

fn describe(problem: &Problem) -> String {
    let place = problem.place.unwrap_or_default();
    let message = problem.message.get(Lang::En);
    format!("{}:{}: {message}", place.line, place.column)
}

/// What was printed, followed by the first error.
fn transcript(process: &mut Process, jobs: Vec<Job>) -> String {
    let mut transcript = String::new();
    for job in jobs {
        for output in run_job(process, job, |_| {}) {
            let failure = match output {
                Output::Text(text) => {
                    transcript += &text;
                    None
                }
                Output::Ended(Ending::Failed(problem), _) => Some(problem),
                Output::Tested(result) => result.failure,
                _ => None,
            };
            if let Some(problem) = failure {
                return format!("{transcript}{}\n", describe(&problem));
            }
        }
    }
    transcript
}

/// A case is a script, a line `--->`, and its transcript. A line `====` ends it.
fn cases() -> impl Iterator<Item = (&'static str, &'static str)> {
    let corpus = include_str!("../../../tests/data/corpus.txt");
    corpus
        .split("====\n")
        .skip(1)
        .map(|case| case.split_once("--->\n").unwrap())
}

#[test]
fn every_way_to_run_a_script_gives_the_same_output_and_errors() {
    let mut differences = Vec::new();
    for (script, expected) in cases() {
        for way in WAYS {
            for loop_plans in [true, false] {
                let home = memory_home();
                let path = home.path("scripts").join(Path::new("case.rhai"));
                home.files.write(&path, script.as_bytes()).unwrap();
                let found = transcript(&mut new_process(&home, loop_plans), jobs(way, script));
                if found != expected {
                    differences.push(format!("{script}{way:?}, plans {loop_plans}:\n{found}"));
                }
            }
        }
    }
    assert!(cases().count() > 40);
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}
