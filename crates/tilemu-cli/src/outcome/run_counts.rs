//! What a program did on the drop-in device, which its recording does not show.

use std::{fmt, iter::Sum};

use serde::Serialize;

use crate::terminal::{counted, grouped};

/// It serialises as the `run` of `--format json`. Dispatches count as draws.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct RunCounts {
    /// Direct3D calls, of which a recording holds only some.
    pub calls: u64,
    pub draws_run: u64,
    pub draws_unchecked: u64,
}

impl Sum for RunCounts {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::default(), |sum, each| Self {
            calls: sum.calls + each.calls,
            draws_run: sum.draws_run + each.draws_run,
            draws_unchecked: sum.draws_unchecked + each.draws_unchecked,
        })
    }
}

/// `1,200 calls, 60 draws run, 2 unchecked`.
impl fmt::Display for RunCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {} run", counted(self.calls, "call"), counted(self.draws_run, "draw"))?;
        if self.draws_unchecked == 0 {
            Ok(())
        } else {
            write!(f, ", {} unchecked", grouped(self.draws_unchecked))
        }
    }
}
