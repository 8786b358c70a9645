//! A run that is made for its trace table, with nobody at the keys.

use crate::{
    base::{
        TICKS_PER_SECOND,
        input::Event,
        message::{Message, message},
        source::Source,
    },
    script::{
        Debugging, Ending, Environment, Job, Output, Process, RunOptions, Status,
        record::{SharedRecord, Table},
    },
};

/// A program may also spend its time with no steps: asleep, or in a watch.
const MOST_TICKS: u32 = 3600 * TICKS_PER_SECOND;
const MOST_BUSY_TICKS: u32 = 3000;

pub struct Tracing {
    process: Process,
    record: SharedRecord,
    shown: Vec<String>,
    file: String,
    most_steps: usize,
    ticks: u32,
    pub ending: Option<Ending>,
    /// It was left before its end, and why.
    cut: Option<Message>,
}

impl Tracing {
    /// With `is_trial`, what the program writes to files is thrown away.
    pub fn start(
        mut process: Process,
        source: &Source,
        shown: &[String],
        most_steps: usize,
        is_trial: bool,
    ) -> Self {
        let mut debugging = Debugging {
            most_steps: Some(most_steps),
            ..Debugging::default()
        };
        debugging.command.watches = Table::watches_for(shown);
        let record = debugging.record.clone();
        let options = RunOptions {
            debugging: Some(debugging),
            is_trial,
            ..RunOptions::default()
        };
        process.start(Job::Run(source.clone(), options));
        Self {
            process,
            record,
            shown: shown.into(),
            file: source.name.clone(),
            most_steps,
            ticks: 0,
            ending: None,
            cut: None,
        }
    }

    /// Plays one tick. `next_line` gives what is typed. Tells whether there is more to come.
    pub fn advance(
        &mut self,
        environment: Environment,
        next_line: impl FnOnce() -> Option<String>,
    ) -> bool {
        self.ticks += 1;
        if self.cut.is_none() {
            if matches!(self.process.status, Status::Input(_)) {
                match next_line() {
                    Some(line) => self.process.send(&Event::Line(line)),
                    None => {
                        self.cut = Some(message!(
                            "the table ends where the program waits for more input",
                            "tablo, programın yeni girdi beklediği yerde bitiyor"
                        ))
                    }
                }
            } else if self.ticks > MOST_TICKS || self.process.busy_ticks > MOST_BUSY_TICKS {
                self.cut = Some(message!(
                    "the table ends here: the program takes too long",
                    "tablo burada bitiyor: program çok uzun sürüyor"
                ));
            }
        }
        if self.cut.is_some() {
            self.process.stop();
        }
        for output in self.process.tick(environment) {
            if let Output::Ended(ending, _) = output {
                self.ending = Some(ending);
            }
        }
        self.ending.is_none()
    }

    pub fn table(&self) -> Table {
        let record = self.record.open();
        Table::of(&record, record.numbers(), &self.shown, &self.file)
    }

    /// Why the table does not reach the program's end, if it does not.
    pub fn shortfall(&self) -> Option<Message> {
        let limit = self.most_steps;
        let at_limit = message!(
            "the table ends at its limit of {limit} steps, and the program had not ended",
            "tablo {limit} adım sınırında kesildi; program henüz bitmemişti"
        );
        self.record
            .open()
            .is_cut_short
            .then_some(at_limit)
            .or(self.cut.clone())
    }
}
