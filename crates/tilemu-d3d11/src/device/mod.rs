//! ID3D11Device2.

mod creation;
mod debug;
mod feature_level;
mod features;
mod formats;
mod info_queue;
mod methods;
mod object;
mod resources;
mod tiling;

pub(crate) use feature_level::{FEATURE_LEVELS, choose_level};
pub(crate) use object::{DEFAULT_FRAME_LATENCY, Device};
