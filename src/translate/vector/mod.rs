//! Batches on vector instructions. This is the only part of the library that uses `unsafe`.
//!
//! `locate` and `pipeline` hold the algorithm, written once over the `Lanes` of `avx2` and `avx512`.
#![allow(unsafe_code)]

mod avx2;
mod avx512;
mod lanes;
mod locate;
mod pipeline;
mod plan;

use lanes::Query;
pub(super) use plan::Plan;

use super::{address::Translation, backend::Backend};

pub(super) fn is_supported(backend: Backend) -> bool {
    match backend {
        Backend::Avx512 => is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512bw"),
        Backend::Avx2 => is_x86_feature_detected!("avx2"),
        Backend::Portable => false,
    }
}

/// Translates as many leading queries as fill whole vectors, and says how many that was.
pub(super) fn translate<Q: Query>(
    backend: Backend,
    plan: &Plan,
    entries: &[u64],
    queries: &[Q],
    results: &mut [Translation],
) -> usize {
    match backend {
        // SAFETY: the guard has found the features that the function is compiled for.
        Backend::Avx512 if is_supported(backend) => unsafe {
            avx512::translate(plan, entries, queries, results)
        },
        // SAFETY: as above.
        Backend::Avx2 if is_supported(backend) => unsafe { avx2::translate(plan, entries, queries, results) },
        _ => 0,
    }
}

/// Starts to bring a byte into the second-level cache, which can wait for more misses than the first.
#[cfg(feature = "sampling")]
#[inline(always)]
pub(crate) fn prefetch(byte: &u8) {
    use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
    // SAFETY: every x86-64 CPU has SSE, and a prefetch reads and writes nothing.
    unsafe { _mm_prefetch::<_MM_HINT_T1>(std::ptr::from_ref(byte).cast()) }
}
