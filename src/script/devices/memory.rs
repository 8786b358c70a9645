//! An allocator that counts, so that a runaway script can be stopped before it takes the computer
//! down.
//!
//! Rhai's own size limits make every `push` walk the whole array. Counting here costs a few
//! instructions. Implementing `GlobalAlloc` is what needs `unsafe`; the blocks themselves come from
//! the system's allocator.

use super::small_blocks::{Spares, rounded};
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
    static SPARES: Spares = const { Spares::new() };
}

/// While one exists, its thread reuses the small blocks that it frees.
pub struct Recycling(std::marker::PhantomData<*const ()>);

impl Recycling {
    pub fn start() -> Self {
        SPARES.with(Spares::open);
        Self(std::marker::PhantomData)
    }
}

impl Drop for Recycling {
    fn drop(&mut self) {
        SPARES.with(Spares::close);
    }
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

// SAFETY: every block is made and freed by `System` with the same rounded layout, which is at least
// as large and as aligned as the one asked for. Neither the counts nor the spares allocate.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count((layout.size() as isize).wrapping_add(BLOCK_OVERHEAD));
        let layout = rounded(layout);
        let spare = SPARES.with(|spares| spares.take(layout));
        spare.unwrap_or_else(|| unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count((layout.size() as isize).wrapping_add(BLOCK_OVERHEAD));
        unsafe { System.alloc_zeroed(rounded(layout)) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize) - BLOCK_OVERHEAD);
        let layout = rounded(layout);
        if !SPARES.with(|spares| unsafe { spares.keep(block, layout) }) {
            unsafe { System.dealloc(block, layout) }
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        count(new_size as isize - layout.size() as isize);
        let old = rounded(layout);
        let new = rounded(unsafe { Layout::from_size_align_unchecked(new_size, layout.align()) });
        if old == new {
            return block;
        }
        if old.align() == new.align() {
            return unsafe { System.realloc(block, old, new.size()) };
        }
        // It has grown out of the small sizes, or shrunk into them.
        let moved = unsafe { System.alloc(new) };
        if !moved.is_null() {
            unsafe { moved.copy_from_nonoverlapping(block, layout.size().min(new_size)) };
            unsafe { System.dealloc(block, old) };
        }
        moved
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_freed_block_is_used_again_and_growing_keeps_the_content() {
        let _recycling = Recycling::start();
        let before = live();
        let address = |size: usize| {
            std::hint::black_box(vec![1_u8; size])
                .as_slice()
                .as_ptr()
                .addr()
        };
        assert_eq!(address(40), address(33));
        let mut bytes = Vec::new();
        for count in 0..3000_usize {
            bytes.reserve_exact(1);
            bytes.push(count as u8);
        }
        while bytes.pop().is_some() {
            bytes.shrink_to_fit();
            assert!(
                bytes
                    .iter()
                    .enumerate()
                    .all(|(index, &byte)| byte == index as u8)
            );
        }
        assert_eq!(live(), before);
    }
}
