//! What a front end provides so that scripts can block: a way to resume one until it waits.
//!
//! On the desktop each script has a thread. A suspended stack on the app's own thread does as well.

use super::work_queue::{AtOnce, WorkQueue};
use crate::{
    base::message::Message,
    script::{
        devices::{
            clock::Stopwatch,
            link::Suspender,
            protocol::{Pace, Report, Tick},
        },
        runtime::PanicGuard,
    },
};

/// A script's whole life. It returns once its suspender gives no more ticks.
pub type ScriptBody = Box<dyn FnOnce(Box<dyn Suspender>) + Send>;

pub trait Launcher {
    /// Prepares to run `body` on a stack of the given size.
    fn launch(
        &self,
        body: ScriptBody,
        stack_bytes: usize,
        pace: Pace,
    ) -> Result<Box<dyn Coroutine>, Message>;

    fn work_queue(&self) -> Box<dyn WorkQueue> {
        Box::new(AtOnce)
    }

    fn panic_guard(&self) -> PanicGuard;

    fn stopwatch(&self) -> Stopwatch;
}

pub trait Coroutine {
    /// Lets the script run until it answers its tick. With `None`, it goes on with the last one.
    fn resume(&mut self, tick: Option<Tick>) -> Resumed;
}

pub enum Resumed {
    Reported(Box<Report>),
    /// Only in real time, where the app does not wait long.
    StillRunning,
    /// The script's body has ended without an answer.
    Gone,
    /// It has run out of a stack that the front end cannot enlarge.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    TooDeep,
}
