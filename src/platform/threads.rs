//! Runs each script on a thread of its own, so that it can block.

use super::{panics, work_threads::WorkThreads};
use crate::{
    base::message::{Message, message},
    script::{
        Coroutine, HOOK_LIMITS, Launcher, Pace, PanicGuard, Recycling, Report, Resumed, ScriptBody,
        Stopwatch, Suspender, Tick, WorkQueue,
    },
};
use std::{
    io,
    sync::{
        LazyLock, Mutex,
        mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    },
    thread::{Builder, JoinHandle, sleep},
    time::{Duration, Instant},
};

/// How long a tick waits for the script's answer in real time.
const PATIENCE: Duration = Duration::from_millis(10);
/// How long the program's end waits for its scripts' threads.
const PATIENCE_AT_EXIT: Duration = Duration::from_millis(200);

/// The scripts' threads that may still be running.
static SCRIPT_THREADS: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());

/// Starts a thread whose stack has room for rules and bots.
pub fn spawn_for_hooks<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<JoinHandle<T>> {
    Builder::new()
        .stack_size(HOOK_LIMITS.stack_bytes())
        .spawn(|| {
            let _recycling = Recycling::start();
            work()
        })
}

/// Waits for a thread. Its panic goes on in this one.
pub fn join<T>(thread: JoinHandle<T>) -> T {
    thread
        .join()
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Lets the scripts' threads end before the program does. Under Wine, a thread that ends at the
/// same moment as its process can crash it.
pub fn wait_for_scripts() {
    let Ok(mut threads) = SCRIPT_THREADS.lock() else {
        return;
    };
    let deadline = Instant::now() + PATIENCE_AT_EXIT;
    for thread in threads.drain(..) {
        while !thread.is_finished() && Instant::now() < deadline {
            sleep(Duration::from_millis(1));
        }
        if thread.is_finished() {
            let _ = thread.join();
        }
    }
}

pub struct Threads;

struct AppEnd {
    ticks: Sender<Tick>,
    reports: Receiver<Report>,
    pace: Pace,
}

struct ScriptEnd {
    ticks: Receiver<Tick>,
    reports: Sender<Report>,
}

impl Launcher for Threads {
    fn launch(
        &self,
        body: ScriptBody,
        stack_bytes: usize,
        pace: Pace,
    ) -> Result<Box<dyn Coroutine>, Message> {
        let (tick_sender, ticks) = channel();
        let (report_sender, reports) = channel();
        let script_end = ScriptEnd {
            ticks,
            reports: report_sender,
        };
        let thread = Builder::new()
            .stack_size(stack_bytes)
            .spawn(move || body(Box::new(script_end)))
            .map_err(|error| {
                message!(
                    "the system has no room for a script: {error}",
                    "sistemde betik için yer yok: {error}"
                )
            })?;
        if let Ok(mut threads) = SCRIPT_THREADS.lock() {
            threads.retain(|thread| !thread.is_finished());
            threads.push(thread);
        }
        Ok(Box::new(AppEnd {
            ticks: tick_sender,
            reports,
            pace,
        }))
    }

    fn work_queue(&self) -> Box<dyn WorkQueue> {
        Box::new(WorkThreads::default())
    }

    fn panic_guard(&self) -> PanicGuard {
        panics::guard
    }

    fn stopwatch(&self) -> Stopwatch {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        || START.elapsed()
    }
}

impl Coroutine for AppEnd {
    fn resume(&mut self, tick: Option<Tick>) -> Resumed {
        if let Some(tick) = tick {
            // If the thread is gone, the wait for its report finds that out.
            let _ = self.ticks.send(tick);
        }
        let answer = match self.pace {
            Pace::Simulated => self.reports.recv().map_err(RecvTimeoutError::from),
            Pace::RealTime => self.reports.recv_timeout(PATIENCE),
        };
        match answer {
            Ok(report) => Resumed::Reported(Box::new(report)),
            Err(RecvTimeoutError::Timeout) => Resumed::StillRunning,
            Err(RecvTimeoutError::Disconnected) => Resumed::Gone,
        }
    }
}

impl Suspender for ScriptEnd {
    fn report(&mut self, report: Report) {
        // If the app is gone, the next wait for a tick finds that out.
        let _ = self.reports.send(report);
    }

    fn wait_for_tick(&mut self) -> Option<Tick> {
        self.ticks.recv().ok()
    }

    fn poll_tick(&mut self) -> Option<Tick> {
        self.ticks.try_recv().ok()
    }
}
