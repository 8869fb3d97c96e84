//! Batches on vector instructions. This is the only part of the library that uses `unsafe`.
//!
//! `locate` and `pipeline` hold the algorithm, written once over the `Lanes` of `avx2` and `avx512`.
#![allow(unsafe_code)]

mod avx2;
mod avx512;
mod lane_geometry;
mod lanes;
mod locate;
mod pipeline;

pub(super) use lane_geometry::LaneGeometry;
use lanes::Query;

use super::{address::Translation, backend::Backend};

/// Translates as many leading queries as fill whole vectors, and says how many that was.
pub(super) fn translate<Q: Query>(
    backend: Backend,
    plan: &LaneGeometry,
    entries: &[u64],
    queries: &[Q],
    results: &mut [Translation],
) -> usize {
    match backend {
        // SAFETY: the guard has found the features that the function is compiled for.
        Backend::Avx512 if backend.is_supported() => unsafe {
            avx512::translate(plan, entries, queries, results)
        },
        // SAFETY: as above.
        Backend::Avx2 if backend.is_supported() => unsafe {
            avx2::translate(plan, entries, queries, results)
        },
        _ => 0,
    }
}

/// Starts to bring a byte into the second-subresource cache, which can wait for more misses than the first.
#[cfg(feature = "sampling")]
#[inline(always)]
pub(crate) fn prefetch(byte: &u8) {
    use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
    // SAFETY: every x86-64 CPU has SSE, and a prefetch reads and writes nothing.
    unsafe { _mm_prefetch::<_MM_HINT_T1>(std::ptr::from_ref(byte).cast()) }
}
