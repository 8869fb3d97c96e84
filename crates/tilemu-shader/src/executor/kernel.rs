//! The loop that runs an arithmetic op over a row. The compiler makes a vectorised copy of it for each op.

use super::{
    alu::{Alu, Kernel},
    rows::{LANES, Lanes},
};

/// Computes the first lanes of a row.
#[inline]
pub(super) fn compute_row(alu: Alu, from: [&Lanes; 4], result: &mut [u32]) {
    alu.dispatch(OverRow { from, result });
}

struct OverRow<'a> {
    from: [&'a Lanes; 4],
    result: &'a mut [u32],
}

impl Kernel for OverRow<'_> {
    type Output = ();

    #[inline(always)]
    fn run<const N: usize>(self, function: impl Fn([u32; N]) -> u32) {
        over_lanes(self.result, std::array::from_fn(|source| self.from[source]), function);
    }
}

/// A function of its own, so that the compiler knows that the result is none of the sources.
#[inline(never)]
fn over_lanes<const N: usize>(result: &mut [u32], sources: [&Lanes; N], function: impl Fn([u32; N]) -> u32) {
    for lane in 0..result.len().min(LANES) {
        let mut values = [0; N];
        for source in 0..N {
            values[source] = sources[source][lane];
        }
        result[lane] = function(values);
    }
}
