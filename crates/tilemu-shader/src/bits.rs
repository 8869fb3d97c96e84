//! Walking the bits of a mask: lanes, samples, components or bytes.

use std::ops::Range;

/// The numbers of the set bits, from the lowest.
#[inline]
pub(crate) fn ones(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut left = mask.into();
    std::iter::from_fn(move || {
        let bit = (left != 0).then(|| left.trailing_zeros() as usize);
        left &= left.wrapping_sub(1);
        bit
    })
}

/// The runs of set bits, from the lowest.
#[inline]
pub(crate) fn runs(mask: impl Into<u64>) -> impl Iterator<Item = Range<usize>> {
    let mask = mask.into();
    ones(mask & !(mask << 1)).map(move |start| start..start + (mask >> start).trailing_ones() as usize)
}

/// All ones or all zeros, which is how vector instructions hold a condition.
#[inline(always)]
pub(crate) fn mask(holds: bool) -> u32 {
    u32::from(holds).wrapping_neg()
}
