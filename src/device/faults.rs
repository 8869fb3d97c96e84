//! Faults that a test injects, and one test run under each of them.

use std::{error::Error as StdError, fmt, iter};

use super::{builder::DeviceBuilder, context::Device, every_profile::failure_of};
use crate::{
    commands::{Command, FaultCommand},
    report::Error,
    types::Limit,
};

impl Device {
    /// Makes one allocation fail as `out-of-memory`: 1 is the next, 2 the one after it, and 0 cancels.
    ///
    /// An allocation is a call for which Direct3D may run out of memory and which is otherwise accepted: creating
    /// a pool or a resource, growing a pool, or pointing tiles at pool tiles.
    #[track_caller]
    pub fn fail_allocation(&self, nth: u64) {
        _ = self.execute(&Command::Fault(FaultCommand::FailAllocation { nth }));
    }

    /// Sets how much [video memory](crate::Stats::video_memory) there is, as the system may at any time. What exists
    /// stays, and an allocation that would pass it is `out-of-memory`. There is no limit at first.
    #[track_caller]
    pub fn set_video_memory_budget(&self, bytes: u64) {
        _ = self.execute(&Command::Fault(FaultCommand::SetVideoMemoryBudget { bytes }));
    }

    /// Removes the device, as a driver's reset does. Every later call fails as `device-removed`, and nothing is logged.
    #[track_caller]
    pub fn remove_device(&self) {
        _ = self.execute(&Command::Fault(FaultCommand::RemoveDevice));
    }
}

impl DeviceBuilder {
    /// Runs `test` on a new device with its first [allocation](Device::fail_allocation) failing, then its second, and
    /// so on until a run meets no failure. Returns how many were made to fail.
    ///
    /// A run may cope and return `Ok`, or pass the injected error on, as `?` does. It fails by returning any
    /// other error, by panicking, or by leaving a report in the log.
    ///
    /// ```
    /// # use tilemu::*;
    /// let failed = Device::builder().for_each_allocation_failure(|device| {
    ///     let pool = device.create_tile_pool("pool", PoolDesc::tiles(1))?;
    ///     let buffer = device.create_buffer("buffer", BufferDesc::tiles(1))?;
    ///     _ = device.map(&buffer, TileRegion::Whole, &pool, 0); // The mistake: this can fail too.
    ///     device.update_tiles(&buffer, TileRegion::Whole, Data::zeros())
    /// });
    /// assert_eq!(failed.unwrap_err().iter().map(|(nth, _)| nth).collect::<Vec<_>>(), [Some(3)]);
    /// ```
    ///
    /// # Errors
    /// Each run that failed, with the reason. A test that allocates nothing has shown nothing, and fails.
    pub fn for_each_allocation_failure<E: Into<Box<dyn StdError>>>(
        self,
        mut test: impl FnMut(&Device) -> Result<(), E>,
    ) -> Result<u64, AllocationFailures> {
        let mut failures = Vec::new();
        for nth in 1.. {
            let device = self.clone().build();
            device.fail_allocation(nth);
            let reason = failure_of(&device, |device| match test(device).map_err(Into::into) {
                Err(error) if !is_injected(&*error) => Err(error),
                _ => Ok(()),
            });
            let was_injected = device.stats().allocations >= nth;
            let reason =
                reason.or_else(|| (!was_injected && nth == 1).then(|| "the test made no allocation".into()));
            failures.extend(reason.map(|reason| (was_injected.then_some(nth), reason)));
            if !was_injected {
                return if failures.is_empty() { Ok(nth - 1) } else { Err(AllocationFailures(failures)) };
            }
        }
        unreachable!("a test makes fewer than 2^64 allocations")
    }
}

fn is_injected(error: &(dyn StdError + 'static)) -> bool {
    iter::successors(Some(error), |&error| error.source())
        .any(|error| matches!(error.downcast_ref(), Some(Error::OutOfMemory(cause)) if cause.limit == Limit::Injected))
}

/// The runs of a test that did not cope with a failed allocation.
#[derive(Clone, PartialEq, Eq)]
pub struct AllocationFailures(Vec<(Option<u64>, String)>);

impl AllocationFailures {
    /// The allocation that failed in each such run, with the reason. It is `None` for the run in which none did.
    pub fn iter(&self) -> impl Iterator<Item = (Option<u64>, &str)> {
        self.0.iter().map(|(nth, reason)| (*nth, reason.as_str()))
    }
}

impl fmt::Display for AllocationFailures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 5;
        write!(f, "the test failed in {} of its runs", self.0.len())?;
        // A failure with nothing injected explains the others, so it is shown first.
        let (uninjected, injected): (Vec<_>, Vec<_>) = self.iter().partition(|(nth, _)| nth.is_none());
        for (nth, reason) in uninjected.into_iter().chain(injected).take(SHOWN) {
            match nth {
                Some(nth) => write!(f, "\n\nwith allocation {nth} failing:\n{reason}")?,
                None => write!(f, "\n\nwith no allocation failing:\n{reason}")?,
            }
        }
        if self.0.len() > SHOWN { write!(f, "\n\nand {} more", self.0.len() - SHOWN) } else { Ok(()) }
    }
}

impl fmt::Debug for AllocationFailures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl StdError for AllocationFailures {}
