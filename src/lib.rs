//! A Direct3D 11 Tier 1 tiled-resource emulator.
#![allow(dead_code)]

// Plain data
mod area;
mod description;
mod element;
mod error;
mod flags;
mod format;
mod mip_packing;
mod platform;
mod profile;
mod region;
mod swizzle;
mod tiling;
mod units;

// Rules
mod capabilities;
mod tier1;
mod validation;

pub use area::Area;
pub use capabilities::{Capabilities, FormatSupport};
pub use description::{BufferDesc, Dimension, PoolDesc, ResourceDesc, TextureDesc};
pub use error::{Error, InvalidArgument, Limit, OutOfMemory, Result};
pub use flags::{BindFlags, CpuAccess, MiscFlags, Usage};
pub use format::Format;
pub use platform::{Api, Tier};
pub use profile::{CustomProfile, Profile};
pub use region::{RegionSize, TileRegion};
pub use tiling::{SubresourceTiling, TileGrid, Tiling};
pub use units::{PoolId, PoolTile, ResourceId, TILE_BYTES, TileCoord, TileShape};
