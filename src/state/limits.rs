//! What a device may be asked for.

/// The sizes past which a device answers `out-of-memory`, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    pub address_space: u64,
    pub pool_size: u64,
    pub memory_budget: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { address_space: 1 << 40, pool_size: 1 << 40, memory_budget: 4 << 30 }
    }
}
