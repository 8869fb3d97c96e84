//! What the reader of a call works on, and what comes of it.

pub(crate) mod changes;
pub(crate) mod context;
pub(crate) mod expect;
pub(crate) mod failure;
pub(crate) mod objects;
pub(crate) mod options;
pub(crate) mod scopes;
pub(crate) mod step;
