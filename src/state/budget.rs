//! The memory budget. Whatever grows with a program's calls is counted here, or has a fixed bound.

use super::gpu::Gpu;
use crate::types::{Limit, OutOfMemory};

/// A call may use this much for its own lists however full the budget is, so that small calls still work.
const FREE_WORKING_BYTES: u64 = 4 << 20;

/// Room for a device's first few records, which is never counted, so that no budget is too small to start on.
const FREE_RECORD_BYTES: u64 = 2048;

impl Gpu {
    pub fn memory_used(&self) -> u64 {
        self.bytes().saturating_sub(FREE_RECORD_BYTES)
    }

    #[inline]
    fn bytes(&self) -> u64 {
        self.memory.bytes() + self.resource_bytes() + self.meter.bytes() + self.scopes.bytes()
    }

    #[inline]
    pub fn memory_left(&self) -> u64 {
        self.limits.memory_budget.saturating_sub(self.memory_used())
    }

    /// A call that needs nothing always fits, so a full device can still be emptied.
    #[inline]
    pub fn check_budget(&self, more: u64) -> Result<(), OutOfMemory> {
        if more == 0 {
            return Ok(());
        }
        Limit::MemoryBudget.check(
            self.bytes().saturating_add(more).saturating_sub(FREE_RECORD_BYTES),
            self.limits.memory_budget,
        )
    }

    /// The same for memory that is freed when the call ends.
    pub fn check_working_memory(&self, bytes: u64) -> Result<(), OutOfMemory> {
        self.check_budget(bytes.saturating_sub(FREE_WORKING_BYTES))
    }
}
