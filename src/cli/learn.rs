//! `bomba learn --list`, and `--verify`, with which a teacher tries a task.

use super::invocation::Invocation;
use crate::{
    base::{
        message::{Lang, Message, message},
        problem::Problem,
        source::Source,
        text,
    },
    course::{self, Part, Task},
    gfx::Fonts,
    platform::streams,
    script,
    ui::{running::sample::Rehearsal, sharing::charting},
};
use std::sync::Arc;

pub fn list(invocation: &Invocation) -> Result<(), Problem> {
    for task in course::stock_tasks()? {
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
}

/// Prints a line for each of the task's programs. With no task named, it tries the stock ones.
pub fn verify(asked: Option<&str>, invocation: &Invocation) -> Result<bool, Problem> {
    let tasks = match asked {
        Some(asked) => vec![course::find_task(&invocation.home, asked)?],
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
        for part in [
            Part::Start,
            Part::Solution,
            Part::Other,
            Part::Wrong,
            Part::Example,
            Part::Chart,
        ] {
            let mut codes = task.all(part, lang);
            if part == Part::Start && codes.is_empty() {
                codes.push("");
            }
            for program in codes.iter().map(|code| task.program_of(part, code)) {
                let finding = trial.examine(part, &program)?;
                faults += usize::from(finding.is_err());
                let verdict: Message = match finding {
                    Ok(_) => message!("ok", "tamam"),
                    Err(_) => message!("FAULT", "KUSUR"),
                };
                let words = text::cell(&finding.unwrap_or_else(|fault| fault));
                streams::print(&format!(
                    "{}\t{}\t{}\t{words}\n",
                    verdict.get(invocation.lang),
                    program.stem(),
                    lang.code()
                ));
            }
        }
    }
    invocation.say(&message!("faults: {faults}", "kusur sayısı: {faults}"));
    Ok(faults == 0)
}
