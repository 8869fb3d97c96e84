//! The state of a device, which commands change and rules look at.

mod allocations;
mod budget;
mod dropped;
mod gpu;
mod limits;
mod queries;
mod scopes;
mod timeline;

pub(crate) use allocations::own_bytes_of;
pub(crate) use dropped::*;
pub(crate) use gpu::*;
pub(crate) use limits::*;
pub(crate) use timeline::*;
