//! An allocator that counts, so that a runaway script can be stopped before it takes the computer
//! down.
//!
//! Rhai's own size limits make every `push` walk the whole array. Counting here costs a few
//! instructions. Implementing `GlobalAlloc` is what needs `unsafe`; every call goes unchanged to
//! the system's allocator.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

/// What the system's allocator spends on each block, roughly. Counting it also bounds how deep
/// values can nest.
const BLOCK_OVERHEAD: isize = 32;

/// The counts of one thread.
#[derive(Clone)]
pub struct Counts {
    /// Bytes in use.
    pub live: Cell<isize>,
    /// Bytes ever asked for, which stands for the work of copying.
    pub churn: Cell<u64>,
    /// The deepest point of the stack at which a block was asked for. Stacks grow downwards.
    pub deepest: Cell<usize>,
}

thread_local! {
    static COUNTS: Counts = const {
        Counts {
            live: Cell::new(0),
            churn: Cell::new(0),
            deepest: Cell::new(usize::MAX),
        }
    };
}

#[inline]
pub fn counts<T>(read: impl FnOnce(&Counts) -> T) -> T {
    COUNTS.with(read)
}

pub fn live() -> isize {
    counts(|counts| counts.live.get())
}

#[inline(always)]
pub fn stack_position() -> usize {
    let marker = 0_u8;
    &raw const marker as usize
}

/// Leaves `work` out of the counts. It is for blocks that pass between the script and the app, and
/// for the time that a script is suspended, when the app may be using the same thread.
pub fn uncounted<T>(work: impl FnOnce() -> T) -> T {
    let before = counts(Counts::clone);
    let result = work();
    counts(|counts| {
        counts.live.set(before.live.get());
        counts.churn.set(before.churn.get());
        counts.deepest.set(before.deepest.get());
    });
    result
}

#[inline]
fn count(change: isize) {
    counts(|counts| {
        counts.live.set(counts.live.get().wrapping_add(change));
        if change > 0 {
            counts
                .churn
                .set(counts.churn.get().wrapping_add(change as u64));
            counts
                .deepest
                .set(counts.deepest.get().min(stack_position()));
        }
    });
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: each method hands its arguments to `System` and returns its answer. The counts need no
// allocation.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count((layout.size() as isize).wrapping_add(BLOCK_OVERHEAD));
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count((layout.size() as isize).wrapping_add(BLOCK_OVERHEAD));
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize) - BLOCK_OVERHEAD);
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        count(new_size as isize - layout.size() as isize);
        unsafe { System.realloc(block, layout, new_size) }
    }
}
