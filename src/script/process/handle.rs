//! The app's side of a process.

use super::{
    launcher::{Coroutine, Launcher, Resumed},
    worker::{self, ProcessSetup},
};
use crate::{
    base::{
        SCREEN_HEIGHT, SCREEN_WIDTH, TICKS_PER_SECOND, input::Event, message::message,
        problem::Problem,
    },
    gfx::{Frame, spots::Spots},
    script::{
        devices::{
            input::MOST_WAITING,
            meter::{Halt, PROGRAM},
            protocol::{Ending, Environment, Job, Output, Pace, Report, Request, Status, Tick},
        },
        record::DebugCommand,
    },
};
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

/// A half-drawn picture is shown only once the script has been busy this long, so that games do not
/// flicker.
const TICKS_BEFORE_PARTIAL_FRAMES: u32 = 6;
/// A script that has polled for keys this long with none coming counts as waiting for the user.
const TICKS_OF_POLLING: u64 = 10 * TICKS_PER_SECOND as u64;

pub struct Process {
    pub status: Status,
    pub frame: Frame,
    pub spots: Spots,
    /// The work of the frame that the latest tick finished, if it finished one.
    pub frame_time: Option<Duration>,
    coroutine: Box<dyn Coroutine>,
    stop: Arc<AtomicBool>,
    pace: Pace,
    /// Gathers what the next tick will carry.
    next: Tick,
    awaits_report: bool,
    /// Its script machine has broken down, and takes no more jobs.
    pub is_gone: bool,
    /// For how many ticks in a row the script has been computing.
    pub busy_ticks: u32,
    /// The first and the latest tick of the present stretch of polling.
    polling: Option<(u64, u64)>,
}

impl Process {
    pub fn spawn(setup: ProcessSetup, launcher: &dyn Launcher) -> Result<Self, Problem> {
        let stop = Arc::new(AtomicBool::new(false));
        let stop_for_script = stop.clone();
        let pace = setup.pace;
        let panic_guard = launcher.panic_guard();
        let stopwatch = launcher.stopwatch();
        let body = Box::new(move |suspender| {
            worker::serve(setup, suspender, stop_for_script, panic_guard, stopwatch)
        });
        Ok(Self {
            status: Status::Idle,
            frame: Frame::new(SCREEN_WIDTH, SCREEN_HEIGHT),
            spots: Spots::default(),
            frame_time: None,
            coroutine: launcher.launch(body, PROGRAM.stack_bytes(), pace)?,
            stop,
            pace,
            next: Tick::default(),
            awaits_report: false,
            is_gone: false,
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

    /// Whether the script has yet to answer its latest tick.
    pub fn is_between_reports(&self) -> bool {
        self.awaits_report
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
    pub fn send_debug_command(&mut self, debug_command: DebugCommand) {
        self.next.debug_command = Some(debug_command);
        self.status = Status::Busy;
    }

    /// The last request must have been answered.
    pub fn ask(&mut self, request: Request) {
        self.next.request = Some(request);
    }

    fn has_news(&self) -> bool {
        self.next.job.is_some()
            || self.next.request.is_some()
            || self.next.debug_command.is_some()
            || (self.is_running() && self.stop.load(Ordering::Relaxed))
    }

    /// Whether nothing more will happen until the user does something.
    pub fn waits_for_user(&self) -> bool {
        !self.has_news()
            && match self.status {
                Status::Idle | Status::Paused => true,
                Status::Input(_) => self.next.events.is_empty() && !self.awaits_report,
                Status::Busy | Status::Sleeping { .. } => self
                    .polling
                    .is_some_and(|(first, latest)| latest - first >= TICKS_OF_POLLING),
            }
    }

    /// Lets the script run for one tick, and gives what it put out.
    pub fn tick(&mut self, environment: Environment) -> Vec<Output> {
        self.next.number += 1;
        self.frame_time = None;
        let has_work = match self.status {
            Status::Busy => true,
            Status::Sleeping { until } => self.next.number >= until,
            Status::Input(_) => !self.next.events.is_empty(),
            Status::Idle | Status::Paused => false,
        };
        let mut tick = None;
        if !self.awaits_report {
            if !has_work && !self.has_news() {
                return Vec::new();
            }
            self.next.environment = environment;
            let following = Tick {
                number: self.next.number,
                ..Tick::default()
            };
            tick = Some(std::mem::replace(&mut self.next, following));
            self.awaits_report = true;
        }
        match self.coroutine.resume(tick) {
            Resumed::Reported(report) => self.take(*report),
            Resumed::StillRunning => Vec::new(),
            gone @ (Resumed::Gone | Resumed::TooDeep) => {
                self.is_gone = true;
                self.status = Status::Idle;
                self.awaits_report = false;
                let why = match gone {
                    Resumed::TooDeep => Halt::Nesting.message(),
                    _ => message!(
                        "the script machine has broken down",
                        "betik makinesi bozuldu"
                    ),
                };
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
        // In mid-frame, not all of them are marked yet.
        if self.busy_ticks == 0 || self.busy_ticks >= TICKS_BEFORE_PARTIAL_FRAMES {
            self.spots = report.spots;
        }
        if report.is_frame_whole
            || self.busy_ticks >= TICKS_BEFORE_PARTIAL_FRAMES
            || self.pace == Pace::Simulated
        {
            self.frame = report.frame;
        }
        if report.has_polled {
            self.polling.get_or_insert((self.next.number, 0)).1 = self.next.number;
        }
        self.frame_time = report.frame_time;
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
