//! Asking for memory ahead of its use.

use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};

/// Starts to bring a byte into the second-level cache, which can wait for more misses than the first.
#[inline(always)]
pub(crate) fn prefetch(byte: &u8) {
    // SAFETY: every x86-64 CPU has SSE, and a prefetch reads and writes nothing.
    unsafe { _mm_prefetch::<_MM_HINT_T1>(std::ptr::from_ref(byte).cast()) }
}
