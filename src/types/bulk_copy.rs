//! Copies one tile of a transfer that is too long for the cache.
//!
//! An ordinary store first reads the line that it overwrites. `memcpy` spares a long copy that, but it sees
//! only 64 KB at a time here.
#![allow(unsafe_code)]

/// With this many bytes of a transfer still to come, those that are copied now would not stay in the cache.
const LONG_BYTES: usize = 4 << 20;
/// A shorter copy does not repay the fence that ends it.
const SHORTEST_BYTES: usize = 16 << 10;

/// Copies slices of equal length. `left` is the length of the transfer from here on.
#[inline]
pub(crate) fn copy_part(to: &mut [u8], from: &[u8], left: usize) {
    match left >= LONG_BYTES && to.len() >= SHORTEST_BYTES {
        true => copy_past_cache(to, from),
        false => to.copy_from_slice(from),
    }
}

#[cfg(any(not(target_arch = "x86_64"), miri))]
fn copy_past_cache(to: &mut [u8], from: &[u8]) {
    to.copy_from_slice(from);
}

#[cfg(all(target_arch = "x86_64", not(miri)))]
fn copy_past_cache(to: &mut [u8], from: &[u8]) {
    use std::arch::x86_64::{_mm_loadu_si128, _mm_sfence, _mm_stream_si128};

    const LINE: usize = 64;
    /// The processor fetches ahead within a page, so several pages at once keep more reads in flight.
    const STREAMS: usize = 4;

    let start = to.as_ptr().addr().wrapping_neg() % LINE;
    let lines_each = (to.len() - start) / LINE / STREAMS;
    let end = start + lines_each * STREAMS * LINE;
    to[..start].copy_from_slice(&from[..start]);
    to[end..].copy_from_slice(&from[end..]);

    let (to, from) = (to[start..end].as_chunks_mut::<LINE>().0, from[start..end].as_chunks::<LINE>().0);
    for nth in 0..lines_each {
        for line in (0..STREAMS).map(|stream| stream * lines_each + nth) {
            for (to, from) in to[line].as_chunks_mut::<16>().0.iter_mut().zip(from[line].as_chunks::<16>().0)
            {
                // SAFETY: both have 16 bytes, `to` lies at a multiple of 16, and nothing reads it before the fence.
                unsafe { _mm_stream_si128(to.as_mut_ptr().cast(), _mm_loadu_si128(from.as_ptr().cast())) }
            }
        }
    }
    // SAFETY: every x86-64 CPU has SSE.
    unsafe { _mm_sfence() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_copies_exactly_its_bytes_at_every_alignment() {
        let mut source = vec![0; 66_000];
        fastrand::Rng::with_seed(1).fill(&mut source);
        for (offset, length) in (0..=64).zip([SHORTEST_BYTES, 16_447, 65_535, 65_536].into_iter().cycle()) {
            let (mut found, mut expected) = (vec![0; source.len()], vec![0; source.len()]);
            copy_part(&mut found[offset..][..length], &source[3..][..length], LONG_BYTES);
            expected[offset..][..length].copy_from_slice(&source[3..][..length]);
            assert!(found == expected, "{length} bytes at {offset}");
        }
    }
}
