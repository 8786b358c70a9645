//! A corpus is a file of scripts, each with what it must print, in every way of running that there is.

use super::handle::Process;
use crate::{
    base::{message::Lang, problem::Problem, source::Source},
    script::devices::protocol::{Ending, Environment, Job, Output, RunOptions},
    storage::Home,
};

/// A line `----` ends a first script, which the case's own can import as `other`.
fn split(case: &str) -> (&str, &str) {
    case.split_once("----\n").unwrap_or(("", case))
}

/// The process's home folder must have these, for the ways that import.
pub fn write_files(case: &str, home: &Home) -> Result<(), Problem> {
    let (other, own) = split(case);
    home.files
        .write(&home.path("scripts/other.rhai"), other.as_bytes())?;
    home.files
        .write(&home.path("scripts/case.rhai"), own.as_bytes())
}

/// The debugger records, and never stops.
fn debugger(walks_tree: bool) -> RunOptions {
    RunOptions {
        debugging: Some(Default::default()),
        walks_tree,
        ..RunOptions::default()
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Way {
    Run,
    Debugger,
    /// No program runs so, but the tests measure the other ways against it.
    #[cfg(test)]
    TreeWalker,
    Test,
    Import,
    ImportInDebugger,
    Console,
    ImportInConsole,
}

pub const WAYS: [Way; 7] = [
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
    let run =
        |name: &str, text: &str, options: RunOptions| Job::Run(Source::new(name, text), options);
    let line = |text: &str| Job::Line {
        text: text.into(),
        game: None,
    };
    let with_main = format!("{script}\nfn main() {{ work(); }}");
    let with_test = format!("{script}\nfn test_it() {{ work(); }}");
    let importing = "import \"case\" as imported; imported::work();";
    match way {
        Way::Run => vec![run("case.rhai", &with_main, RunOptions::default())],
        Way::Debugger => vec![run("case.rhai", &with_main, debugger(false))],
        #[cfg(test)]
        Way::TreeWalker => vec![run("case.rhai", &with_main, debugger(true))],
        Way::Test => vec![Job::Test(Source::new("case.rhai", &with_test))],
        Way::Import => vec![run("user.rhai", importing, RunOptions::default())],
        Way::ImportInDebugger => vec![run("user.rhai", importing, debugger(false))],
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

/// A line `====` starts a case: a script, a line `--->`, and its transcript.
pub fn cases(corpus: &str) -> impl Iterator<Item = (&str, String)> {
    let cases = corpus.split("====\n").skip(1);
    cases.map(|case| {
        let (script, transcript) = case.split_once("--->\n").unwrap_or((case, ""));
        (script, transcript.into())
    })
}

/// One script, run in one way.
pub struct CaseRun {
    process: Process,
    jobs: std::vec::IntoIter<Job>,
    /// What was printed, followed by the first error.
    pub transcript: String,
}

impl CaseRun {
    pub fn new(process: Process, script: &str, way: Way) -> Self {
        Self {
            process,
            jobs: jobs(way, split(script).1).into_iter(),
            transcript: String::new(),
        }
    }

    /// Whether there is more to come.
    pub fn tick(&mut self, environment: Environment) -> bool {
        if !self.process.is_running() {
            let Some(job) = self.jobs.next() else {
                return false;
            };
            self.process.start(job);
        }
        for output in self.process.tick(environment) {
            let failure = match output {
                Output::Text(text) => {
                    self.transcript += &text;
                    None
                }
                Output::Ended(Ending::Failed(problem), _) => Some(problem),
                Output::Tested(result) => result.failure,
                _ => None,
            };
            if let Some(problem) = failure {
                self.transcript += &format!("{}\n", describe(&problem));
                return false;
            }
        }
        true
    }
}
