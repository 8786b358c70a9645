//! What every command starts from, and running scripts with nobody at the keys.

use crate::{
    base::{
        message::{Lang, Message},
        problem::Problem,
        source::Source,
    },
    course::{Marking, Task},
    gfx::Fonts,
    platform::{
        clock::{self, SimulatedClock},
        key_file::{self, Step},
        streams,
        threads::Threads,
    },
    script::{
        Ending, Environment, Job, OptionalRewrites, Output, Pace, Process, ProcessSetup, TestRun,
        packing,
    },
    storage::{Home, Preferences},
};
use std::{path::PathBuf, sync::Arc};

pub struct Invocation {
    pub home: Home,
    pub preferences: Preferences,
    pub lang: Lang,
    pub seed: Option<u64>,
    pub key_file: Option<PathBuf>,
}

impl Invocation {
    pub fn warn(&self, problem: &Problem) {
        streams::warn(&problem.report(self.lang));
    }

    pub fn say(&self, message: &Message) {
        streams::print(&format!("{}\n", message.get(self.lang)));
    }

    /// Reads the files that the script can use, so that no output replaces one of them.
    pub fn note_inputs(&self, script: &Source) {
        // What is wrong with the script is for the command itself to tell.
        let _ = packing::gather(script, &self.home, &[]);
    }

    pub fn fonts(&self) -> Arc<Fonts> {
        let (fonts, problems) = self.home.fonts();
        problems.iter().for_each(|problem| self.warn(problem));
        fonts
    }

    pub fn keys(&self) -> Result<Option<Vec<Step>>, Problem> {
        let read = |path: &PathBuf| {
            key_file::parse(
                &self
                    .home
                    .files
                    .read_source(path, &path.display().to_string())?,
            )
        };
        self.key_file.as_ref().map(read).transpose()
    }

    /// A process in simulated time.
    pub fn spawn(&self, fonts: &Arc<Fonts>) -> Result<Process, Problem> {
        let setup = ProcessSetup {
            rewrites: OptionalRewrites::with_loop_plans(self.preferences.loop_plans),
            home: self.home.clone(),
            fonts: fonts.clone(),
            seed: self.seed.unwrap_or(0),
            pace: Pace::Simulated,
            profile: None,
        };
        Process::spawn(setup, &Threads)
    }

    /// Calls `tick` in simulated time for as long as it says that there is more to come.
    pub fn simulate(
        &self,
        mut tick: impl FnMut(Environment) -> Result<bool, Problem>,
    ) -> Result<(), Problem> {
        let mut clock = SimulatedClock::new(clock::fixed_time()?);
        while tick(Environment {
            lang: self.lang,
            clock: clock.advance(),
            shutdown_at: None,
        })? {}
        Ok(())
    }

    pub fn mark(
        &self,
        task: &Task,
        answer: Source,
        lang: Lang,
        fonts: &Arc<Fonts>,
    ) -> Result<Marking, Problem> {
        let marking = Marking::start(task, answer, lang, self.spawn(fonts)?);
        self.mark_until(marking, lang, |_| false)
    }

    /// Runs a marking to its end, or until enough is known.
    pub fn mark_until(
        &self,
        mut marking: Marking,
        lang: Lang,
        is_enough: impl Fn(&Marking) -> bool,
    ) -> Result<Marking, Problem> {
        self.simulate(|environment| {
            let environment = Environment {
                lang,
                ..environment
            };
            Ok(marking.tick(environment) && !is_enough(&marking))
        })?;
        Ok(marking)
    }

    /// A test that waits for input, or goes over the budget, is stopped and fails.
    pub fn run_tests(
        &self,
        source: Source,
        budget: u64,
        mut on_output: impl FnMut(Output),
    ) -> Result<(), Problem> {
        let mut run = TestRun::start(self.spawn(&self.fonts())?, Job::Test(source), budget);
        self.simulate(|environment| {
            for output in run.tick(environment) {
                match output {
                    Output::Ended(Ending::Failed(problem), _) => return Err(problem),
                    other => on_output(other),
                }
            }
            Ok(run.is_running())
        })
    }
}
