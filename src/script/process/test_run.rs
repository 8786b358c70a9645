//! Runs a file's tests, and stops one that waits for input or never ends.

use super::handle::Process;
use crate::{
    base::message::message,
    script::devices::{
        host::OPERATIONS_PER_SLICE,
        protocol::{Environment, Job, Output, Status, TestResult},
    },
};

/// For each test.
pub const TEST_BUDGET: u64 = 200_000_000;
/// A tick of waiting counts as this many operations, so that a test may wait for about an hour.
const WAITING_COST: u64 = 1000;

pub struct TestRun {
    process: Process,
    budget: u64,
    /// By the test that is running.
    spent: u64,
}

impl TestRun {
    pub fn start(mut process: Process, job: Job, budget: u64) -> Self {
        process.start(job);
        Self {
            process,
            budget,
            spent: 0,
        }
    }

    pub fn is_running(&self) -> bool {
        self.process.is_running()
    }

    pub fn tick(&mut self, environment: Environment) -> Vec<Output> {
        let mut outputs = self.process.tick(environment);
        self.spent += match self.process.status {
            _ if self.process.is_between_reports() => 0,
            Status::Busy => OPERATIONS_PER_SLICE,
            _ => WAITING_COST,
        };
        let budget = self.budget;
        for output in &mut outputs {
            let Output::Tested(TestResult { failure, .. }) = output else {
                continue;
            };
            if let Some(problem) = failure.as_mut().filter(|_| self.spent > budget) {
                problem.message = message!(
                    "the test did not end within {budget} operations",
                    "test {budget} işlem içinde bitmedi"
                );
            }
            self.spent = 0;
        }
        if self.process.waits_for_user() || self.spent > budget {
            self.process.stop();
        }
        outputs
    }
}
