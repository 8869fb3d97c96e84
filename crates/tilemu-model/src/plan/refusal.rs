//! Why planning a call ends early.

use tilemu::Rule;

use crate::state::Unpredictable;

pub enum Refusal {
    InvalidArgument,
    /// A rule of bounds, and the resource whose level decides.
    OutOfBounds(Rule, usize),
    Unpredictable,
}

impl From<Unpredictable> for Refusal {
    fn from(_: Unpredictable) -> Self {
        Self::Unpredictable
    }
}

pub fn reject_if(is_invalid: bool) -> Result<(), Refusal> {
    if is_invalid { Err(Refusal::InvalidArgument) } else { Ok(()) }
}
