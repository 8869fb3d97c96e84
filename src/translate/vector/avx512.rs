//! Vectors of 512 bits, with AVX-512 F and BW alone.

use std::arch::x86_64::*;

use super::{
    avx2::four_entries,
    lanes::{Constant, Lanes, Query, binary_operations},
    pipeline::{self, Kernel},
};
use crate::translate::address::Translation;

#[target_feature(enable = "avx512f,avx512bw")]
pub(super) fn run<K: Kernel<VECTORS>, const VECTORS: usize>(
    kernel: &K,
    entries: &[u64],
    queries: &[K::Query],
    results: &mut [Translation],
) -> usize {
    pipeline::run(Avx512(_mm512_setzero_si512()), kernel, entries, queries, results)
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Avx512(__m512i);

// SAFETY: the type is one register of 16 lanes, and each method is the instruction that it is named for.
unsafe impl Lanes<16> for Avx512 {
    binary_operations! {
        add => _mm512_add_epi32,
        sub => _mm512_sub_epi32,
        mul => _mm512_mullo_epi32,
        and => _mm512_and_si512,
        or => _mm512_or_si512,
        xor => _mm512_xor_si512,
        min => _mm512_min_epu32,
        shl => _mm512_sllv_epi32,
        shr => _mm512_srlv_epi32,
        add_16 => _mm512_add_epi16,
        sub_16 => _mm512_sub_epi16,
        mul_16 => _mm512_mullo_epi16,
        mul_high_16 => _mm512_mulhi_epu16,
        min_16 => _mm512_min_epu16,
        excess_16 => _mm512_subs_epu16,
        pack_16 => _mm512_packs_epi32,
        pack_8 => _mm512_packus_epi16,
    }

    #[inline(always)]
    fn splat(self, value: u32) -> Self {
        // SAFETY: `self` proves the CPU.
        Self(unsafe { _mm512_set1_epi32(value as i32) })
    }

    #[inline(always)]
    fn constant(self, bytes: &Constant) -> Self {
        // SAFETY: `self` proves the CPU, and a constant is 64 aligned bytes.
        Self(unsafe { _mm512_load_si512(bytes.0.as_ptr().cast()) })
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
    fn pick_8(self, table: &Constant) -> Self {
        // SAFETY: `self` proves the CPU.
        Self(unsafe { _mm512_shuffle_epi8(self.constant(table).0, self.0) })
    }

    #[inline(always)]
    fn interleave_16(self, high: Self) -> [Self; 2] {
        // SAFETY: `self` proves the CPU.
        unsafe { [Self(_mm512_unpacklo_epi16(self.0, high.0)), Self(_mm512_unpackhi_epi16(self.0, high.0))] }
    }

    #[inline(always)]
    fn interleave_8(self, high: Self) -> [Self; 2] {
        // SAFETY: `self` proves the CPU.
        unsafe { [Self(_mm512_unpacklo_epi8(self.0, high.0)), Self(_mm512_unpackhi_epi8(self.0, high.0))] }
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
    fn store<'a>(self, entry: impl Fn(usize) -> &'a u64, results: &mut [Translation; 16]) {
        // SAFETY: `self` proves the CPU, and any 64 bytes are 8 valid results.
        unsafe {
            let zero = _mm512_setzero_si512();
            for (at, lanes) in
                [(0, _mm512_unpacklo_epi32(self.0, zero)), (8, _mm512_unpackhi_epi32(self.0, zero))]
            {
                let low = four_entries([entry(at), entry(at + 1), entry(at + 2), entry(at + 3)]);
                let high = four_entries([entry(at + 4), entry(at + 5), entry(at + 6), entry(at + 7)]);
                let entries = _mm512_inserti64x4::<1>(_mm512_castsi256_si512(low), high);
                _mm512_storeu_si512(results[at..].as_mut_ptr().cast(), _mm512_xor_si512(entries, lanes));
            }
        }
    }
}
