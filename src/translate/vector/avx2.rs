//! Eight lanes.

use std::arch::x86_64::*;

use super::{
    lane_geometry::LaneGeometry,
    lanes::{Lanes, Query, binary_operations},
    pipeline,
};
use crate::translate::address::Translation;

#[target_feature(enable = "avx2")]
pub(super) fn translate<Q: Query>(
    plan: &LaneGeometry,
    entries: &[u64],
    queries: &[Q],
    results: &mut [Translation],
) -> usize {
    pipeline::translate(Avx2(_mm256_setzero_si256()), plan, entries, queries, results)
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Avx2(__m256i);

impl Lanes<8> for Avx2 {
    binary_operations! {
        add => _mm256_add_epi32,
        sub => _mm256_sub_epi32,
        mul => _mm256_mullo_epi32,
        and => _mm256_and_si256,
        xor => _mm256_xor_si256,
        min => _mm256_min_epu32,
        shl => _mm256_sllv_epi32,
        shr => _mm256_srlv_epi32,
        excess => _mm256_subs_epu16,
    }

    #[inline(always)]
    fn splat(self, value: u32) -> Self {
        // SAFETY: `self` proves the CPU.
        Self(unsafe { _mm256_set1_epi32(value as i32) })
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
    fn store(self, pair: impl Fn(usize) -> __m128i, results: &mut [Translation; 8]) {
        // SAFETY: `self` proves the CPU, and any 32 bytes are 4 valid results.
        unsafe {
            let zero = _mm256_setzero_si256();
            for (at, lanes) in
                [(0, _mm256_unpacklo_epi32(self.0, zero)), (4, _mm256_unpackhi_epi32(self.0, zero))]
            {
                let entries = _mm256_set_m128i(pair(at + 2), pair(at));
                _mm256_storeu_si256(results[at..].as_mut_ptr().cast(), _mm256_xor_si256(entries, lanes));
            }
        }
    }
}
