//! The two ways in which a line does not run to its end.

use crate::{report::Error, trace::syntax::error::Cause, types::InvalidArgument};

/// Why a line did not run to its end.
pub(crate) enum LineFailure {
    Unreadable(Cause),
    Failed(Error),
}

impl From<Cause> for LineFailure {
    fn from(cause: Cause) -> Self {
        Self::Unreadable(cause)
    }
}

impl From<Error> for LineFailure {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<InvalidArgument> for LineFailure {
    fn from(cause: InvalidArgument) -> Self {
        Self::Failed(cause.into())
    }
}

pub(crate) type LineResult = Result<(), LineFailure>;
