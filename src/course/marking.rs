//! Running a task's tests on an answer, and putting a failure into words.

use super::task::{Task, Test};
use crate::{
    base::{
        message::{Lang, Text},
        problem::Problem,
        source::Source,
        text,
    },
    lang::explain,
    script::{
        Ending, Environment, Exam, Feedback, Job, Output, Process, TEST_BUDGET, TestResult,
        TestRun, WantedPicture,
    },
};

#[derive(Default)]
pub struct Marking {
    /// `None` if there was nothing to run.
    run: Option<TestRun>,
    pub results: Vec<TestResult>,
    /// What kept the task itself from running.
    pub fault: Option<Problem>,
    /// What the errands other than marking have found.
    pub pictures: Vec<WantedPicture>,
    pub difference: Option<Feedback>,
}

impl Marking {
    pub fn start(task: &Task, answer: Source, lang: Lang, process: Process) -> Self {
        // A file that cannot run keeps no rule, however it is written.
        match explain::syntax_problem(&answer).filter(|_| !task.is_foretelling()) {
            Some(problem) => Self::refusing(task, &problem),
            None => Self::of(task.exam(answer, lang), process),
        }
    }

    pub fn of(exam: Exam, process: Process) -> Self {
        let job = Job::Mark(Box::new(exam));
        Self {
            run: Some(TestRun::start(process, job, TEST_BUDGET)),
            ..Self::default()
        }
    }

    /// Fails every test for this one cause.
    pub fn refusing(task: &Task, problem: &Problem) -> Self {
        let failed = |test: &Test| TestResult {
            name: test.name.clone(),
            failure: Some(problem.clone()),
            feedback: Feedback {
                problem: Some(problem.clone()),
                ..Feedback::default()
            },
        };
        Self {
            results: task.tests.iter().map(failed).collect(),
            ..Self::default()
        }
    }

    /// Whether there is more to come.
    pub fn tick(&mut self, environment: Environment) -> bool {
        let Some(run) = &mut self.run else {
            return false;
        };
        for output in run.tick(environment) {
            match output {
                Output::Tested(result) => self.results.push(result),
                Output::Ended(Ending::Failed(problem), _) => self.fault = Some(problem),
                Output::Kept(picture) => self.pictures.push(*picture),
                Output::Differs(feedback) => _ = self.difference.get_or_insert(*feedback),
                _ => {}
            }
        }
        run.is_running()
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
