//! What the device needs to know of any command before it runs.

use crate::types::ResourceId;

/// When a command may run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timing {
    /// Work for the GPU, which a command list can hold.
    Queued,
    /// It gives an answer or waits, so a command list cannot hold it.
    Answered,
    /// It creates something, and runs at once even while other calls are deferred.
    Immediate,
    /// It runs at once and cannot fail, even on a removed device.
    Bookkeeping,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct CallInfo {
    /// As reports and traces give it.
    pub name: &'static str,
    pub timing: Timing,
    /// The resource that it acts on; for a copy, the destination.
    pub resource: Option<ResourceId>,
    /// Whether Direct3D has a NO_OVERWRITE flag for it. Clears and draws have none.
    pub takes_no_overwrite: bool,
    /// Whether every later read sees the same bytes, and is judged the same, as if this call were not made.
    pub only_reads: bool,
}

impl CallInfo {
    pub const fn new(name: &'static str, timing: Timing) -> Self {
        Self { name, timing, resource: None, takes_no_overwrite: false, only_reads: false }
    }

    pub const fn on(self, resource: ResourceId) -> Self {
        Self { resource: Some(resource), ..self }
    }

    pub const fn with_no_overwrite(self) -> Self {
        Self { takes_no_overwrite: true, ..self }
    }

    pub const fn only_reading(self) -> Self {
        Self { only_reads: true, ..self }
    }
}
