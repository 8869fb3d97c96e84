//! ID3D11Device2.

mod creation;
mod debug;
mod features;
mod formats;
mod info_queue;
mod methods;
mod object;
mod resources;
mod tiling;

pub(crate) use object::{DEFAULT_FRAME_LATENCY, Device};
