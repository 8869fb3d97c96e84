//! A Direct3D 11 Tier 1 tiled-resource device with no GPU behind it. Make the calls that you would make
//! on Direct3D, and what Tier 1 leaves undefined comes back as a [`Report`].
//!
//! ```
//! use tilemu::{Data, Device, Format, PoolDesc, Rule, TextureDesc, TileCoord};
//!
//! let device = Device::new();
//! let pool = device.create_tile_pool("pool", PoolDesc::tiles(16))?;
//! let terrain = device.create_texture("terrain", TextureDesc::new(Format::BC7_UNORM, 512, 256))?;
//!
//! let left = TileCoord::new(0, 0, 0);
//! device.map(&terrain, left, &pool, 5)?;
//! device.update_tiles(&terrain, left, Data::unspecified())?;
//! device.ensure_clean()?;
//!
//! // All of subresource 0 includes the tile on the right, which is NULL.
//! let error = device.read(&terrain, 0).unwrap_err();
//! assert_eq!(error.rule(), Some(Rule::NullAccess));
//! # Ok::<(), tilemu::Error>(())
//! ```
//!
//! # A tour
//!
//! | To | Use |
//! |---|---|
//! | Choose a tier, an API, a vendor [`Profile`] or limits | [`Device::builder`], [`for_each_profile`] |
//! | Create | [`Device::create_tile_pool`], [`Device::create_buffer`], [`Device::create_texture`] |
//! | Learn a resource's tiles and mip tail | [`Resource::tiling`], or [`Tiling::new`] with no device |
//! | Map | [`Device::map`], [`Device::map_to_single`], [`Device::unmap`], [`Device::update_tile_mappings`] |
//! | Write and read | [`Device::update_tiles`], [`Device::update_subresource`], [`Device::read`], with [`Data`] and [`Sink`] |
//! | Say what a draw touches | [`Device::clear`], [`Device::render`], [`Device::shader_write`], [`Device::shader_read`] |
//! | Order accesses | [`Device::barrier`], [`Device::signal`], [`Device::wait_for`], [`Device::wait_idle`] |
#![cfg_attr(
    feature = "sampling",
    doc = "| Filter, or prove a residency map safe | [`Device::sample`], [`Footprint`], [`Device::prove_residency`] |",
    doc = "| Run shaders in an interpreter | [`draw`] |"
)]
//! | Test a streamer | [`Preset::Streamer`], [`Device::mark_dummy`], [`Device::stats`], [`Device::live_objects`] |
//! | Stage data in untiled resources | [`Device::create_untiled_buffer`], [`Device::cpu_write`], [`Device::copy_tiles_from_buffer`] |
//! | Keep any other buffer or texture, and Map it | [`Device::create_untiled_with`], [`Device::begin_map`] |
//! | Inject faults | [`Device::fail_allocation`], [`DeviceBuilder::for_each_allocation_failure`] |
//! | Turn texels into pool addresses | [`Device::translator`] |
//! | Look inside | [`Device::mapping`], [`Device::mappings_of`], [`Device::residency`], [`Device::pool_use`] |
//! | Set a [`Rule`]'s [`Level`], and end a test | [`Device::set_level`], [`Device::scoped_level`], [`Device::ensure_clean`] |
//!
//! # Units
//!
//! [`TileCoord`], [`TileRegion`] and offsets in a pool count tiles of [`TILE_BYTES`]. [`Area`] and
//! [`Corner`] count the texels of their own mip, or the bytes of a buffer. A *subresource* is
//! `mip + slice * mip_levels`, as in Direct3D, so in a texture of one slice it is the mip. It comes last in a
//! [`TileCoord`], as in Direct3D's structure, and first wherever texels are counted, as in Direct3D's calls.
//! [`TileCoord::at`] and [`Texel::at`] take the same arguments as each other, in a form that cannot be confused.
//!
//! # Features
//!
//! - `sampling` (default): the sampler, draws, the texel codecs, GenerateMips and the residency proof.
//! - `trace`: records a device's calls as JSON lines, and replays them.

// The layers, in order. Each imports only those before it; `tests/layers.rs` holds them to that.
mod types;

mod layout;
mod mip_packing;

mod report;

mod tile_pool;

mod tiled_resource;

mod state;

mod tier1;
mod validation;

mod rules;

#[cfg(feature = "sampling")]
mod sampling;
mod translate;

mod commands;

mod device;

#[cfg(feature = "sampling")]
pub mod draw;

#[cfg(feature = "trace")]
pub mod trace;

#[cfg(feature = "sampling")]
pub use device::View;
pub use device::{
    AllocationFailures, CommandList, Device, DeviceBuilder, Fence, LevelScope, LiveObject, MappedMemory,
    ObjectKind, PoolUse, ProfileFailures, Residency, Resource, Stats, TilePool, ValueFence, for_each_profile,
};
pub use layout::{CustomProfile, Profile, SubresourceTiling, TileGrid, Tiling};
pub use report::{Call, Error, Level, Report, Reports, ResourceTile, Result, Rule, Site, TraceLine};
pub use rules::Preset;
#[cfg(feature = "sampling")]
pub use sampling::{
    AddressMode, Channel, Comparison, Counterexample, DepthCodec, Feedback, Filter, Footprint, Load, MapDesc,
    MapExcess, MapRead, Missing, Proof, Reduction, ResidencyMap, Sample, SampleKind, SampleRegion, Sampler,
    TexelCodec, TexelKind, TexelValue, ViewDesc,
};
pub use translate::{Address, Backend, Fault, Texel, Translation, Translator};
pub use types::{
    Api, Area, BindFlags, BufferDesc, Corner, CpuAccess, Data, Dimension, Format, FormatUses, FormatUses2,
    HeapFlags, HeapTier, Initial, InvalidArgument, Limit, MapKind, MapMode, MappingArrays, MiscFlags,
    OutOfMemory, PoolDesc, PoolId, PoolTile, RegionSize, ResourceDesc, ResourceId, Sink, TILE_BYTES,
    TextureDesc, Tier, TileCoord, TileRange, TileRegion, TileShape, Usage,
};
pub use validation::capabilities::{Capabilities, FormatSupport};

/// The code of the README and the manual runs with the tests.
#[cfg(all(doctest, feature = "sampling"))]
mod manual {
    #[doc = include_str!("../README.md")]
    struct Readme;
    #[doc = include_str!("../docs/testing.md")]
    struct Testing;
    #[doc = include_str!("../docs/streaming.md")]
    struct Streaming;
    #[doc = include_str!("../docs/untiled.md")]
    struct Untiled;
    #[doc = include_str!("../docs/profiles.md")]
    struct Profiles;
    #[doc = include_str!("../docs/sampling.md")]
    struct Sampling;
    #[doc = include_str!("../docs/translation.md")]
    struct Translation;
    #[doc = include_str!("../docs/tiers-and-apis.md")]
    struct TiersAndApis;
    #[cfg(feature = "trace")]
    #[doc = include_str!("../docs/traces.md")]
    struct Traces;
}
