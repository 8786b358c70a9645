//! A script's end of its link to the app: ticks come in, and reports go out.

use super::{
    clock::{Stopwatch, WorkClock},
    memory,
    protocol::{Job, Output, Pace, Report, Request, Tick},
};
use crate::{
    script::record::{DebugCommand, Piece},
    sound::Sound,
};
use std::time::Duration;

/// Ticks stop while another screen covers the script. After this many slices with none, block
/// instead of spinning.
const MOST_SLICES_WITHOUT_TICK: u32 = 60;

/// How a script gives way to the app. Each front end provides it.
pub trait Suspender {
    /// `None` where a script's one stack is large enough.
    fn new_stack(&self) -> Option<NewStack> {
        None
    }
    /// Answers the latest tick.
    fn report(&mut self, report: Report);
    /// Suspends the script until it is resumed with a tick. `None` if it never will be.
    fn wait_for_tick(&mut self) -> Option<Tick>;
    /// The next tick, if it is due. A front end with one thread suspends here when time is up.
    fn poll_tick(&mut self) -> Option<Tick>;
}

/// Runs some of a script's work on a fresh stack, and waits for it.
pub type NewStack = fn(&mut dyn FnMut());

/// The default is a link to nowhere, which is what rules and bots have.
#[derive(Default)]
pub struct Link {
    suspender: Option<Box<dyn Suspender>>,
    pub new_stack: Option<NewStack>,
    is_real_time: bool,
    pub work_clock: WorkClock,
    owes_report: bool,
    slices_without_tick: u32,
    /// What the next report will carry.
    pub outputs: Vec<Output>,
    /// What ticks have brought, until it is taken.
    pub job: Option<Job>,
    pub debug_command: Option<DebugCommand>,
    pub request: Option<Request>,
    /// While steps are recorded, what has been printed and typed since the last one.
    pub transcript: Option<Vec<Piece>>,
}

impl Link {
    pub fn new(suspender: Box<dyn Suspender>, pace: Pace, stopwatch: Stopwatch) -> Self {
        Self {
            work_clock: WorkClock::new(stopwatch),
            new_stack: suspender.new_stack(),
            suspender: Some(suspender),
            is_real_time: pace == Pace::RealTime,
            ..Self::default()
        }
    }

    pub fn is_connected(&self) -> bool {
        self.suspender.is_some()
    }

    pub fn time_at_work(&self) -> Duration {
        self.work_clock.now()
    }

    pub fn owes_report(&self) -> bool {
        self.owes_report
    }

    pub fn send(&mut self, output: Output) {
        if let Some(pieces) = &mut self.transcript {
            match (pieces.last_mut(), &output) {
                (Some(Piece::Printed(so_far)), Output::Text(text)) => so_far.push_str(text),
                (_, Output::Text(text)) => pieces.push(Piece::Printed(text.clone())),
                (_, Output::Echo(line)) => pieces.push(Piece::Typed(line.clone())),
                _ => {}
            }
        }
        match (self.outputs.last_mut(), output) {
            (Some(Output::Text(so_far)), Output::Text(text)) => so_far.push_str(&text),
            // Voices that start together must reach the speaker together.
            (
                Some(Output::Sound(Sound::Channels(so_far))),
                Output::Sound(Sound::Channels(more)),
            ) => {
                so_far.retain(|(old, _)| more.iter().all(|(new, _)| old != new));
                so_far.extend(more);
            }
            (_, output) => self.outputs.push(output),
        }
    }

    /// `build` gets a copy of the outputs. The app frees the report, so it is not the script's
    /// memory.
    pub fn report(&mut self, build: impl FnOnce(Vec<Output>) -> Report) {
        let outputs = std::mem::take(&mut self.outputs);
        if let Some(suspender) = &mut self.suspender {
            memory::uncounted(|| suspender.report(build(outputs.clone())));
        }
        self.owes_report = false;
    }

    /// Counts a slice of computing. Tells whether the script may go on without waiting for a tick.
    pub fn may_run_on(&mut self) -> bool {
        self.slices_without_tick += 1;
        self.is_real_time && self.slices_without_tick <= MOST_SLICES_WITHOUT_TICK
    }

    pub fn wait_for_tick(&mut self) -> Option<Tick> {
        self.receive(|suspender| suspender.wait_for_tick())
    }

    pub fn poll_tick(&mut self) -> Option<Tick> {
        self.receive(|suspender| suspender.poll_tick())
    }

    fn receive(&mut self, get: impl FnOnce(&mut dyn Suspender) -> Option<Tick>) -> Option<Tick> {
        let suspender = self.suspender.as_deref_mut()?;
        // The app made this tick. The script keeps a copy, which counts as its own memory.
        let sent = self
            .work_clock
            .pausing(|| memory::uncounted(|| get(suspender)))?;
        let mut tick = sent.clone();
        memory::uncounted(|| drop(sent));
        self.owes_report = true;
        self.slices_without_tick = 0;
        self.job = tick.job.take().or(self.job.take());
        self.debug_command = tick.debug_command.take().or(self.debug_command.take());
        self.request = tick.request.take().or(self.request.take());
        Some(tick)
    }
}
