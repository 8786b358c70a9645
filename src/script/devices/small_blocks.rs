//! Keeps the small blocks that a thread frees, and hands them out again.
//!
//! Rhai makes and frees a few small blocks for nearly every step, and the system's allocator is
//! slow at that, on Windows above all. Every block still comes from the system's allocator and can
//! go back to it, so any thread may free any block.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
    ptr::null_mut,
};

/// Sizes are rounded up to a multiple of this, and blocks are aligned to it.
const STEP: usize = 16;
const LARGEST: usize = 1024;
const CLASSES: usize = LARGEST / STEP + 1;
/// What a thread keeps at most.
const ROOM: usize = 1 << 20;

pub struct Spares {
    /// For each size, a list of free blocks. Each holds the address of the next.
    firsts: [Cell<*mut u8>; CLASSES],
    /// How many more bytes may be kept. It is 0 on a thread that does not keep any.
    room: Cell<usize>,
}

/// Sizes from the same class give the same layout, so their blocks can stand in for each other.
#[inline]
pub fn rounded(layout: Layout) -> Layout {
    if layout.size() > LARGEST || layout.align() > STEP {
        return layout;
    }
    // SAFETY: the alignment is a power of two, and the size is small.
    unsafe { Layout::from_size_align_unchecked(layout.size().next_multiple_of(STEP), STEP) }
}

impl Spares {
    pub const fn new() -> Self {
        Self {
            firsts: [const { Cell::new(null_mut()) }; CLASSES],
            room: Cell::new(0),
        }
    }

    #[inline]
    fn list(&self, layout: Layout) -> Option<&Cell<*mut u8>> {
        self.firsts
            .get(layout.size() / STEP)
            .filter(|_| layout.align() == STEP && layout.size() <= LARGEST)
    }

    /// `layout` must come from `rounded`.
    #[inline]
    pub fn take(&self, layout: Layout) -> Option<*mut u8> {
        let list = self.list(layout).filter(|list| !list.get().is_null())?;
        let block = list.get();
        // SAFETY: `keep` wrote the next address into this block, which nobody else has used since.
        list.set(unsafe { block.cast::<*mut u8>().read() });
        self.room.set(self.room.get() + layout.size());
        Some(block)
    }

    /// False if the block must go back to the system instead.
    ///
    /// # Safety
    /// The system's allocator gave `block` with `layout`, which came from `rounded`, and nobody
    /// uses the block any more.
    #[inline]
    pub unsafe fn keep(&self, block: *mut u8, layout: Layout) -> bool {
        let Some(list) = self
            .list(layout)
            .filter(|_| layout.size() <= self.room.get())
        else {
            return false;
        };
        // SAFETY: the block is free, and has room and alignment for an address.
        unsafe { block.cast::<*mut u8>().write(list.replace(block)) };
        self.room.set(self.room.get() - layout.size());
        true
    }

    pub fn open(&self) {
        self.close();
        self.room.set(ROOM);
    }

    /// Gives every block back, and keeps no more.
    pub fn close(&self) {
        for class in 1..CLASSES {
            let Ok(layout) = Layout::from_size_align(class * STEP, STEP) else {
                continue;
            };
            while let Some(block) = self.take(layout) {
                // SAFETY: `keep` was promised that the block came from the system with this layout.
                unsafe { System.dealloc(block, layout) };
            }
        }
        self.room.set(0);
    }
}
