//! Stands where the app would, for a program that is being marked: it types lines, skips waits, and
//! stops the program at its budget.

use super::result_page::{ResultPage, without_repeated_opening};
use crate::{
    base::{SCREEN_HEIGHT, SCREEN_WIDTH, input::Event},
    gfx::Frame,
    script::devices::{
        clock::Stopwatch,
        exam::{Cut, Transcript},
        host::OPERATIONS_PER_SLICE,
        link::Suspender,
        protocol::{Ending, Environment, Layout, Output, Report, Status, Tick},
    },
};
use std::{cell::RefCell, collections::VecDeque, rc::Rc, time::Duration};

/// Each wait counts as this many operations, so that no animation goes on for ever.
const WAIT_COST: u64 = 2000;
/// Rhai finds a text's letter by walking to it, in one operation that we cannot charge for. So a
/// loop over a huge text could crawl for hours within its budget. A slice crawls if it takes this
/// long, which is some hundred times the usual.
const CRAWLING_SLICE: Duration = Duration::from_millis(500);
/// Fewer may only mean that the whole machine stood still.
const MOST_CRAWLING_SLICES: u32 = 3;
/// What is printed beyond this is left out.
const MOST_PRINTED: usize = 1 << 20;

struct Session {
    lines: VecDeque<String>,
    operations_left: u64,
    stopwatch: Stopwatch,
    slice_start: Duration,
    crawling_slices: u32,
    environment: Environment,
    tick: u64,
    /// Of the latest report. `None` before the program starts.
    status: Option<Status>,
    has_polled: bool,
    printed: usize,
    replies: Vec<String>,
    /// One for each reply.
    pages: Vec<ResultPage>,
    is_prompting: bool,
    frame: Frame,
    cut: Option<Cut>,
}

/// Its copies share one session.
#[derive(Clone)]
pub struct Typist(Rc<RefCell<Session>>);

impl Typist {
    pub fn new(
        lines: &[String],
        budget: u64,
        environment: Environment,
        stopwatch: Stopwatch,
    ) -> Self {
        Self(Rc::new(RefCell::new(Session {
            lines: lines.iter().cloned().collect(),
            operations_left: budget,
            stopwatch,
            slice_start: stopwatch(),
            crawling_slices: 0,
            environment,
            tick: 0,
            status: None,
            has_polled: false,
            printed: 0,
            replies: vec![String::new()],
            pages: vec![ResultPage::default()],
            is_prompting: false,
            frame: Frame::new(SCREEN_WIDTH, SCREEN_HEIGHT),
            cut: None,
        })))
    }

    pub fn transcript(&self, ending: Ending, operations: u64) -> Transcript {
        let session = self.0.borrow();
        let pages = session.pages.iter().cloned();
        let mut results: Vec<String> = pages.map(ResultPage::text).collect();
        if let ([opening, .., last], Some(Cut::NoInput)) = (&mut results[..], session.cut) {
            *last = without_repeated_opening(last, opening);
        }
        Transcript {
            replies: session.replies.clone(),
            results,
            frame: session.frame.clone(),
            ending,
            cut: session.cut,
            operations,
        }
    }
}

impl Session {
    fn take_in(&mut self, output: Output) {
        let (Some(reply), Some(page)) = (self.replies.last_mut(), self.pages.last_mut()) else {
            return;
        };
        let is_in_line = !reply.is_empty() && !reply.ends_with('\n');
        match output {
            Output::Text(_) | Output::Layout(_) if self.printed >= MOST_PRINTED => {}
            Output::Text(text) => {
                self.printed += text.len();
                reply.push_str(&text);
                if !self.is_prompting {
                    page.write(&text);
                }
            }
            Output::Layout(Layout::Prompt) => {
                self.is_prompting = true;
                page.drop_written_prompt();
            }
            Output::Layout(Layout::Cursor(cell)) => {
                self.printed += 1;
                reply.extend(is_in_line.then_some(' '));
                page.go_to(cell);
            }
            Output::Layout(Layout::Cleared) => {
                reply.extend(is_in_line.then_some('\n'));
                page.turn();
            }
            Output::Layout(Layout::Lettering(words)) => {
                self.printed += words.len() + 1;
                page.turn();
                page.write(&(words + "\n"));
            }
            Output::Echo(_) => {
                // The entry ends the prompt's line, as it does on the screen.
                reply.extend(is_in_line.then_some('\n'));
                self.replies.push(String::new());
                self.pages.push(ResultPage::default());
                self.is_prompting = false;
            }
            // Nothing is shut down, and the program hears that it was agreed to.
            Output::Shutdown(at) => self.environment.shutdown_at = at,
            _ => {}
        }
    }

    fn next_events(&mut self) -> Result<Vec<Event>, Cut> {
        let start = std::mem::replace(&mut self.slice_start, (self.stopwatch)());
        self.crawling_slices += u32::from(self.slice_start.saturating_sub(start) > CRAWLING_SLICE);
        if self.crawling_slices > MOST_CRAWLING_SLICES {
            return Err(Cut::OverBudget);
        }
        let cost = if matches!(self.status, Some(Status::Busy)) {
            OPERATIONS_PER_SLICE
        } else {
            WAIT_COST
        };
        let is_asking = matches!(self.status, Some(Status::Input(_)));
        // A game that only waits for a key has done all that it was going to.
        let spent = if self.has_polled {
            Cut::NoInput
        } else {
            Cut::OverBudget
        };
        self.operations_left = self.operations_left.checked_sub(cost).ok_or(spent)?;
        match self.lines.pop_front_if(|_| is_asking || self.has_polled) {
            Some(line) => Ok(vec![Event::Line(line)]),
            None if is_asking => Err(Cut::NoInput),
            None => Ok(Vec::new()),
        }
    }
}

impl Suspender for Typist {
    fn report(&mut self, report: Report) {
        let session = &mut *self.0.borrow_mut();
        for output in report.outputs {
            session.take_in(output);
        }
        session.frame = report.frame;
        session.status = Some(report.status);
        session.has_polled = report.has_polled;
    }

    fn wait_for_tick(&mut self) -> Option<Tick> {
        let session = &mut *self.0.borrow_mut();
        session.tick = match session.status {
            Some(Status::Idle) => return None,
            Some(Status::Sleeping { until }) => until,
            _ => session.tick + 1,
        };
        let events = session.next_events();
        session.cut = events.as_ref().err().copied().or(session.cut);
        Some(Tick {
            number: session.tick,
            environment: session.environment,
            events: events.ok()?,
            ..Tick::default()
        })
    }

    fn poll_tick(&mut self) -> Option<Tick> {
        None
    }
}
