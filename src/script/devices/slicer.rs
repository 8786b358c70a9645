//! Spreads the work of hooks over ticks, a slice to each.

use super::{
    host::OPERATIONS_PER_SLICE,
    link::Suspender,
    memory,
    meter::{Halt, Meter},
    protocol::{Report, Status},
};
use crate::gfx::Frame;
use std::cell::{Cell, RefCell};

/// The operations of a slice that fits a frame even on a slow computer.
const SMALL_SLICE: u64 = 6_000;
/// After a second of those, a job gets a program's slices, so that nobody waits long for it.
const SMALL_SLICES: u32 = 60;
/// One operation may copy a whole map. This many bytes take about as long as an operation.
const BYTES_PER_OPERATION: u64 = 96;

pub struct Slicer {
    /// `None` once the app has gone.
    suspender: RefCell<Option<Box<dyn Suspender>>>,
    /// What `work_done` will give when this slice ends.
    slice_end: Cell<u64>,
    /// Those that the job has had.
    slices: Cell<u32>,
}

/// All the work so far, in operations.
#[inline]
fn work_done(meter: &Meter) -> u64 {
    let copied = memory::counts(|counts| counts.churn.get());
    meter.operations() + copied / BYTES_PER_OPERATION
}

impl Slicer {
    /// The first tick must have been received.
    pub fn new(suspender: Box<dyn Suspender>) -> Self {
        Self {
            suspender: RefCell::new(Some(suspender)),
            slice_end: Cell::new(0),
            slices: Cell::new(0),
        }
    }

    pub fn start_job(&self, meter: &Meter) {
        self.slices.set(0);
        self.start_slice(meter);
    }

    fn start_slice(&self, meter: &Meter) {
        let length = if self.slices.get() < SMALL_SLICES {
            SMALL_SLICE
        } else {
            OPERATIONS_PER_SLICE
        };
        self.slice_end.set(work_done(meter) + length);
        self.slices.set(self.slices.get().saturating_add(1));
    }

    /// Waits for the next tick, unless the slice has room for so many more operations. A hook's own
    /// budget is left as it is.
    #[inline]
    pub fn make_room(&self, operations: usize, meter: &Meter) -> Result<(), Halt> {
        if work_done(meter) + operations as u64 <= self.slice_end.get() {
            return Ok(());
        }
        if !self.wait_for_tick() {
            return Err(meter.raise(Halt::Stopped));
        }
        self.start_slice(meter);
        Ok(())
    }

    /// Answers the latest tick, and blocks until the next. False if the app is gone.
    pub fn wait_for_tick(&self) -> bool {
        let mut suspender = self.suspender.borrow_mut();
        let is_resumed = |suspender: &mut Box<dyn Suspender>| {
            suspender.report(Report {
                status: Status::Busy,
                frame: Frame::new(0, 0),
                is_frame_whole: false,
                outputs: Vec::new(),
                has_polled: false,
                frame_time: None,
            });
            suspender.wait_for_tick().is_some()
        };
        // What the app does meanwhile must not count against the hook's memory.
        suspender.take_if(|suspender| !memory::uncounted(|| is_resumed(suspender)));
        suspender.is_some()
    }
}
