//! ID3D11Device2.

mod creation;
mod features;
mod formats;
mod methods;
mod object;
mod resources;
mod tiling;

pub(crate) use object::{DEFAULT_FRAME_LATENCY, Device};
