//! What a device has only so much of.

use std::fmt;

/// A limit that a call would pass: `E_OUTOFMEMORY`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct OutOfMemory {
    /// Which limit.
    pub limit: Limit,
    /// What would be in use after the call.
    pub needed: u64,
    /// The most that may be in use.
    pub max: u64,
}

impl fmt::Display for OutOfMemory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { limit, needed, max } = self;
        match limit {
            Limit::Injected => f.write_str("the test made this allocation fail"),
            _ => write!(f, "the call needs {needed} {limit}, and the limit is {max}"),
        }
    }
}

/// Something that a device has only so much of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// The bytes of all live tiled resources together.
    AddressSpace,
    /// The bytes of one pool.
    PoolSize,
    /// The host memory that the emulator takes for contents and bookkeeping.
    MemoryBudget,
    /// The tiles that one call may name.
    TilesInOneCall,
    /// The pools that one device can create in its life.
    PoolCount,
    /// The video memory that pools and untiled resources take. There is no limit until a test sets one.
    VideoMemory,
    /// The allocations that succeed before one that a test has asked to fail.
    Injected,
}

impl Limit {
    pub(crate) fn check(self, needed: u64, max: u64) -> Result<(), OutOfMemory> {
        if needed <= max { Ok(()) } else { Err(OutOfMemory { limit: self, needed, max }) }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::AddressSpace => "bytes of address space",
            Self::PoolSize => "bytes in one pool",
            Self::MemoryBudget => "bytes of the memory budget",
            Self::TilesInOneCall => "tiles at once",
            Self::VideoMemory => "bytes of video memory",
            Self::Injected => "allocations",
            Self::PoolCount => "pools in the device's life",
        })
    }
}
