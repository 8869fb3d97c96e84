//! The draw API, as an interpreter uses it.

mod bytes;
#[cfg(feature = "trace")]
mod recording;
mod rig;
mod suspects;
mod texels;
