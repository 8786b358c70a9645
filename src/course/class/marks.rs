//! What each answer scored, and the table of the class that follows from that.

use super::{
    pile::{Content, Handed},
    plan::{self, Job, Note, Plan},
    roster::Student,
};
use crate::{
    base::{
        message::{Lang, Message, Text, message},
        problem::Problem,
        source::Source,
        text,
    },
    course::{Marking, Task, Test, explanation},
};
use std::collections::BTreeMap;

/// A file whose name tells no task must score so much on one task, and on no other.
const CONVINCING_MARK: u32 = 50;
const LONGEST_EXPLANATION: usize = 1000;

#[derive(Clone)]
pub struct Failure {
    /// Headings with their texts: the input, what was wanted, what came.
    pub parts: Vec<(Text, String)>,
    /// The error that stopped the answer, without its place.
    pub error: Option<String>,
}

#[derive(Clone)]
pub struct Outcome {
    /// Out of 100.
    pub mark: u32,
    /// One for each of the task's tests.
    pub failures: Vec<Option<Failure>>,
}

impl Outcome {
    /// Fails only if the task itself does.
    pub fn of(task: &Task, marking: &Marking, lang: Lang) -> Result<Self, Problem> {
        let fault = marking.fault.as_ref();
        if let Some(fault) = fault.filter(|fault| {
            fault.file.as_ref() == Some(&task.source.name) && marking.results.is_empty()
        }) {
            return Err(fault.clone());
        }
        let failure = |index: usize| {
            let Some(result) = marking.results.get(index) else {
                let error = fault.map(|fault| fault.headline(lang)).unwrap_or_default();
                return Some(Failure {
                    parts: vec![(Text("Error", "Hata"), error.clone())],
                    error: Some(error),
                });
            };
            let shortened = |(heading, words): (Text, String)| {
                (heading, text::shortened(&words, LONGEST_EXPLANATION))
            };
            let problem = result
                .feedback
                .problem
                .as_ref()
                .filter(|_| result.feedback.wanted.is_none());
            result.failure.as_ref().map(|_| Failure {
                parts: explanation(result, lang)
                    .into_iter()
                    .map(shortened)
                    .collect(),
                error: problem.map(|problem| text::shortened(problem.message.get(lang), 200)),
            })
        };
        let failures: Vec<Option<Failure>> = (0..task.tests.len()).map(failure).collect();
        let all: u32 = task.tests.iter().map(|test| test.weight).sum();
        let passed = task
            .tests
            .iter()
            .zip(&failures)
            .filter(|(_, failure)| failure.is_none());
        let earned: u32 = passed.map(|(test, _)| test.weight).sum();
        let mark = match earned == all {
            true if all == 0 && failures.iter().any(Option::is_some) => 0,
            true => 100,
            // Only an answer that passes everything gets full marks.
            false => rounded(100 * u64::from(earned), all.into()).min(99),
        };
        Ok(Self { mark, failures })
    }

    pub fn failed<'a>(&'a self, task: &'a Task) -> impl Iterator<Item = (&'a Test, &'a Failure)> {
        let pairs = task.tests.iter().zip(&self.failures);
        pairs.filter_map(|(test, failure)| Some((test, failure.as_ref()?)))
    }
}

fn rounded(sum: u64, count: u64) -> u32 {
    ((2 * sum + count) / (2 * count).max(1)) as u32
}

#[derive(Clone)]
pub struct Marked {
    pub file: Handed,
    pub outcome: Outcome,
}

impl Marked {
    pub fn source(&self) -> Option<&Source> {
        match &self.file.content {
            Content::Script(source) => Some(source),
            _ => None,
        }
    }
}

pub struct Marks {
    pub tasks: Vec<Task>,
    pub students: Vec<Student>,
    /// For each student and each task, the answer that counts.
    pub answers: Vec<Vec<Option<Marked>>>,
    pub notes: Vec<Note>,
}

fn failing_solution(task: &Task, outcome: &Outcome) -> Option<Note> {
    let name = &outcome.failed(task).next()?.0.name;
    Some(Note {
        file: task.source.name.clone(),
        student: None,
        what: message!(
            "the task's own solution fails {name}, so these marks may be too low",
            "görevin kendi çözümü {name} testinden geçmiyor; notlar olması gerekenden düşük olabilir"
        ),
        for_student: None,
    })
}

impl Plan {
    pub fn outcome(&self, job: Job, marking: &Marking) -> Result<Outcome, Problem> {
        let (Job::Solution { task } | Job::Answer { task, .. }) = job;
        Outcome::of(&self.tasks[task], marking, self.lang)
    }
}

impl Marks {
    /// There is an outcome for each of the plan's jobs.
    pub fn new(plan: Plan, outcomes: Vec<Outcome>) -> Self {
        let Plan {
            tasks,
            students,
            files,
            jobs,
            mut notes,
            ..
        } = plan;
        let mut answers = vec![vec![None; tasks.len()]; students.len()];
        let marked = |file: usize, outcome: Outcome| {
            Some(Marked {
                file: files[file].clone(),
                outcome,
            })
        };
        let mut trials: BTreeMap<(usize, usize), Vec<(usize, Outcome)>> = BTreeMap::new();
        // With one task, one of a student's files must be its answer, however poor.
        let mut enough = vec![if tasks.len() == 1 { 0 } else { CONVINCING_MARK }; students.len()];
        for (job, outcome) in jobs.iter().zip(&outcomes) {
            if let Job::Answer { student, .. } = *job {
                enough[student] = enough[student].max(outcome.mark.min(CONVINCING_MARK));
            }
        }
        for (job, outcome) in jobs.into_iter().zip(outcomes) {
            match job {
                Job::Solution { task } => notes.extend(failing_solution(&tasks[task], &outcome)),
                Job::Answer {
                    task,
                    student,
                    file,
                    is_trial: false,
                } => answers[student][task] = marked(file, outcome),
                Job::Answer {
                    task,
                    student,
                    file,
                    ..
                } => {
                    let convincing = trials.entry((student, file)).or_default();
                    let is_convincing = outcome.mark >= enough[student];
                    convincing.extend(is_convincing.then_some((task, outcome)));
                }
            }
        }
        let mut placed: BTreeMap<(usize, usize), BTreeMap<usize, Outcome>> = BTreeMap::new();
        for ((student, file), convincing) in trials {
            match <[_; 1]>::try_from(convincing) {
                Ok([(task, outcome)]) => {
                    _ = placed
                        .entry((student, task))
                        .or_default()
                        .insert(file, outcome)
                }
                Err(_) => notes.push(Note::not_marked(
                    &files[file],
                    Some(student),
                    &plan::unknown_task(),
                )),
            }
        }
        for ((student, task), mut versions) in placed {
            let candidates = Vec::from_iter(versions.keys().copied());
            let newest = plan::newest(&files, &candidates, student, &mut notes);
            if let Some((file, outcome)) = newest.and_then(|file| versions.remove_entry(&file)) {
                let name = tasks[task].given_name();
                let what: Message = message!(
                    "its name tells no task; it counts for {name}, whose tests it fits",
                    "adından görevi anlaşılmıyor; testlerine en çok uyduğu için şu görevin yanıtı sayıldı: {name}"
                );
                notes.push(Note::of(&files[file], Some(student), what));
                answers[student][task] = marked(file, outcome);
            }
        }
        // What belongs to nobody matters most.
        notes.sort_by_key(|note| note.student);
        Self {
            tasks,
            students,
            answers,
            notes,
        }
    }

    /// A task that was not handed in counts as 0.
    pub fn mean(&self, student: usize) -> u32 {
        let marks = self.answers[student]
            .iter()
            .flatten()
            .map(|answer| u64::from(answer.outcome.mark));
        rounded(marks.sum(), self.tasks.len() as u64)
    }

    /// The students who have answered a task, each with the answer.
    pub fn answers_to(&self, task: usize) -> impl Iterator<Item = (&Student, &Marked)> {
        let rows = self.students.iter().zip(&self.answers);
        rows.filter_map(move |(student, answers)| Some((student, answers[task].as_ref()?)))
    }

    /// Of those who have answered it.
    pub fn mean_of_task(&self, task: usize) -> u32 {
        let marks = self
            .answers_to(task)
            .map(|(_, answer)| u64::from(answer.outcome.mark));
        rounded(marks.sum(), self.answers_to(task).count() as u64)
    }
}
