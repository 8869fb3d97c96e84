//! Sixteen lanes, with AVX-512 F and BW alone.

use std::arch::x86_64::*;

use super::{
    lane_geometry::LaneGeometry,
    lanes::{Lanes, Query, binary_operations},
    pipeline,
};
use crate::translate::address::Translation;

#[target_feature(enable = "avx512f,avx512bw")]
pub(super) fn translate<Q: Query>(
    plan: &LaneGeometry,
    entries: &[u64],
    queries: &[Q],
    results: &mut [Translation],
) -> usize {
    pipeline::translate(Avx512(_mm512_setzero_si512()), plan, entries, queries, results)
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Avx512(__m512i);

impl Lanes<16> for Avx512 {
    binary_operations! {
        add => _mm512_add_epi32,
        sub => _mm512_sub_epi32,
        mul => _mm512_mullo_epi32,
        and => _mm512_and_si512,
        xor => _mm512_xor_si512,
        min => _mm512_min_epu32,
        shl => _mm512_sllv_epi32,
        shr => _mm512_srlv_epi32,
        excess => _mm512_subs_epu16,
    }

    #[inline(always)]
    fn splat(self, value: u32) -> Self {
        // SAFETY: `self` proves the CPU.
        Self(unsafe { _mm512_set1_epi32(value as i32) })
    }

    #[inline(always)]
    fn load<Q: Query>(self, queries: &[Q; 16]) -> (Self, Self) {
        // SAFETY: `self` proves the CPU, and 16 queries are 128 initialised bytes.
        unsafe {
            let first = _mm512_loadu_ps(queries.as_ptr().cast());
            let second = _mm512_loadu_ps(queries[8..].as_ptr().cast());
            (
                Self(_mm512_castps_si512(_mm512_shuffle_ps::<0b10_00_10_00>(first, second))),
                Self(_mm512_castps_si512(_mm512_shuffle_ps::<0b11_01_11_01>(first, second))),
            )
        }
    }

    #[inline(always)]
    fn pick(self, table: &[u32; 16]) -> Self {
        // SAFETY: `self` proves the CPU, and the table is 64 bytes.
        Self(unsafe { _mm512_permutexvar_epi32(self.0, _mm512_loadu_si512(table.as_ptr().cast())) })
    }

    #[inline(always)]
    fn if_above(self, limit: Self, then: Self, otherwise: Self) -> Self {
        // SAFETY: `self` proves the CPU.
        Self(unsafe {
            _mm512_mask_blend_epi32(_mm512_cmpgt_epi32_mask(self.0, limit.0), otherwise.0, then.0)
        })
    }

    #[inline(always)]
    fn any(self, other: Self) -> bool {
        // SAFETY: `self` proves the CPU.
        unsafe {
            let either = _mm512_or_si512(self.0, other.0);
            _mm512_test_epi32_mask(either, either) != 0
        }
    }

    #[inline(always)]
    fn store(self, pair: impl Fn(usize) -> __m128i, results: &mut [Translation; 16]) {
        // SAFETY: `self` proves the CPU, and any 64 bytes are 8 valid results.
        unsafe {
            let zero = _mm512_setzero_si512();
            for (at, lanes) in
                [(0, _mm512_unpacklo_epi32(self.0, zero)), (8, _mm512_unpackhi_epi32(self.0, zero))]
            {
                let low = _mm256_set_m128i(pair(at + 2), pair(at));
                let high = _mm256_set_m128i(pair(at + 6), pair(at + 4));
                let entries = _mm512_inserti64x4::<1>(_mm512_castsi256_si512(low), high);
                _mm512_storeu_si512(results[at..].as_mut_ptr().cast(), _mm512_xor_si512(entries, lanes));
            }
        }
    }
}
