//! The machine's handle on a script's thread.

use super::{
    Orders,
    inbox::MOST_WAITING,
    limits,
    link::{Ending, Job, Output, Pace, Report, Status, Surroundings, Tick},
    worker,
};
use crate::{
    base::{
        SCREEN_HEIGHT, SCREEN_WIDTH, TICKS_PER_SECOND, input::Event, message::message,
        problem::Problem,
    },
    gfx::{Fonts, Frame},
    storage::Home,
};
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    },
    time::Duration,
};

/// How long a tick waits for the script's answer in real time.
const PATIENCE: Duration = Duration::from_millis(10);
/// A half-drawn picture is shown only once the script has been busy this long, so that games do not
/// flicker.
const TICKS_BEFORE_PARTIAL_FRAMES: u32 = 6;
/// A script that has polled for keys this long with none coming counts as waiting for the user.
const TICKS_OF_POLLING: u64 = 10 * TICKS_PER_SECOND as u64;

#[derive(Clone)]
pub struct Setup {
    pub home: Home,
    pub fonts: Arc<Fonts>,
    pub seed: u64,
    pub pace: Pace,
}

pub struct Process {
    pub status: Status,
    pub frame: Frame,
    ticks: Sender<Tick>,
    reports: Receiver<Report>,
    stop: Arc<AtomicBool>,
    pace: Pace,
    /// Gathers what the next tick will carry.
    next: Tick,
    awaits_report: bool,
    /// For how many ticks in a row the script has been computing.
    pub busy_ticks: u32,
    /// The first and the latest tick of the present stretch of polling.
    polling: Option<(u64, u64)>,
}

impl Process {
    pub fn spawn(setup: Setup) -> Result<Self, Problem> {
        let (ticks, tick_receiver) = channel();
        let (report_sender, reports) = channel();
        let stop = Arc::new(AtomicBool::new(false));
        let pace = setup.pace;
        let flag = stop.clone();
        limits::PROGRAM
            .spawn(move || worker::serve(setup, tick_receiver, report_sender, flag))
            .map_err(|error| {
                message!(
                    "the system has no room for a script: {error}",
                    "sistemde betik için yer yok: {error}"
                )
            })?;
        let frame = Frame::new(SCREEN_WIDTH, SCREEN_HEIGHT);
        let next = Tick::default();
        Ok(Self {
            status: Status::Idle,
            frame,
            ticks,
            reports,
            stop,
            pace,
            next,
            awaits_report: false,
            busy_ticks: 0,
            polling: None,
        })
    }

    /// Starts at the next tick. The last job must have ended.
    pub fn start(&mut self, job: Job) {
        self.stop.store(false, Ordering::Relaxed);
        self.next.job = Some(job);
        self.status = Status::Busy;
        self.polling = None;
    }

    pub fn is_running(&self) -> bool {
        !matches!(self.status, Status::Idle)
    }

    pub fn stop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        self.next.events.clear();
    }

    pub fn send(&mut self, event: &Event) {
        if let (Event::MouseMove(_), Some(Event::MouseMove(_))) = (event, self.next.events.last()) {
            self.next.events.pop();
        }
        if self.next.events.len() < MOST_WAITING {
            self.next.events.push(event.clone());
        }
        self.polling = None;
    }

    /// Lets a paused script go on, or changes the breakpoints of a running one.
    pub fn order(&mut self, orders: Orders) {
        self.next.orders = Some(orders);
        self.status = Status::Busy;
    }

    fn has_news(&self) -> bool {
        self.next.job.is_some()
            || self.next.orders.is_some()
            || (self.is_running() && self.stop.load(Ordering::Relaxed))
    }

    /// Whether nothing more will happen until the user does something.
    pub fn waits_for_user(&self) -> bool {
        !self.has_news()
            && match self.status {
                Status::Idle | Status::Paused(_) => true,
                Status::Input(_) => self.next.events.is_empty() && !self.awaits_report,
                Status::Busy | Status::Sleeping { .. } => self
                    .polling
                    .is_some_and(|(first, latest)| latest - first >= TICKS_OF_POLLING),
            }
    }

    /// Lets the script run for one tick, and gives what it put out.
    pub fn tick(&mut self, surroundings: Surroundings) -> Vec<Output> {
        self.next.number += 1;
        let has_work = match self.status {
            Status::Busy => true,
            Status::Sleeping { until } => self.next.number >= until,
            Status::Input(_) => !self.next.events.is_empty(),
            Status::Idle | Status::Paused(_) => false,
        };
        if !self.awaits_report && (has_work || self.has_news()) {
            let following = Tick {
                number: self.next.number,
                ..Tick::default()
            };
            // If the thread is gone, the wait for its report finds that out.
            let _ = self.ticks.send(Tick {
                surroundings,
                ..std::mem::replace(&mut self.next, following)
            });
            self.awaits_report = true;
        }
        if !self.awaits_report {
            return Vec::new();
        }
        let answer = match self.pace {
            Pace::Simulated => self.reports.recv().map_err(RecvTimeoutError::from),
            Pace::RealTime => self.reports.recv_timeout(PATIENCE),
        };
        match answer {
            Ok(report) => self.take(report),
            Err(RecvTimeoutError::Timeout) => Vec::new(),
            Err(RecvTimeoutError::Disconnected) => {
                self.status = Status::Idle;
                self.awaits_report = false;
                let why = message!(
                    "the script machine has broken down",
                    "betik makinesi bozuldu"
                );
                vec![Output::Ended(Ending::Failed(why.into()), Vec::new())]
            }
        }
    }

    fn take(&mut self, mut report: Report) -> Vec<Output> {
        self.awaits_report = false;
        self.busy_ticks = if matches!(report.status, Status::Busy) {
            self.busy_ticks.saturating_add(1)
        } else {
            0
        };
        if self.busy_ticks == 0
            || self.busy_ticks >= TICKS_BEFORE_PARTIAL_FRAMES
            || self.pace == Pace::Simulated
        {
            self.frame = report.frame;
        }
        if report.has_polled {
            self.polling.get_or_insert((self.next.number, 0)).1 = self.next.number;
        }
        self.status = report.status;
        if let Some(Output::Ended(_, unread)) = report.outputs.last_mut() {
            unread.append(&mut self.next.events);
        }
        report.outputs
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
    }
}
