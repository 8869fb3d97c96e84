//! The ways in which a call fails. A call that fails has changed nothing.

use std::fmt;

use super::{broken_rule::Report, log::Reports, rule::Rule};
use crate::types::{InvalidArgument, OutOfMemory};

/// The result of a call.
pub type Result<T, E = Error> = std::result::Result<T, E>;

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
