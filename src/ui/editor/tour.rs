//! Where in the steps of a run the user is, and the ways to move there.

use crate::{
    base::problem::Problem,
    script::record::{Scene, SharedRecord},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Into,
    Over,
    Out,
    ToBreakpoint,
}

/// The step that is shown.
pub struct Tour {
    pub record: SharedRecord,
    pub scene: Scene,
    /// Why the hook that it is of has failed.
    pub failure: Option<Problem>,
    /// How many stops lie after it.
    pub steps_back: usize,
}

impl Tour {
    pub fn at(record: SharedRecord, number: usize, failure: Option<Problem>) -> Option<Self> {
        Self::with_caller(record, number, 0, failure)
    }

    pub fn with_caller(
        record: SharedRecord,
        number: usize,
        caller: usize,
        failure: Option<Problem>,
    ) -> Option<Self> {
        let (scene, steps_back) = {
            let record = record.open();
            (record.scene(number, caller)?, record.stops_after(number))
        };
        Some(Self {
            record,
            scene,
            failure,
            steps_back,
        })
    }
}
