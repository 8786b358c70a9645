//! Runs a file's tests, and stops one that waits for input or never ends.

use super::handle::Process;
use crate::{
    base::message::message,
    script::devices::{
        host::OPERATIONS_PER_SLICE,
        protocol::{Environment, Job, Output, Status, TestResult},
    },
};

use std::time::Duration;

/// For each test.
pub const TEST_BUDGET: u64 = 200_000_000;
/// A tick of waiting counts as this many operations, so that a test may wait for about an hour.
const WAITING_COST: u64 = 1000;

/// Rhai finds a text's letter by walking to it, in one operation that we cannot charge for. So a
/// loop over a huge text can crawl for hours within its budget. A slice crawls if it takes this
/// long, which is about a hundred times the usual.
const CRAWLING_SLICE: Duration = Duration::from_millis(300);
/// One slice counts for no more, since the whole machine may have stood still.
const LONGEST_SLICE: Duration = Duration::from_secs(1);
const LONGEST_CRAWL: Duration = Duration::from_secs(5);

pub struct TestRun {
    process: Process,
    budget: u64,
    /// By the test that is running.
    spent: u64,
    /// Only then is a crawl stopped, since a whole class waits for it.
    is_marking: bool,
    /// By all the tests, so that a later one which crawls too is stopped at once.
    crawled: Duration,
    is_stopped_for_crawling: bool,
}

impl TestRun {
    pub fn start(mut process: Process, job: Job, budget: u64) -> Self {
        let is_marking = matches!(job, Job::Mark(_));
        process.start(job);
        Self {
            is_marking,
            process,
            budget,
            spent: 0,
            crawled: Duration::ZERO,
            is_stopped_for_crawling: false,
        }
    }

    pub fn is_running(&self) -> bool {
        self.process.is_running()
    }

    pub fn tick(&mut self, environment: Environment) -> Vec<Output> {
        let start = (self.process.stopwatch)();
        let mut outputs = self.process.tick(environment);
        let took = (self.process.stopwatch)().saturating_sub(start);
        if self.is_marking && took > CRAWLING_SLICE {
            self.crawled += took.min(LONGEST_SLICE);
            self.is_stopped_for_crawling |= self.crawled > LONGEST_CRAWL;
        }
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
            if let Some(problem) = failure.as_mut().filter(|_| self.is_stopped_for_crawling) {
                problem.message = message!(
                    "it ran far too slowly; a loop over a very long text may never end",
                    "aşırı yavaş çalıştı; çok uzun bir metni işleyen bir döngü hiç bitmiyor olabilir"
                );
            }
            self.spent = 0;
            self.is_stopped_for_crawling = false;
        }
        if self.process.waits_for_user() || self.spent > budget || self.is_stopped_for_crawling {
            self.process.stop();
        }
        outputs
    }
}
