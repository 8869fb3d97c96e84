//! Vectors of 256 bits.

use std::arch::x86_64::*;

use super::{
    lanes::{Constant, Lanes, Query, binary_operations},
    pipeline::{self, Kernel},
};
use crate::translate::address::Translation;

#[target_feature(enable = "avx2")]
pub(super) fn run<K: Kernel<VECTORS>, const VECTORS: usize>(
    kernel: &K,
    entries: &[u64],
    queries: &[K::Query],
    results: &mut [Translation],
) -> usize {
    pipeline::run(Avx2(_mm256_setzero_si256()), kernel, entries, queries, results)
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Avx2(__m256i);

// SAFETY: the type is one register of 8 lanes, and each method is the instruction that it is named for.
unsafe impl Lanes<8> for Avx2 {
    binary_operations! {
        add => _mm256_add_epi32,
        sub => _mm256_sub_epi32,
        mul => _mm256_mullo_epi32,
        and => _mm256_and_si256,
        or => _mm256_or_si256,
        xor => _mm256_xor_si256,
        min => _mm256_min_epu32,
        shl => _mm256_sllv_epi32,
        shr => _mm256_srlv_epi32,
        add_16 => _mm256_add_epi16,
        sub_16 => _mm256_sub_epi16,
        mul_16 => _mm256_mullo_epi16,
        mul_high_16 => _mm256_mulhi_epu16,
        min_16 => _mm256_min_epu16,
        excess_16 => _mm256_subs_epu16,
        pack_16 => _mm256_packs_epi32,
        pack_8 => _mm256_packus_epi16,
    }

    #[inline(always)]
    fn splat(self, value: u32) -> Self {
        // SAFETY: `self` proves the CPU.
        Self(unsafe { _mm256_set1_epi32(value as i32) })
    }

    #[inline(always)]
    fn constant(self, bytes: &Constant) -> Self {
        // SAFETY: `self` proves the CPU, and a constant is 64 aligned bytes.
        Self(unsafe { _mm256_load_si256(bytes.0.as_ptr().cast()) })
    }

    #[inline(always)]
    fn load<Q: Query>(self, queries: &[Q; 8]) -> (Self, Self) {
        // SAFETY: `self` proves the CPU, and 8 queries are 64 initialised bytes.
        unsafe {
            let first = _mm256_loadu_ps(queries.as_ptr().cast());
            let second = _mm256_loadu_ps(queries[4..].as_ptr().cast());
            (
                Self(_mm256_castps_si256(_mm256_shuffle_ps::<0b10_00_10_00>(first, second))),
                Self(_mm256_castps_si256(_mm256_shuffle_ps::<0b11_01_11_01>(first, second))),
            )
        }
    }

    #[inline(always)]
    fn pick(self, table: &[u32; 16]) -> Self {
        // SAFETY: `self` proves the CPU, and each half of the table is 32 bytes.
        Self(unsafe {
            let low = _mm256_permutevar8x32_ps(_mm256_loadu_ps(table.as_ptr().cast()), self.0);
            let high = _mm256_permutevar8x32_ps(_mm256_loadu_ps(table[8..].as_ptr().cast()), self.0);
            let bit_3_as_sign = _mm256_castsi256_ps(_mm256_slli_epi32::<28>(self.0));
            _mm256_castps_si256(_mm256_blendv_ps(low, high, bit_3_as_sign))
        })
    }

    #[inline(always)]
    fn pick_8(self, table: &Constant) -> Self {
        // SAFETY: `self` proves the CPU.
        Self(unsafe { _mm256_shuffle_epi8(self.constant(table).0, self.0) })
    }

    #[inline(always)]
    fn interleave_16(self, high: Self) -> [Self; 2] {
        // SAFETY: `self` proves the CPU.
        unsafe { [Self(_mm256_unpacklo_epi16(self.0, high.0)), Self(_mm256_unpackhi_epi16(self.0, high.0))] }
    }

    #[inline(always)]
    fn interleave_8(self, high: Self) -> [Self; 2] {
        // SAFETY: `self` proves the CPU.
        unsafe { [Self(_mm256_unpacklo_epi8(self.0, high.0)), Self(_mm256_unpackhi_epi8(self.0, high.0))] }
    }

    #[inline(always)]
    fn if_above(self, limit: Self, then: Self, otherwise: Self) -> Self {
        // SAFETY: `self` proves the CPU.
        Self(unsafe { _mm256_blendv_epi8(otherwise.0, then.0, _mm256_cmpgt_epi32(self.0, limit.0)) })
    }

    #[inline(always)]
    fn any(self, other: Self) -> bool {
        // SAFETY: `self` proves the CPU.
        unsafe {
            let either = _mm256_or_si256(self.0, other.0);
            _mm256_testz_si256(either, either) == 0
        }
    }

    #[inline(always)]
    fn store<'a>(self, entry: impl Fn(usize) -> &'a u64, results: &mut [Translation; 8]) {
        // SAFETY: `self` proves the CPU, and any 32 bytes are 4 valid results.
        unsafe {
            let zero = _mm256_setzero_si256();
            for (at, lanes) in
                [(0, _mm256_unpacklo_epi32(self.0, zero)), (4, _mm256_unpackhi_epi32(self.0, zero))]
            {
                let entries = four_entries([entry(at), entry(at + 1), entry(at + 2), entry(at + 3)]);
                _mm256_storeu_si256(results[at..].as_mut_ptr().cast(), _mm256_xor_si256(entries, lanes));
            }
        }
    }
}

/// Loads that fill the whole register need no shuffle, and blends run on any port. Shuffles have only one
/// port on many processors, and the kernels keep that busy.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn four_entries([a, b, c, d]: [&u64; 4]) -> __m256i {
    let low = _mm256_blend_epi32::<0b0000_1100>(broadcast(a), broadcast(b));
    let high = _mm256_blend_epi32::<0b1100_0000>(broadcast(c), broadcast(d));
    _mm256_blend_epi32::<0b1111_0000>(low, high)
}

#[inline]
#[target_feature(enable = "avx2")]
fn broadcast(entry: &u64) -> __m256i {
    #[cfg_attr(miri, allow(unused_mut))]
    let mut lanes = _mm256_set1_epi64x(*entry as i64);
    // The optimiser must not see which lanes are used, or it turns the blends back into shuffles.
    #[cfg(not(miri))]
    // SAFETY: there is no instruction.
    unsafe {
        std::arch::asm!("/* {0} */", inout(ymm_reg) lanes, options(pure, nomem, nostack, preserves_flags));
    }
    lanes
}
