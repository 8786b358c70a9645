//! What the self-test tries. Each check gives one line, which must be the same on every machine.

use crate::{
    artillery::{self, Interpreter, Playback},
    base::{message::Lang, problem::Problem, source::Source, text},
    course::{self, Marking, Part, Task},
    gfx::Frame,
    lang,
    script::{
        Ending, Environment, Job, Output, Process, TEST_BUDGET, TestRun,
        corpus::{self, CaseRun, Way},
        manual,
    },
    storage::{Home, Replay, Stored, files, memory_home, scripts::stock},
    ui::{Context, running::sample::Rehearsal},
};
use std::{path::PathBuf, rc::Rc};

/// Corpus files in this folder of the home folder join in.
const CORPUS_FOLDER: &str = "selftest";
const LANGS: [Lang; 2] = [Lang::En, Lang::Tr];

pub enum Subject {
    Tests(Source),
    /// With whether the task must pass it.
    Answer(Rc<Task>, Source, bool),
    Example(&'static str),
    /// The script, its transcript, and the way to run it.
    Case(Rc<(String, String)>, Way),
    Replay(PathBuf),
}

pub struct Check {
    pub name: String,
    pub lang: Lang,
    pub subject: Subject,
}

/// Whether it is as it should be, and what came of it.
pub type Outcome = (bool, String);

/// Takes one step, and gives the outcome after the last.
pub type Steps = Box<dyn FnMut(Environment, &Context) -> Option<Outcome>>;

fn in_both_languages(name: String, subject: impl Fn(Lang) -> Subject) -> [Check; 2] {
    LANGS.map(|lang| Check {
        name: name.clone(),
        lang,
        subject: subject(lang),
    })
}

fn answers(task: Task) -> Vec<Check> {
    let task = Rc::new(task);
    let mut checks = Vec::new();
    for lang in LANGS {
        for part in [Part::Solution, Part::Other, Part::Wrong] {
            for code in task.all(part, lang) {
                let answer = task.program_of(part, code);
                checks.push(Check {
                    name: format!("task {}", answer.stem()),
                    lang,
                    subject: Subject::Answer(task.clone(), answer, part != Part::Wrong),
                });
            }
        }
    }
    checks
}

/// All the stock content, and the home folder's corpus files and replays.
pub fn all(home: &Home) -> Result<Vec<Check>, Problem> {
    let mut checks = Vec::new();
    let mut add = |name: String, subject: Subject| {
        checks.push(Check {
            name,
            lang: Lang::En,
            subject,
        })
    };
    for example in manual::examples() {
        add(
            format!("example {}", text::shortened(example, 40)),
            Subject::Example(example),
        );
    }
    for path in home.files.list(&home.path(CORPUS_FOLDER), "txt") {
        let corpus = home.files.read_source(&path, "")?;
        for ((script, transcript), number) in corpus::cases(&corpus.text).zip(1..) {
            let case = Rc::new((script.into(), transcript));
            for way in corpus::WAYS {
                add(
                    format!("{} {number} {way:?}", files::stem(&path)),
                    Subject::Case(case.clone(), way),
                );
            }
        }
    }
    for path in home.files.list(&home.path(Replay::FOLDER), "ron") {
        let name = format!("replay {}", files::stem(&path));
        checks.extend(in_both_languages(name, |_| Subject::Replay(path.clone())));
    }
    let has_tests = |source: &Source| {
        source.name.ends_with(".rhai") && lang::parse(source).tests().next().is_some()
    };
    for source in stock::files_to_copy().filter(has_tests) {
        let name = format!("tests {}", source.name);
        checks.extend(in_both_languages(name, |_| Subject::Tests(source.clone())));
    }
    checks.extend(course::stock_tasks()?.into_iter().flat_map(answers));
    Ok(checks)
}

/// A short stand-in for all that a run printed and drew.
fn fingerprint(printed: &str, frame: Option<&Frame>) -> String {
    let pixels = frame
        .into_iter()
        .flat_map(|frame| frame.surface.pixels.iter().copied());
    format!("{:016x}", text::fingerprint(printed.bytes().chain(pixels)))
}

fn tests(process: Process, source: Source) -> Steps {
    let mut run = TestRun::start(process, Job::Test(source), TEST_BUDGET);
    let (mut printed, mut passed, mut failure) = (String::new(), 0, None);
    Box::new(move |environment, _| {
        for output in run.tick(environment) {
            match output {
                Output::Text(words) => printed += &words,
                Output::Tested(result) if result.failure.is_none() => passed += 1,
                Output::Tested(result) => failure = failure.take().or(result.failure),
                Output::Ended(Ending::Failed(problem), _) => failure = Some(problem),
                _ => {}
            }
        }
        (!run.is_running()).then(|| match &failure {
            Some(problem) => (false, problem.headline(environment.lang)),
            None => (true, format!("{passed} {}", fingerprint(&printed, None))),
        })
    })
}

fn answer(mut marking: Marking, must_pass: bool) -> Steps {
    Box::new(move |environment, _| {
        (!marking.tick(environment)).then(|| {
            let failure = marking
                .first_failure()
                .map(|result| course::one_line(result, environment.lang));
            let fault = marking
                .fault
                .as_ref()
                .map(|fault| fault.headline(environment.lang));
            let is_right = fault.is_none() && failure.is_none() == must_pass;
            let words = fault.or(failure).unwrap_or_default();
            (
                is_right,
                format!("{}/{} {words}", marking.passed(), marking.results.len()),
            )
        })
    })
}

fn example(process: Process, example: &str) -> Steps {
    let mut rehearsal = Rehearsal::start(process, &Source::new("example.rhai", example), &[]);
    Box::new(move |environment, _| {
        (!rehearsal.advance(environment)).then(|| {
            let sample = &rehearsal.sample;
            match sample.problems.iter().find(|problem| !problem.is_warning) {
                Some(problem) => (false, problem.headline(environment.lang)),
                None => (true, fingerprint(&sample.text(), sample.frame.as_ref())),
            }
        })
    })
}

fn replay(mut playback: Playback) -> Steps {
    Box::new(move |environment, cx| {
        artillery::in_language(environment.lang, &*cx.sandbox, || {
            playback.step(&*cx.sandbox)
        });
        playback.take_events();
        Interpreter::take_printed(&*cx.sandbox);
        match &playback.parting {
            Some(why) => Some((false, why.get(environment.lang).into())),
            None => playback
                .is_finished()
                .then(|| (true, format!("{:016x}", playback.state().checksum()))),
        }
    })
}

impl Check {
    /// Scripts run in a home folder of their own, so the user's files neither count nor change.
    pub fn start(&self, cx: &Context) -> Result<Steps, Problem> {
        let home = memory_home();
        let process = || cx.spawn_apart(&home);
        Ok(match &self.subject {
            Subject::Tests(source) => tests(process()?, source.clone()),
            Subject::Answer(task, program, must_pass) => answer(
                Marking::start(task, program.clone(), self.lang, process()?),
                *must_pass,
            ),
            Subject::Example(words) => example(process()?, words),
            Subject::Case(case, way) => {
                let case = case.clone();
                corpus::write_files(&case.0, &home)?;
                let mut run = CaseRun::new(process()?, &case.0, *way);
                Box::new(move |environment, _| {
                    (!run.tick(environment))
                        .then(|| (run.transcript == case.1, run.transcript.clone()))
                })
            }
            Subject::Replay(path) => {
                let record = Replay::read(&cx.home.files, path)?.record;
                let start = || Playback::new(record, &*cx.sandbox);
                replay(artillery::in_language(self.lang, &*cx.sandbox, start)?)
            }
        })
    }
}
