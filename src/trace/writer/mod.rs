//! What the writer of a call works on.

pub(crate) mod data;
pub(crate) mod ids;
pub(crate) mod recording;
pub(crate) mod summary;
