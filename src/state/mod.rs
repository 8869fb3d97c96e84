//! The state of a device, which commands change and rules look at.

mod gpu;
mod queries;
mod timeline;

pub(crate) use gpu::*;
pub(crate) use timeline::*;
