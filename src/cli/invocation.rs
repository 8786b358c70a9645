//! What every command starts from, and running scripts with nobody at the keys.

use crate::{
    base::{
        message::{Lang, Message},
        problem::Problem,
        source::Source,
    },
    gfx::Fonts,
    platform::{
        clock::{self, SimulatedClock},
        streams,
        threads::Threads,
    },
    script::{Ending, Environment, Job, Output, Pace, Process, ProcessSetup},
    storage::{Home, Preferences},
};
use std::sync::Arc;

pub struct Invocation {
    pub home: Home,
    pub preferences: Preferences,
    pub lang: Lang,
    pub seed: Option<u64>,
}

impl Invocation {
    pub fn warn(&self, problem: &Problem) {
        streams::warn(&problem.report(self.lang));
    }

    pub fn say(&self, message: &Message) {
        streams::print(&format!("{}\n", message.get(self.lang)));
    }

    pub fn fonts(&self) -> Arc<Fonts> {
        let (fonts, problems) = self.home.fonts();
        problems.iter().for_each(|problem| self.warn(problem));
        fonts
    }

    /// Runs a job in simulated time, with nobody at the keys. `watch` sees each tick's outputs, and
    /// may stop it.
    pub fn run_unattended(
        &self,
        job: Job,
        mut watch: impl FnMut(&mut Process, Vec<Output>),
    ) -> Result<Process, Problem> {
        let setup = ProcessSetup {
            loop_plans: self.preferences.loop_plans,
            home: self.home.clone(),
            fonts: self.fonts(),
            seed: self.seed.unwrap_or(0),
            pace: Pace::Simulated,
            profile: None,
        };
        let mut process = Process::spawn(setup, &Threads)?;
        let mut clock = SimulatedClock::new(clock::fixed_time()?);
        process.start(job);
        while process.is_running() {
            let outputs = process.tick(Environment {
                lang: self.lang,
                clock: clock.advance(),
                shutdown_at: None,
            });
            watch(&mut process, outputs);
        }
        Ok(process)
    }

    /// A test that waits for input, or runs for more than `most_ticks`, is stopped and fails.
    pub fn run_tests(
        &self,
        source: &Source,
        most_ticks: Option<u32>,
        mut on_output: impl FnMut(Output),
    ) -> Result<(), Problem> {
        let mut failure = None;
        let mut ticks = 0;
        self.run_unattended(Job::Test(source.clone()), |process, outputs| {
            ticks += u32::from(most_ticks.is_some());
            for output in outputs {
                match output {
                    Output::Ended(Ending::Failed(problem), _) => failure = Some(problem),
                    Output::Tested(_) => {
                        ticks = 0;
                        on_output(output);
                    }
                    other => on_output(other),
                }
            }
            if process.waits_for_user() || most_ticks.is_some_and(|most| ticks > most) {
                process.stop();
            }
        })?;
        failure.map_or(Ok(()), Err)
    }
}
