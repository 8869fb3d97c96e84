//! A hint to the optimiser.

/// Marks a branch as rare, so that the other gets the registers and the straight path.
#[cold]
#[inline]
pub(super) fn unlikely() {}
