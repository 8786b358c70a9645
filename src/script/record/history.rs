//! The latest steps of a run.

use super::step::{DebugCommand, Piece, Step};
use std::{
    collections::VecDeque,
    fmt,
    ops::Range,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// The steps that can be gone back over. The first and the last stand beside them.
pub const MOST_STOPS: usize = 100_000;
/// With the steps that are no stops.
const MOST_STEPS: usize = 4 * MOST_STOPS;
/// Beyond this, new steps look at less of each value.
const ROOMY_BYTES: usize = 64 << 20;
/// As much as the pane of output can show.
const OUTPUT_BYTES: usize = 4000;

struct Kept {
    step: Step,
    /// What it added to the memory in use.
    bytes: usize,
    /// How many stops the run had made with it.
    stops_so_far: usize,
}

/// A step keeps its number when older ones are forgotten.
#[derive(Default)]
pub struct Record {
    steps: VecDeque<Kept>,
    first: usize,
    stops: usize,
    bytes: usize,
    /// The end of what the forgotten steps put out.
    earlier_output: String,
    /// The run was ended because it had taken as many steps as it might.
    pub is_cut_short: bool,
}

#[derive(Clone, Default)]
pub struct SharedRecord(Arc<Mutex<Record>>);

impl SharedRecord {
    pub fn open(&self) -> MutexGuard<'_, Record> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for SharedRecord {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("SharedRecord")
    }
}

fn text_of(step: &Step) -> String {
    let pieces = step.output.iter().flat_map(|pieces| pieces.iter());
    let words = pieces.map(|piece| match piece {
        Piece::Printed(words) => words.clone(),
        Piece::Typed(line) => format!("{line}\n"),
    });
    words.collect()
}

impl Record {
    pub fn push(&mut self, step: Step, bytes: usize) {
        self.stops += usize::from(step.is_stop);
        self.bytes += bytes;
        let stops_so_far =
            self.steps.back().map_or(0, |last| last.stops_so_far) + usize::from(step.is_stop);
        self.steps.push_back(Kept {
            step,
            bytes,
            stops_so_far,
        });
        while self.stops > MOST_STOPS + 2 || self.steps.len() > MOST_STEPS {
            self.forget_oldest();
        }
    }

    fn forget_oldest(&mut self) {
        let Some(Kept { step, bytes, .. }) = self.steps.pop_front() else {
            return;
        };
        self.first += 1;
        self.stops -= usize::from(step.is_stop);
        self.bytes -= bytes;
        if step.output.is_some() {
            let output = &mut self.earlier_output;
            *output += &text_of(&step);
            if output.len() > 2 * OUTPUT_BYTES {
                output.drain(..output.floor_char_boundary(output.len() - OUTPUT_BYTES));
            }
        }
    }

    pub fn forget_all(&mut self) {
        while !self.steps.is_empty() {
            self.forget_oldest();
        }
    }

    pub fn is_crowded(&self) -> bool {
        self.bytes > ROOMY_BYTES
    }

    /// Whether the next step may push the oldest out.
    pub fn is_full(&self) -> bool {
        self.stops >= MOST_STOPS || self.steps.len() + 2 >= MOST_STEPS
    }

    pub fn numbers(&self) -> Range<usize> {
        self.first..self.first + self.steps.len()
    }

    pub fn step(&self, number: usize) -> Option<&Step> {
        Some(&self.steps.get(number.checked_sub(self.first)?)?.step)
    }

    pub fn stops_after(&self, number: usize) -> usize {
        let both = self
            .steps
            .back()
            .zip(self.steps.get(number.wrapping_sub(self.first)));
        both.map_or(0, |(last, own)| last.stops_so_far - own.stops_so_far)
    }

    pub fn newest_mut(&mut self) -> Option<&mut Step> {
        Some(&mut self.steps.back_mut()?.step)
    }

    /// The first of these steps at which the command stops.
    pub fn stop_among(
        &self,
        mut numbers: impl Iterator<Item = usize>,
        command: &DebugCommand,
    ) -> Option<usize> {
        numbers.find(|&number| self.step(number).is_some_and(|step| command.stops_at(step)))
    }

    /// The end of what had been printed and typed by this step.
    pub fn output_until(&self, number: usize) -> String {
        let (mut pieces, mut bytes) = (Vec::new(), 0);
        let steps = (self.first..=number)
            .rev()
            .filter_map(|number| self.step(number));
        for step in steps.filter(|step| step.output.is_some()) {
            pieces.push(text_of(step));
            bytes += pieces.last().map_or(0, String::len);
            if bytes > OUTPUT_BYTES {
                break;
            }
        }
        pieces.extend((bytes <= OUTPUT_BYTES).then(|| self.earlier_output.clone()));
        pieces.into_iter().rev().collect()
    }
}
