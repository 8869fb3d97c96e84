//! How far a query has come.

/// What the contexts have done with a query.
#[derive(Default)]
pub(crate) struct QueryProgress;
