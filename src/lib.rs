//! A Direct3D 11 Tier 1 tiled-resource emulator.
#![allow(dead_code, unused_imports)]

// Plain data
mod area;
mod description;
mod element;
mod error;
mod flags;
mod format;
mod mappings;
mod mip_packing;
mod pieces;
mod platform;
mod profile;
mod region;
mod report;
mod swizzle;
mod tiling;
mod units;

// State
mod contents;
mod gpu;
mod page_history;
mod sparse_array;
mod tile_pool;
mod tiled_resource;
mod timeline;

// Rules
mod access;
mod capabilities;
mod hazards;
mod tier1;
mod validation;

// The device
mod data;
mod device;
mod engine;
mod every_profile;
#[cfg(feature = "sampling")]
mod sampling;
mod sink;

#[cfg(feature = "trace")]
pub mod trace;
mod translate;

pub use area::{Area, Corner};
pub use capabilities::{Capabilities, FormatSupport};
pub use data::Data;
pub use description::{BufferDesc, Dimension, PoolDesc, ResourceDesc, TextureDesc};
#[cfg(feature = "sampling")]
pub use device::View;
pub use device::{Device, DeviceBuilder, Fence, LevelScope, PoolUse, Residency, Resource, Stats, TilePool};
pub use error::{Error, InvalidArgument, Limit, OutOfMemory, Result};
pub use every_profile::{ProfileFailures, for_each_profile};
pub use flags::{BindFlags, CpuAccess, MiscFlags, Usage};
pub use format::Format;
pub use mappings::{MappingArrays, TileRange};
pub use platform::{Api, Tier};
pub use profile::{CustomProfile, Profile};
pub use region::{RegionSize, TileRegion};
pub use report::{Call, Level, Report, Reports, ResourceTile, Rule, Site, TraceLine};
#[cfg(feature = "sampling")]
pub use sampling::{
    AddressMode, Channel, Comparison, Counterexample, Feedback, Filter, Footprint, Load, MapDesc, MapRead,
    Missing, Proof, Reduction, ResidencyMap, Sample, SampleKind, SampleRegion, Sampler, TexelValue, ViewDesc,
};
pub use sink::Sink;
pub use tiling::{SubresourceTiling, TileGrid, Tiling};
pub use translate::{Address, Backend, Fault, Texel, Translation, Translator};
pub use units::{PoolId, PoolTile, ResourceId, TILE_BYTES, TileCoord, TileShape};
