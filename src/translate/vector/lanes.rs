//! The few vector operations that translation needs.

use crate::translate::address::{Texel, Translation};

/// A texel or a buffer offset.
///
/// # Safety
/// The type is 8 bytes with no padding, since vectors are loaded straight from arrays of it.
pub(super) unsafe trait Query: Sized {}

// SAFETY: an array of 8 bytes.
unsafe impl Query for Texel {}

// SAFETY: an integer of 8 bytes.
unsafe impl Query for u64 {}

/// A vector's worth of bytes for any instruction set. An instruction can take one straight from memory,
/// where the compiler would build a splat anew in each turn of a loop that is short of registers.
#[derive(Debug)]
#[repr(align(64))]
pub(super) struct Constant(pub [u8; 64]);

impl Constant {
    pub fn repeat(pattern: &[u8]) -> Self {
        Self(pattern.repeat(64 / pattern.len()).try_into().expect("the pattern's length divides 64"))
    }

    pub fn repeat_16(value: u32) -> Self {
        Self::repeat(&value.to_le_bytes()[..2])
    }

    pub fn repeat_32(value: u32) -> Self {
        Self::repeat(&value.to_le_bytes())
    }
}

/// A vector of `N` lanes of 32 bits. A method whose name ends in 16 or 8 takes or makes lanes of that size.
///
/// Only code that is compiled for the instruction set can make a first value, so holding one proves
/// that the CPU has it. That is why even the constructors take `self`.
///
/// # Safety
/// Tiles are read straight from a vector's memory, and index the table with no check. So the type has the
/// size of `[u32; N]` and at least its alignment, holds its lanes in order, and `N` is a multiple of 4.
/// The splats and the minimums are what their names say, and `store` asks only for queries below `N`.
pub(super) unsafe trait Lanes<const N: usize>: Copy {
    fn splat(self, value: u32) -> Self;
    fn constant(self, bytes: &Constant) -> Self;
    /// The low and the high halves of `N` queries, each in the lane that [`lane_of`] names.
    fn load<Q: Query>(self, queries: &[Q; N]) -> (Self, Self);
    /// Stores each query's entry XOR its lane.
    fn store<'a>(self, entry: impl Fn(usize) -> &'a u64, results: &mut [Translation; N]);

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// Whether either vector has a bit set.
    fn any(self, other: Self) -> bool;

    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    /// Of unsigned numbers.
    fn min(self, other: Self) -> Self;
    fn shl(self, counts: Self) -> Self;
    fn shr(self, counts: Self) -> Self;
    /// Indexes a table with the low four bits of each lane.
    fn pick(self, table: &[u32; 16]) -> Self;
    /// `then` where `self > limit` as signed numbers, and `otherwise` elsewhere.
    fn if_above(self, limit: Self, then: Self, otherwise: Self) -> Self;

    #[inline(always)]
    fn splat_16(self, value: u16) -> Self {
        self.splat(u32::from(value) * 0x1_0001)
    }
    fn add_16(self, other: Self) -> Self;
    fn sub_16(self, other: Self) -> Self;
    fn mul_16(self, other: Self) -> Self;
    /// The high half of each unsigned product.
    fn mul_high_16(self, other: Self) -> Self;
    /// Of unsigned numbers.
    fn min_16(self, other: Self) -> Self;
    /// How far each lane is above that of `limit`, or 0.
    fn excess_16(self, limit: Self) -> Self;
    /// Indexes a table of 16 repeated bytes with each lane, which is below 16.
    fn pick_8(self, table: &Constant) -> Self;

    /// Narrows signed 32-bit lanes, saturating. Each 128 bits take those of `self`, then those of `other`.
    fn pack_16(self, other: Self) -> Self;
    /// Narrows 16-bit lanes that are below 256, in the same order.
    fn pack_8(self, other: Self) -> Self;
    /// Widens into the order before [`Self::pack_16`], with the high halves from `high`.
    fn interleave_16(self, high: Self) -> [Self; 2];
    /// Widens into the order before [`Self::pack_8`], with the high halves from `high`.
    fn interleave_8(self, high: Self) -> [Self; 2];
}

/// The lane of a query. Shuffles are cheapest within 128 bits, and so each 128 bits hold two queries
/// from the first half of the `N` and two from the second.
pub(super) const fn lane_of<const N: usize>(query: usize) -> usize {
    let (half, nth) = (query / (N / 2), query % (N / 2));
    nth / 2 * 4 + half * 2 + nth % 2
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
