//! Why state is rejected, and why a draw or a dispatch did not run.

use tilemu::{BindFlags, Format, InvalidArgument};

use crate::outcome::FaultingPixels;

/// What Direct3D rejects, or leaves undefined, in a description or in the bound state.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message names its fields")]
pub enum InvalidState {
    #[error("{value} is not a {what}")]
    UnknownValue { what: &'static str, value: u32 },
    #[error("{what} is {value}, and must be from {min} to {max}")]
    OutOfRange { what: &'static str, value: f64, min: f64, max: f64 },
    #[error("{what} is {value}, and must be a multiple of {multiple}")]
    Misaligned { what: &'static str, value: u32, multiple: u32 },
    #[error("{format} cannot be the format of {what}")]
    Format { what: &'static str, format: Format },
    #[error("{what} needs a resource with the bind flag {needed:?}")]
    BindFlag { what: &'static str, needed: BindFlags },
    #[error("the view takes {count} {what} from number {first}, and the resource has {total}")]
    ViewRange { what: &'static str, first: u32, count: u32, total: u64 },
    #[error("the input layout has {semantic:?} {index} twice")]
    RepeatedSemantic { semantic: String, index: u32 },
    #[error("the vertex shader reads {semantic:?} {index}, which the input layout lacks")]
    MissingSemantic { semantic: String, index: u32 },
    #[error(
        "the pixel shader reads {semantic:?} {index} from register {register}, which the vertex shader does not write"
    )]
    Linkage { semantic: String, index: u32, register: u32 },
    #[error("no {what} is bound")]
    Unbound { what: &'static str },
    #[error("{what}")]
    Conflict { what: &'static str },
    #[error("{binding}: {problem}")]
    Binding { binding: String, problem: String },
    #[error("the shader cannot run on Tier 1: {reason}")]
    Tier { reason: String },
    /// The library rejects a view's format, a binding or a sampler.
    #[error(transparent)]
    Argument(InvalidArgument),
}

impl InvalidState {
    pub(crate) fn check_range<T: Into<f64>>(
        what: &'static str,
        value: T,
        min: T,
        max: T,
    ) -> Result<(), Self> {
        let (value, min, max) = (value.into(), min.into(), max.into());
        if (min..=max).contains(&value) { Ok(()) } else { Err(Self::OutOfRange { what, value, min, max }) }
    }

    pub(crate) fn check_multiple(what: &'static str, value: u32, multiple: u32) -> Result<(), Self> {
        if value.is_multiple_of(multiple) { Ok(()) } else { Err(Self::Misaligned { what, value, multiple }) }
    }

    /// Gives a [`Conflict`](Self::Conflict) in these words unless the condition holds.
    pub(crate) fn check(holds: bool, otherwise: &'static str) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self::Conflict { what: otherwise }) }
    }
}

/// Why a draw or a dispatch failed. It has changed nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum DrawError {
    /// The bound state or an argument is invalid. The device has not been told.
    #[error(transparent)]
    Invalid(#[from] InvalidState),
    /// Direct3D would run it, and this crate cannot. The device has not been told.
    #[error("{what} is not supported")]
    Unsupported {
        /// The feature.
        what: &'static str,
    },
    /// It passed one of the [`Limits`](crate::Limits), as a GPU's watchdog would have ended it. The device has
    /// not been told.
    #[error("the watchdog ended the call, which needs more than {limit} {what}")]
    Watchdog {
        /// What was counted.
        what: &'static str,
        /// The limit on it.
        limit: u64,
    },
    /// The device failed the call.
    #[error("{error}")]
    Device {
        /// A broken rule, a rejected binding, a lack of memory or a removed device.
        error: tilemu::Error,
        /// The pixels that broke a rule.
        faulting_pixels: FaultingPixels,
    },
}

impl From<tilemu::Error> for DrawError {
    fn from(error: tilemu::Error) -> Self {
        match error {
            tilemu::Error::InvalidArgument(cause) => InvalidState::Argument(cause).into(),
            error => Self::Device { error, faulting_pixels: FaultingPixels::default() },
        }
    }
}
