//! The sandbox's limits, and the meter that is read at every operation.

use super::memory;
use crate::base::message::{Message, message};
use std::{
    cell::Cell,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

const MEGABYTE: usize = 1 << 20;
/// A browser's own stack is small, and cannot be made larger.
const IS_PAGE: bool = cfg!(target_family = "wasm");
/// One operation that goes this far down the stack is copying a value nested thousands of levels
/// deep.
const DEEPEST_OPERATION: usize = if IS_PAGE { MEGABYTE / 8 } else { MEGABYTE };
/// Copying this many bytes counts as one operation.
const BYTES_PER_OPERATION: u64 = 512;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub megabytes: usize,
    pub calls: usize,
}

pub const PROGRAM: Limits = Limits {
    megabytes: 128,
    calls: 10_000,
};
/// For rules, mods and bots.
pub const HOOK: Limits = Limits {
    megabytes: 16,
    calls: if IS_PAGE { 100 } else { 500 },
};

/// For hooks in a replay, whose match has shown that they keep within the usual limits somewhere.
pub const REPLAYED_HOOK: Limits = Limits {
    megabytes: 3 * HOOK.megabytes,
    calls: HOOK.calls,
};

impl Limits {
    /// The stack that a front end must give. Freeing or copying the deepest value that fits the
    /// memory limit recurses. The stack is only reserved: pages that are never touched cost
    /// nothing.
    pub const fn stack_bytes(self) -> usize {
        if IS_PAGE {
            self.megabytes / 2 * MEGABYTE
        } else {
            self.megabytes * 8 * MEGABYTE
        }
    }
}

/// Why a script was ended from outside. No `try` can catch it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// Ctrl+C, or its screen was closed.
    Stopped,
    /// Esc at a prompt, or `halt()`.
    Left,
    Memory(usize),
    Nesting,
    TooLong(u64),
}

impl Halt {
    pub fn message(self) -> Message {
        match self {
            Self::Stopped | Self::Left => message!("stopped", "durduruldu"),
            Self::Memory(limit) => {
                message!(
                    "out of memory: the limit is {limit} MB",
                    "bellek doldu: sınır {limit} MB"
                )
            }
            Self::Nesting => {
                message!(
                    "values or calls are nested too deeply",
                    "değerler ya da çağrılar çok derin iç içe geçmiş"
                )
            }
            Self::TooLong(budget) => {
                message!(
                    "it took too long: the limit is {budget} operations",
                    "çok uzun sürdü: sınır {budget} işlem"
                )
            }
        }
    }
}

pub struct Meter {
    pub limits: Cell<Limits>,
    pub stop: Arc<AtomicBool>,
    budget: Cell<u64>,
    fuel: Cell<i64>,
    /// All the fuel that has been given, less what was still there at each refill.
    fuel_given: Cell<i64>,
    churn_ceiling: Cell<u64>,
    memory_ceiling: Cell<isize>,
    stack_floor: Cell<usize>,
    last_stack_position: Cell<usize>,
    /// Some of Rhai's functions swallow errors, so a halt is raised again until the script has
    /// ended.
    halt: Cell<Option<Halt>>,
}

pub enum Reading {
    Fine,
    OutOfFuel,
    Halted(Halt),
}

impl Meter {
    pub fn new(limits: Limits, stop: Arc<AtomicBool>) -> Self {
        let meter = Self {
            limits: Cell::new(limits),
            stop,
            budget: Cell::new(0),
            fuel: Cell::new(0),
            fuel_given: Cell::new(0),
            churn_ceiling: Cell::new(0),
            memory_ceiling: Cell::new(0),
            stack_floor: Cell::new(0),
            last_stack_position: Cell::new(0),
            halt: Cell::new(None),
        };
        meter.start_memory();
        meter.start(0);
        meter
    }

    /// Memory counts from what the thread holds now.
    pub fn start_memory(&self) {
        self.memory_ceiling
            .set(memory::live() + (self.limits.get().megabytes * MEGABYTE) as isize);
    }

    pub fn start(&self, operations: u64) {
        self.stack_floor
            .set(memory::stack_position().saturating_sub(self.limits.get().stack_bytes() / 4 * 3));
        self.last_stack_position.set(0);
        self.halt.set(None);
        self.budget.set(operations);
        self.refuel(operations);
    }

    pub fn budget(&self) -> u64 {
        self.budget.get()
    }

    pub fn refuel(&self, operations: u64) {
        let unused = self.fuel.replace(operations as i64);
        self.fuel_given.set(
            self.fuel_given
                .get()
                .wrapping_add(operations as i64 - unused),
        );
        let allowance = operations * BYTES_PER_OPERATION + 16 * MEGABYTE as u64;
        self.churn_ceiling
            .set(memory::counts(|counts| counts.churn.get()) + allowance);
    }

    /// All the operations so far.
    pub fn operations(&self) -> u64 {
        (self.fuel_given.get() - self.fuel.get()).max(0) as u64
    }

    /// Counts a native function's work as so many operations.
    #[inline]
    pub fn spend(&self, operations: usize) {
        self.fuel.set(self.fuel.get() - operations as i64);
    }

    /// Gives back operations that Rhai has counted for a helper of ours, and not for the script.
    #[inline]
    pub fn refund(&self, operations: usize) {
        self.fuel.set(self.fuel.get() + operations as i64);
    }

    /// The operations that were spent beyond the fuel.
    pub fn debt(&self) -> u64 {
        self.fuel.get().min(0).unsigned_abs()
    }

    pub fn bytes_left(&self) -> usize {
        (self.memory_ceiling.get() - memory::live()).max(0) as usize
    }

    pub fn is_half_full(&self) -> bool {
        self.bytes_left() < self.limits.get().megabytes * MEGABYTE / 2
    }

    /// Refuses a single request that would pass the memory limit at a stroke.
    pub fn afford(&self, bytes: usize) -> Result<(), Halt> {
        if bytes <= self.bytes_left() {
            Ok(())
        } else {
            Err(self.raise(Halt::Memory(self.limits.get().megabytes)))
        }
    }

    pub fn raise(&self, halt: Halt) -> Halt {
        self.halt.set(Some(halt));
        self.fuel.set(0);
        halt
    }

    /// Takes a halt back, and the order to stop.
    pub fn resume(&self) {
        self.halt.set(None);
        self.stop.store(false, Ordering::Relaxed);
        self.refuel(self.budget());
    }

    pub fn halt(&self) -> Option<Halt> {
        self.halt.get()
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    #[inline]
    pub fn read(&self) -> Reading {
        self.spend(1);
        let here = memory::stack_position();
        let base = self.last_stack_position.replace(here).min(here);
        let live = memory::live();
        let churn = memory::counts(|counts| counts.churn.get());
        let deepest = memory::counts(|counts| counts.deepest.replace(usize::MAX));
        let is_too_deep =
            base.saturating_sub(deepest) > DEEPEST_OPERATION || here < self.stack_floor.get();
        let is_too_big = live > self.memory_ceiling.get();
        let is_spent = self.fuel.get() < 0 || churn > self.churn_ceiling.get();
        if !(is_too_deep | is_too_big | is_spent | self.is_stopped()) {
            return Reading::Fine;
        }
        let halt = match self.halt() {
            Some(halt) => halt,
            None if self.is_stopped() => Halt::Stopped,
            None if is_too_big => Halt::Memory(self.limits.get().megabytes),
            None if is_too_deep => Halt::Nesting,
            None => return Reading::OutOfFuel,
        };
        Reading::Halted(self.raise(halt))
    }
}
