//! Spreads the work of hooks over ticks, a slice to each.
//!
//! A slice counts operations alone. Time and allocated bytes differ from run to run, and a headless
//! run must repeat to the tick.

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
const SMALL_SLICE: u64 = 5_000;
/// After a good second of small slices, a job gets a program's, so that nobody waits long for it.
const SMALL_SLICES: u32 = 70;

/// The operations of a job's next slice, when it has had so many.
fn slice_length(earlier: u32) -> u64 {
    if earlier < SMALL_SLICES {
        SMALL_SLICE
    } else {
        OPERATIONS_PER_SLICE
    }
}

pub struct Slicer {
    /// `None` once the app has gone.
    suspender: RefCell<Option<Box<dyn Suspender>>>,
    /// The meter's count of operations at which this slice ends.
    slice_end: Cell<u64>,
    /// Those that the job has had.
    slices: Cell<u32>,
}

impl Slicer {
    /// The first tick must have been received. Nothing is sliced before the first job.
    pub fn new(suspender: Box<dyn Suspender>) -> Self {
        Self {
            suspender: RefCell::new(Some(suspender)),
            slice_end: Cell::new(u64::MAX),
            slices: Cell::new(0),
        }
    }

    pub fn start_job(&self, meter: &Meter) {
        self.slices.set(0);
        self.start_slice(meter);
    }

    fn start_slice(&self, meter: &Meter) {
        let length = slice_length(self.slices.get());
        self.slice_end.set(meter.operations() + length);
        self.slices.set(self.slices.get().saturating_add(1));
    }

    /// Waits for the next tick, unless the slice has room for so many more operations. A hook's own
    /// budget is left as it is.
    #[inline]
    pub fn make_room(&self, operations: usize, meter: &Meter) -> Result<(), Halt> {
        if meter.operations() + operations as u64 <= self.slice_end.get() {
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
                spots: Default::default(),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_hurries_after_a_second() {
        assert_eq!([0, 69, 70].map(slice_length), [5_000, 5_000, 100_000]);
    }
}
