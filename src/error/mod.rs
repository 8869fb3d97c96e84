//! The ways in which a call fails. A call that fails has changed nothing.

mod invalid_argument;

use std::fmt;

pub use invalid_argument::InvalidArgument;

use crate::{Report, Reports, Rule};

/// The result of a call.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Returns the cause from the enclosing function unless the condition holds.
macro_rules! require {
    ($condition:expr, $($cause:tt)+) => {
        if !$condition {
            return Err($crate::InvalidArgument::$($cause)+.into());
        }
    };
}
pub(crate) use require;

/// Why a call failed.
///
/// `Debug` prints the same text as `Display`, so `unwrap` and `?` in a test show the whole report.
#[derive(Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Direct3D fails or drops the call.
    #[error("error[invalid-argument]: {0}")]
    InvalidArgument(InvalidArgument),
    /// The call would pass a limit.
    #[error("error[out-of-memory]: {0}")]
    OutOfMemory(OutOfMemory),
    /// Direct3D accepts the call, and the result is undefined.
    #[error("{0}")]
    Rule(Box<Report>),
    /// This earlier report removed the device.
    #[error("error[device-removed]: the device was removed by an earlier call\n{0}")]
    DeviceRemoved(Box<Report>),
    /// The log is not empty; only [`Device::ensure_clean`](crate::Device::ensure_clean) gives this.
    #[error("{0}")]
    Reported(Reports),
}

impl Error {
    /// `invalid-argument`, `out-of-memory`, `device-removed`, or the code of the (first) rule broken.
    pub fn code(&self) -> &'static str {
        match self {
            Self::InvalidArgument(_) => "invalid-argument",
            Self::OutOfMemory(_) => "out-of-memory",
            Self::DeviceRemoved(_) => "device-removed",
            Self::Rule(_) | Self::Reported(_) => self.rule().map_or("", Rule::code),
        }
    }

    /// The (first) report of a broken rule, or the one that removed the device.
    pub fn report(&self) -> Option<&Report> {
        match self {
            Self::Rule(report) | Self::DeviceRemoved(report) => Some(report),
            Self::Reported(reports) => reports.first(),
            Self::InvalidArgument(_) | Self::OutOfMemory(_) => None,
        }
    }

    /// The rule of [that report](Self::report).
    pub fn rule(&self) -> Option<Rule> {
        self.report().map(Report::rule)
    }
}

impl From<InvalidArgument> for Error {
    fn from(cause: InvalidArgument) -> Self {
        Self::InvalidArgument(cause)
    }
}

impl From<OutOfMemory> for Error {
    fn from(cause: OutOfMemory) -> Self {
        Self::OutOfMemory(cause)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A limit that a call would pass: `E_OUTOFMEMORY`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the call needs {needed} {limit}, and the limit is {max}")]
#[non_exhaustive]
pub struct OutOfMemory {
    /// Which limit.
    pub limit: Limit,
    /// What would be in use after the call.
    pub needed: u64,
    /// The most that may be in use.
    pub max: u64,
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
            Self::PoolCount => "pools in the device's life",
        })
    }
}
