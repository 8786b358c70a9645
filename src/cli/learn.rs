//! `bomba learn --list`, and `--verify`, with which a teacher tries a task.

use super::invocation::Invocation;
use crate::{
    base::{
        message::{Lang, Message, message},
        problem::Problem,
        source::Source,
        text,
    },
    course::{self, Marking, Part, Task},
    gfx::Fonts,
    lang::{self, questions::slips::Slip},
    platform::streams,
    script::{self, Errand, Exam, TestResult},
    ui::{running::sample::Rehearsal, sharing::charting},
};
use rayon::prelude::*;
use std::sync::Arc;

pub fn list(invocation: &Invocation) -> Result<(), Problem> {
    let (chapters, problems) = course::chapters(&invocation.home);
    problems.iter().for_each(|problem| invocation.warn(problem));
    for task in chapters.iter().flat_map(|chapter| &chapter.tasks) {
        streams::print(&format!(
            "{}\t{}\n",
            task.name(),
            task.title(invocation.lang)
        ));
    }
    Ok(())
}

/// What is to be said of a program: `Err` if it is not as it should be.
type Finding = Result<String, String>;

struct Trial<'a> {
    task: &'a Task,
    lang: Lang,
    fonts: &'a Arc<Fonts>,
    invocation: &'a Invocation,
}

impl Trial<'_> {
    fn warning(&self, program: &Source) -> Option<String> {
        script::check(program, &self.invocation.home)
            .first()
            .map(|problem| problem.headline(self.lang))
    }

    fn failure(&self, program: &Source) -> Result<Option<String>, Problem> {
        let marking = self
            .invocation
            .mark(self.task, program.clone(), self.lang, self.fonts)?;
        let failure = marking
            .first_failure()
            .map(|result| course::one_line(result, self.lang));
        marking.fault.map_or(Ok(failure), Err)
    }

    fn error_in_run(&self, program: &Source) -> Result<Option<String>, Problem> {
        let mut rehearsal = Rehearsal::start(self.invocation.spawn(self.fonts)?, program, &[]);
        self.invocation
            .simulate(|environment| Ok(rehearsal.advance(environment)))?;
        Ok(rehearsal
            .sample
            .problems
            .first()
            .map(|problem| problem.headline(self.lang)))
    }

    fn examine(&self, part: Part, program: &Source) -> Result<Finding, Problem> {
        let fault = match part {
            Part::Start | Part::Wrong => {
                let passes = || {
                    self.lang
                        .pick("it passes, and should not", "geçmemeliydi ama geçiyor")
                        .into()
                };
                return Ok(self.failure(program)?.ok_or_else(passes));
            }
            Part::Solution if !self.task.is_foretelling() => {
                self.failure(program)?.or_else(|| self.warning(program))
            }
            Part::Solution | Part::Other => self.failure(program)?,
            Part::Example => self
                .error_in_run(program)?
                .or_else(|| self.warning(program)),
            _ => charting::charts(program, None, self.lang)
                .err()
                .map(|problem| problem.headline(self.lang)),
        };
        Ok(fault.map_or(Ok(String::new()), Err))
    }

    /// What the slip changes, if it changes a result and still passes every test.
    fn survival(&self, solution: &Source, slip: &Slip) -> Result<Option<String>, Problem> {
        let Self {
            task,
            lang,
            fonts,
            invocation,
        } = *self;
        let changed = slip.change.applied_to(solution);
        let marking = Marking::start(task, changed.clone(), lang, invocation.spawn(fonts)?);
        let has_failed = |marking: &Marking| marking.first_failure().is_some();
        if has_failed(&invocation.mark_until(marking, lang, has_failed)?) {
            return Ok(None);
        }
        let exam = Exam {
            errand: Errand::Compare,
            ..task.exam(changed, lang)
        };
        let comparison = Marking::of(exam, invocation.spawn(fonts)?);
        let found = invocation.mark_until(comparison, lang, |one| one.difference.is_some())?;
        let (line, what) = (slip.change.span.start.line, slip.what.get(lang));
        let name = message!(
            "line {line}, {what}: it passes",
            "{line}. satır, {what}: yine de geçiyor"
        );
        Ok(found.difference.map(|feedback| {
            let result = TestResult {
                name: name.get(lang).into(),
                failure: Some(Problem::default()),
                feedback,
            };
            course::one_line(&result, lang)
        }))
    }

    /// A finding for each slip that the tests miss, or one that tells how many were tried.
    fn try_slips(&self) -> Result<Vec<(String, Finding)>, Problem> {
        // A bot or a weapon has many right answers, and a foretold output is no program.
        let has_one_result = self.task.plays.is_none() && !self.task.is_foretelling();
        let solution = self.task.program(Part::Solution, self.lang);
        let Some(solution) = solution.filter(|_| has_one_result) else {
            return Ok(Vec::new());
        };
        let slips = lang::parse(&solution).slips();
        let survivals = slips.par_iter().map(|slip| self.survival(&solution, slip));
        let survivals: Vec<Option<String>> = survivals.collect::<Result<_, _>>()?;
        let mut findings: Vec<Finding> = survivals.into_iter().flatten().map(Err).collect();
        if findings.is_empty() {
            let count = slips.len();
            let tried = message!("changes tried: {count}", "denenen değişiklik: {count}");
            findings.push(Ok(tried.get(self.lang).into()));
        }
        let name = format!("{}-changed", self.task.name());
        Ok(findings
            .into_iter()
            .map(|one| (name.clone(), one))
            .collect())
    }

    fn findings(&self) -> Result<Vec<(String, Finding)>, Problem> {
        let mut programs = Vec::new();
        for part in [
            Part::Start,
            Part::Solution,
            Part::Other,
            Part::Wrong,
            Part::Example,
            Part::Chart,
        ] {
            let mut codes = self.task.all(part, self.lang);
            if part == Part::Start && codes.is_empty() {
                codes.push("");
            }
            programs.extend(
                codes
                    .iter()
                    .map(|code| (part, self.task.program_of(part, code))),
            );
        }
        let examined = programs
            .par_iter()
            .map(|(part, program)| Ok((program.stem().into(), self.examine(*part, program)?)));
        let mut findings = examined.collect::<Result<Vec<(String, Finding)>, Problem>>()?;
        // The solutions in the two languages differ only in their words.
        if self.lang == self.invocation.lang {
            findings.extend(self.try_slips()?);
        }
        Ok(findings)
    }
}

/// Prints a line for each of the task's programs. With no task named, it tries the stock ones.
pub fn verify(asked: Option<&str>, invocation: &Invocation) -> Result<bool, Problem> {
    let tasks = match asked {
        Some(asked) => course::find_tasks(&invocation.home, asked)?,
        None => course::stock_tasks()?,
    };
    let fonts = &invocation.fonts();
    let mut faults = 0;
    for (task, lang) in tasks
        .iter()
        .flat_map(|task| [(task, Lang::En), (task, Lang::Tr)])
    {
        let trial = Trial {
            task,
            lang,
            fonts,
            invocation,
        };
        for (name, finding) in trial.findings()? {
            faults += usize::from(finding.is_err());
            let verdict: Message = match finding {
                Ok(_) => message!("ok", "tamam"),
                Err(_) => message!("FAULT", "KUSUR"),
            };
            let words = text::cell(&finding.unwrap_or_else(|fault| fault));
            let verdict = verdict.get(invocation.lang);
            streams::print(&format!("{verdict}\t{name}\t{}\t{words}\n", lang.code()));
        }
    }
    invocation.say(&message!("faults: {faults}", "kusur sayısı: {faults}"));
    Ok(faults == 0)
}
