//! An allocator that puts the first large buffer, and those that follow it, in huge pages.
//!
//! A judge-sized Diputs input is held in some 300 small pages, and faulting those in takes a
//! fifth of the run. A huge page is a single fault, and the arena's first holds all but the densest
//! inputs. Where the kernel has none to give, the arena is just ordinary memory. Faulting small
//! pages in at once, with `MADV_POPULATE_WRITE`, is no substitute.
//!
//! The cost is that a fault in advised memory can stall while the kernel compacts memory to free a
//! huge page.

#[cfg(test)]
mod tests;

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::UnsafeCell;
use std::ptr;
use std::sync::atomic::{AtomicUsize, Ordering};

const PAGE_LEN: usize = 2 << 20;

/// Holds the buffers of any input that a judge can have. A page that is not touched is free.
const ARENA_LEN: usize = 4 * PAGE_LEN;

/// A program that needs less than this at once is better off not clearing a huge page.
const MIN_LEN: usize = 256 << 10;

/// Every buffer in the arena starts on a cache line.
const ALIGN: usize = 64;

#[global_allocator]
static ALLOCATOR: HugePageFirst = HugePageFirst::new();

/// Hands out each part of its arena once, and leaves all else to the system's allocator.
struct HugePageFirst {
    /// A page longer, so that aligned pages lie somewhere inside.
    arena: UnsafeCell<[u8; ARENA_LEN + PAGE_LEN]>,
    used: AtomicUsize,
}

// SAFETY: `used` gives each part of the arena to one caller only.
unsafe impl Sync for HugePageFirst {}

impl HugePageFirst {
    const fn new() -> HugePageFirst {
        HugePageFirst {
            arena: UnsafeCell::new([0; ARENA_LEN + PAGE_LEN]),
            used: AtomicUsize::new(0),
        }
    }

    fn first_page(&self) -> *mut u8 {
        let arena = self.arena.get().cast::<u8>();
        arena.wrapping_add((arena as usize).wrapping_neg() % PAGE_LEN)
    }

    fn owns(&self, buffer: *mut u8) -> bool {
        (buffer as usize).wrapping_sub(self.first_page() as usize) < ARENA_LEN
    }

    fn take(&self, layout: Layout) -> Option<*mut u8> {
        let reserve = |start: usize| {
            // Once the page has been paid for, small buffers may as well use it.
            let is_eligible = (layout.size() >= MIN_LEN || start > 0) && layout.align() <= ALIGN;
            let end = start + layout.size().next_multiple_of(ALIGN);
            (is_eligible && end <= ARENA_LEN).then_some(end)
        };
        let start = self.used.try_update(Ordering::Relaxed, Ordering::Relaxed, reserve).ok()?;
        if start == 0 {
            // SAFETY: the pages lie in the arena, and this advice changes no memory's contents.
            // It is only a hint, so its result does not matter.
            unsafe { libc::madvise(self.first_page().cast(), ARENA_LEN, libc::MADV_HUGEPAGE) };
        }
        Some(self.first_page().wrapping_add(start))
    }
}

// SAFETY: `take` returns aligned, disjoint parts of the arena, which a static keeps in place.
// Every other buffer goes from the system's allocator and back to it.
unsafe impl GlobalAlloc for HugePageFirst {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises about `layout` are the ones that `System` needs.
        self.take(layout).unwrap_or_else(|| unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as for `alloc`.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, buffer: *mut u8, layout: Layout) {
        if !self.owns(buffer) {
            // SAFETY: a buffer outside the arena came from `System`, with this layout.
            unsafe { System.dealloc(buffer, layout) }
        }
    }

    unsafe fn realloc(&self, buffer: *mut u8, layout: Layout, new_len: usize) -> *mut u8 {
        // SAFETY: the caller vouches that `new_len` makes a valid layout, and that `buffer` came
        // from here with `layout`. The buffers are distinct, and each holds the copied bytes.
        unsafe {
            let new_layout = Layout::from_size_align_unchecked(new_len, layout.align());
            let moved = match self.take(new_layout) {
                Some(moved) => moved,
                None if self.owns(buffer) => System.alloc(new_layout),
                None => return System.realloc(buffer, layout, new_len),
            };
            if !moved.is_null() {
                ptr::copy_nonoverlapping(buffer, moved, layout.size().min(new_len));
                self.dealloc(buffer, layout);
            }
            moved
        }
    }
}
