//! The few vector operations that translation needs.

use std::arch::x86_64::{__m128i, _mm_castpd_si128, _mm_set_pd};

use crate::translate::address::{Texel, Translation};

/// A texel or a buffer offset.
///
/// # Safety
/// The type is 8 bytes with no padding, since vectors are loaded straight from arrays of it.
pub(in crate::translate) unsafe trait Query: Sized {
    const IS_TEXEL: bool;
}

// SAFETY: an array of 8 bytes.
unsafe impl Query for Texel {
    const IS_TEXEL: bool = true;
}

// SAFETY: an integer of 8 bytes.
unsafe impl Query for u64 {
    const IS_TEXEL: bool = false;
}

/// `N` lanes of 32 bits, and nothing else in memory.
///
/// Only code that is compiled for the instruction set can make a first value, so holding one proves
/// that the CPU has it. That is why even the constructors take `self`.
pub(super) trait Lanes<const N: usize>: Copy {
    fn splat(self, value: u32) -> Self;
    /// The low and the high halves of `N` queries, each in the lane that [`lane_of`] names.
    fn load<Q: Query>(self, queries: &[Q; N]) -> (Self, Self);

    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn shl(self, counts: Self) -> Self;
    fn shr(self, counts: Self) -> Self;
    /// How far each 16-bit half is above that of `limit`, or 0.
    fn excess(self, limit: Self) -> Self;

    /// Indexes a table with the low four bits of each lane.
    fn pick(self, table: &[u32; 16]) -> Self;
    /// `then` where `self > limit` as signed numbers, and `otherwise` elsewhere.
    fn if_above(self, limit: Self, then: Self, otherwise: Self) -> Self;
    /// Whether either vector has a bit set.
    fn any(self, other: Self) -> bool;

    /// Stores each query's entry XOR its lane. `pair(n)` gives the entries of queries `n` and `n + 1`.
    fn store(self, pair: impl Fn(usize) -> __m128i, results: &mut [Translation; N]);
}

/// The lane of a query. Shuffles are cheapest within 128 bits, and so each 128 bits hold two queries
/// from the first half of the `N` and two from the second.
pub(super) const fn lane_of<const N: usize>(query: usize) -> usize {
    let (half, nth) = (query / (N / 2), query % (N / 2));
    nth / 2 * 4 + half * 2 + nth % 2
}

#[inline(always)]
pub(super) fn pair(first: f64, second: f64) -> __m128i {
    // SAFETY: every x86-64 CPU has SSE2.
    unsafe { _mm_castpd_si128(_mm_set_pd(second, first)) }
}

/// Implements the methods of [`Lanes`] that are one instruction on two vectors.
macro_rules! binary_operations {
    ($($method:ident => $instruction:ident,)*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            // SAFETY: `self` proves that the CPU has the instruction.
            Self(unsafe { $instruction(self.0, other.0) })
        }
    )*};
}
pub(super) use binary_operations;
