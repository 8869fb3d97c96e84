//! Faults that a test injects.

use super::{
    execution::Execution,
    info::{CallInfo, Timing},
};
use crate::rules::removal_on_purpose;

#[derive(Clone, Copy, Debug)]
pub(crate) enum FaultCommand {
    /// 1 is the next allocation, and 0 is none.
    FailAllocation {
        nth: u64,
    },
    SetVideoMemoryBudget {
        bytes: u64,
    },
    RemoveDevice,
}

impl FaultCommand {
    pub(super) fn info(&self) -> CallInfo {
        let name = match self {
            Self::FailAllocation { .. } => "fail_allocation",
            Self::SetVideoMemoryBudget { .. } => "set_video_memory_budget",
            Self::RemoveDevice => "remove_device",
        };
        CallInfo::new(name, Timing::Bookkeeping)
    }

    pub(super) fn run(&self, execution: &mut Execution<'_>) {
        let gpu = &mut *execution.gpu;
        match *self {
            Self::FailAllocation { nth } => {
                gpu.allocations.fails_at = gpu.allocations.count.checked_add(nth).filter(|_| nth > 0)
            }
            Self::SetVideoMemoryBudget { bytes } => gpu.allocations.video_budget = bytes,
            Self::RemoveDevice => {
                _ = gpu.removed_by.get_or_insert_with(|| Box::new(removal_on_purpose(execution.call)))
            }
        }
    }
}
