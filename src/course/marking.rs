//! Running a task's tests on an answer, and putting a failure into words.

use super::task::Task;
use crate::{
    base::{
        message::{Lang, Text},
        problem::Problem,
        source::Source,
        text,
    },
    script::{Ending, Environment, Job, Output, Process, TEST_BUDGET, TestResult, TestRun},
};

pub struct Marking {
    run: TestRun,
    pub results: Vec<TestResult>,
    /// What kept the task itself from running.
    pub fault: Option<Problem>,
}

impl Marking {
    pub fn start(task: &Task, answer: Source, lang: Lang, process: Process) -> Self {
        let job = Job::Mark(Box::new(task.exam(answer, lang)));
        Self {
            run: TestRun::start(process, job, TEST_BUDGET),
            results: Vec::new(),
            fault: None,
        }
    }

    /// Whether there is more to come.
    pub fn tick(&mut self, environment: Environment) -> bool {
        for output in self.run.tick(environment) {
            match output {
                Output::Tested(result) => self.results.push(result),
                Output::Ended(Ending::Failed(problem), _) => self.fault = Some(problem),
                _ => {}
            }
        }
        self.run.is_running()
    }

    pub fn passed(&self) -> usize {
        self.results
            .iter()
            .filter(|result| result.failure.is_none())
            .count()
    }

    pub fn first_failure(&self) -> Option<&TestResult> {
        self.results.iter().find(|result| result.failure.is_some())
    }
}

/// The answer's name is known, so its line is enough.
fn in_answer(problem: &Problem, lang: Lang) -> String {
    let is_imported = problem
        .file
        .as_ref()
        .is_some_and(|file| file.starts_with("scripts/"));
    let what = problem.message.get(lang);
    match problem
        .place
        .map(|place| place.line)
        .filter(|_| !is_imported)
    {
        Some(line) => lang.pick(
            format!("line {line}: {what}"),
            format!("{line}. satır: {what}"),
        ),
        None => problem.headline(lang),
    }
}

/// A failed test, as headings with their texts.
pub fn explanation(result: &TestResult, lang: Lang) -> Vec<(Text, String)> {
    const ERROR: Text = Text("Error", "Hata");
    const WANTED: Text = Text("Wanted", "Beklenen");
    let feedback = &result.feedback;
    let Some(failure) = &result.failure else {
        return Vec::new();
    };
    let with_hint = |problem: &Problem, words: String| {
        problem
            .hint
            .iter()
            .fold(words, |all, hint| format!("{all}\n{}", hint.get(lang)))
    };
    let cause = match (&feedback.wanted, &feedback.problem, &failure.excerpt) {
        (Some(wanted), ..) => (WANTED, wanted.get(lang).into()),
        (None, Some(problem), _) => (ERROR, with_hint(problem, in_answer(problem, lang))),
        // A plain assert has only its own line to tell what it wanted.
        (None, None, Some(line)) if line.contains("assert(") => {
            match failure.message.get(lang).split_once(": ") {
                Some((_, note)) => (WANTED, note.into()),
                None => (
                    WANTED,
                    line[line.find("assert(").unwrap_or(0)..]
                        .trim_end_matches([' ', ';', '}'])
                        .into(),
                ),
            }
        }
        (None, None, _) => (ERROR, failure.headline(lang)),
    };
    let came = feedback.came.as_deref().map(|came| match came.trim_end() {
        "" => lang.pick("(nothing)", "(hiçbir şey)"),
        came => came,
    });
    let came = came.filter(|_| {
        cause.0 == WANTED
            || feedback
                .came
                .as_ref()
                .is_some_and(|came| !came.trim().is_empty())
    });
    let mut parts: Vec<(Text, String)> = Vec::new();
    parts.extend(
        feedback
            .input
            .clone()
            .map(|input| (Text("Input", "Girdi"), input)),
    );
    parts.push(cause);
    parts.extend(came.map(|came| (Text("Got", "Gelen"), came.into())));
    parts
}

/// The same for a cell of a table.
pub fn one_line(result: &TestResult, lang: Lang) -> String {
    let part = |(heading, words): (Text, String)| {
        let words = text::shortened(&words, 200).replace('\n', " / ");
        format!("{}: {}", heading.get(lang), text::cell(&words))
    };
    let parts: Vec<String> = explanation(result, lang).into_iter().map(part).collect();
    format!("{}: {}", result.name, parts.join("; "))
}
