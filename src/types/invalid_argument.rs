//! Every reason for which Direct3D fails or drops a call, one variant a cause.

use super::{
    description::Dimension,
    flags::{BindFlags, CpuAccess, HeapFlags, MapKind, MapMode, MiscFlags, Usage},
    format::Format,
    platform::Api,
    units::{PoolId, TileCoord, TileShape},
};

/// Declares each cause with its message, which is also its documentation.
macro_rules! causes {
    ($($cause:ident $({ $($field:ident: $type:ty),* })? => $message:tt,)*) => {
        /// Why a call was rejected: `E_INVALIDARG`. Each variant carries the bad value and the limit.
        /// Its fields will not change, so a test may build one to compare with.
        #[derive(Clone, Debug, PartialEq, thiserror::Error)]
        #[non_exhaustive]
        pub enum InvalidArgument {
            $(#[doc = concat!("“", $message, "”")]
            #[error($message)]
            $cause $({ $(#[doc = concat!("The message's `", stringify!($field), "`.")] $field: $type),* })?,)*
        }
    };
}

causes! {
    // Names, numbers and handles
    UnknownName { what: &'static str, name: String } => "{name:?} is not a {what}",
    UnknownValue { what: &'static str, value: u32 } => "{value} is not a {what}",
    ForeignHandle { what: &'static str } => "the {what} belongs to another device",
    WrongKind { field: &'static str, needs: &'static str } => "the id in the trace's field {field:?} is not that of a {needs}",
    NeverCreated { id: String } => "{id:?} does not exist, since its creation was rejected",

    // Any creation
    Usage { usage: Usage } => "tiled resources and pools take only the default usage, not {usage:?}",
    CpuAccess { flags: CpuAccess } => "tiled resources and pools take no CPU access, but {flags} is set",
    BindFlags { flags: BindFlags, allowed: BindFlags, what: &'static str }
        => "a {what} cannot bind as {flags}; allowed: {allowed}",
    MiscFlags { flags: MiscFlags, allowed: MiscFlags, what: &'static str }
        => "a {what} cannot take {flags}; allowed: {allowed}",
    ExclusiveBindFlags { first: BindFlags, second: BindFlags } => "{first} and {second} exclude each other",
    ExclusiveMiscFlags { first: MiscFlags, second: MiscFlags } => "{first} and {second} exclude each other",

    // Pools and buffers
    PoolNotWholeTiles { bytes: u64 } => "a pool of {bytes} bytes is not a whole number of 65536-byte tiles",
    NewPoolTooLarge { bytes: u64, max: u64 }
        => "Direct3D 11 creates a pool of at most {max} bytes, not {bytes}; resize it to go further",
    SharedPoolResize => "a shared pool cannot be resized",
    HeapResize => "a Direct3D 12 heap cannot be resized; create another",
    EmptyBuffer => "a tiled buffer cannot have 0 bytes",
    BufferTooLarge { bytes: u64, max: u64 } => "a Direct3D 11 buffer has at most {max} bytes, not {bytes}",
    StructureStride { stride: u32, max: u32 }
        => "a structure's stride is a multiple of 4 from 4 to {max}, not {stride}",
    RawViewsWithoutShaderBind { bind: BindFlags }
        => "BUFFER_ALLOW_RAW_VIEWS needs SHADER_RESOURCE or UNORDERED_ACCESS, but the bind flags are {bind}",

    // Textures
    Dimension { dimension: Dimension } => "only a Texture2D can be tiled on Tiers 1 and 2, not a {dimension:?}",
    StencilFormat { format: Format } => "{format} is of a stencil family, and those cannot be tiled",
    VideoFormat { format: Format } => "{format} is a video format, and those cannot be tiled",
    ThreeWordFormat { format: Format } => "{format} has 96 bits a texel, which no tile shape fits",
    UntileableFormat { format: Format } => "{format} has no tile shape",
    TextureSize { width: u32, height: u32, max: u32 }
        => "a texture is 1 to {max} texels each way, not {width}x{height}",
    ArraySize { array_size: u32, max: u32 } => "a texture has 1 to {max} slices, not {array_size}",
    TooManyMips { mip_levels: u32, max: u32 } => "{mip_levels} mips are more than the full chain of {max}",
    NotWholeBlocks { width: u32, height: u32 }
        => "mip 0 of a BC texture is a multiple of 4 each way, not {width}x{height}",
    FormatBindFlags { format: Format, flags: BindFlags, allowed: BindFlags }
        => "{format} cannot bind as {flags} at feature level 11.0; allowed: {allowed}",
    GenerateMipsBindFlags { bind: BindFlags }
        => "GENERATE_MIPS needs RENDER_TARGET and SHADER_RESOURCE, but the bind flags are {bind}",
    CubeNotSquare { width: u32, height: u32 } => "a cube's faces are square, not {width}x{height}",
    CubeTooFewSlices { array_size: u32 } => "a cube has at least 6 slices, not {array_size}",
    CubeFormat { format: Format } => "{format} cannot be a cube",
    SampleCount { samples: u32 } => "a tiled texture has 1 or 4 samples, not {samples}",
    SampleQuality { quality: u32 } => "sample quality is 0 or a standard pattern, not {quality}",
    MultisampledFormat { format: Format } => "a tiled {format} texture cannot be multisampled",
    MultisampledMips { mip_levels: u32 } => "a multisampled texture has 1 mip, not {mip_levels}",
    MultisampledCube => "a cube cannot be multisampled",
    MultisampledUnorderedAccess { samples: u32, quality: u32 }
        => "UNORDERED_ACCESS needs 1 sample and quality 0, not {samples} and {quality}",
    ArrayMipNotTileMultiple { mip: u32, width: u32, height: u32, shape: TileShape }
        => "on Tier 1 every mip of an array or cube is a multiple of the {shape} tile, but mip {mip} is {width}x{height}",
    ArrayMipSmallerThanTile { mip: u32, width: u32, height: u32, shape: TileShape }
        => "on Tier 2 every mip of an array or cube fills the {shape} tile, but mip {mip} is {width}x{height}",

    // Custom profiles
    ProfilePacksStandardMip { standard_mips: u32, guaranteed: u32 }
        => "the profile keeps {standard_mips} mips standard, but Tier 1 guarantees {guaranteed}",
    ProfileTailTooSmall { tiles: u32, needed: u32 }
        => "the profile gives the tail {tiles} tiles, but its mips need {needed}",
    ProfileTailTooLarge { tiles: u32, max: u32 } => "the profile gives the tail {tiles} tiles; the limit is {max}",
    ProfileSwizzle { x: u16, y: u16, element_bytes: u32 }
        => "the profile's masks {x:#06x} and {y:#06x} do not cover a tile of {element_bytes}-byte elements exactly once",

    // Mappings
    NoRegions => "the list of regions is empty",
    NoRanges => "the list of ranges is empty",
    ListLength { list: &'static str, length: usize, expected: usize }
        => "the list of {list} has {length} entries, not {expected}",
    RegionsWithoutCoordinates { regions: usize } => "with NULL coordinates there is 1 region, not {regions}",
    BoxTileCount { extent: [u32; 3], num_tiles: u32 } => "a box of {extent:?} does not hold {num_tiles} tiles",
    BoxOnPackedMip { subresource: u32 }
        => "subresource {subresource} is packed, so a box cannot map it; use a run of tiles",
    RangeFlags { range: usize, flags: u32 }
        => "range {range} has the flags {flags:#x}, which are not one of 0, NULL, SKIP and REUSE_SINGLE_TILE",
    RangeWithoutPool { range: usize } => "range {range} maps to pool tiles, but the pool is NULL",
    RangeWithoutOffset { range: usize } => "range {range} maps to pool tiles, but the offsets are NULL",
    TileTotals { region_tiles: u64, range_tiles: u64 }
        => "the regions have {region_tiles} tiles, but the ranges have {range_tiles}",
    PoolOverrun { range: usize, first: u32, count: u64, pool_tiles: u32 }
        => "range {range} of length {count} from tile {first} leaves a pool of {pool_tiles}; grow the pool, or check that the offset is in tiles, not bytes",
    NoSuchPoolTile { index: u32, pool_tiles: u32 } => "there is no tile {index} in a pool of {pool_tiles}",
    NoSuchTile { tile: TileCoord } => "the resource has no tile at {tile:?}",
    TilesPastEnd { first: u32, count: u32, total_tiles: u32 }
        => "{count} tiles from index {first} pass the end of a resource of {total_tiles}",
    PastEndOfTile { offset: u32, bytes: u64 } => "{bytes} bytes from offset {offset} pass the end of a 65536-byte tile",
    NothingMapped { pool: PoolId, index: u32 } => "nothing has been mapped to tile {index} of {pool:?}",

    // Translation
    TexelsOfBuffer => "the translator is of a buffer, which has byte offsets, not texels",
    OffsetsOfTexture => "the translator is of a texture, which has texels, not byte offsets",
    UnsupportedBackend { backend: &'static str } => "this CPU cannot run the {backend} back end",

    // Samplers, views and residency maps
    MinMaxFilterOnTier1 => "Tier 1 has no minimum or maximum filters; gather the texels and compare them in the shader",
    LodClampOnTier1 => "Tier 1 has no per-sample LOD clamp; clamp the LOD in the shader and use SampleLevel",
    StatusFeedbackOnTier1 => "Tier 1 has no status feedback; keep a residency map and read that in the shader",
    MaxAnisotropy { max_anisotropy: u32, max: u32 } => "a sampler's anisotropy is at most {max}, not {max_anisotropy}",
    LodBias { bias: f32 } => "a LOD bias is -16 to 15.99, not {bias}",
    NotANumber { what: &'static str } => "{what} is NaN",
    SampleOffset { offset: [i32; 2] } => "a sample's offset is -8 to 7 each way, not {offset:?}",
    OffsetOnCube { offset: [i32; 2] } => "a sample of a cube takes no offset, but has {offset:?}",
    DirectionWithoutCube => "only a texture with TEXTURECUBE can be sampled by direction",
    SampleOfBuffer => "a buffer can be loaded, but not sampled",
    SampleOfMultisampled { samples: u32 } => "a texture of {samples} samples can be loaded, but not sampled",
    UnfilterableFormat { format: Format } => "{format} can be loaded and gathered, but not filtered",
    ComparisonFormat { format: Format } => "a comparison reads R32_FLOAT, R16_UNORM or the depth of a stencil format, not {format}",
    ComparisonWithoutReference => "the sampler compares, but the sample has no reference value",
    ReferenceWithoutComparison => "the sample has a reference value, but the sampler does not compare",
    BatchTooLarge { length: usize, max: u32 } => "a batch has at most {max} entries, not {length}",
    ViewRange { what: &'static str, first: u32, count: u32, total: u32 }
        => "a view cannot have {count} {what} from number {first} of a resource that has {total}",
    ViewFormatUnreadable { format: Format } => "a shader cannot read {format}; give the view a typed colour format",
    ViewFormat { view_format: Format, texture_format: Format }
        => "a texture of {texture_format} cannot be viewed as {view_format}",
    BufferViewFormat { format: Format } => "a buffer cannot be viewed as {format}",
    MissingMiscFlag { needs: MiscFlags, misc: MiscFlags } => "the call needs {needs}, but the resource has {misc}",
    ResourceMinLod { min_lod: f32, mip_levels: u32 }
        => "the LOD clamp of a resource of {mip_levels} mips is 0 to {mip_levels}, not {min_lod}",
    GenerateMipsFormat { format: Format } => "GenerateMips does not support {format}",
    RegionSlice { slice: u32, slices: u32 } => "there is no slice {slice} in a view of {slices}",
    ResidencyMapSize { size: [u32; 3], max_side: u32, max_cells: u32 }
        => "a residency map has 1 to {max_side} cells each way and at most {max_cells} in all, not {size:?}",
    ResidencyMapLayers { layers: u32, shared: u32, slices: u32 }
        => "the residency map has {layers} layers, not {shared} for the whole view or {slices}, one for each slice",
    ResidencyMapValue { index: usize, value: f32 } => "cell {index} of the residency map is {value}, not a LOD",
    ResidencyMapBorder => "a residency map has no border value, so it cannot be read with the border address mode",

    // Reads, writes and copies
    MissingBindFlag { needs: BindFlags, bind: BindFlags }
        => "the call needs one of the bind flags {needs}, but the resource has {bind}",
    DataTooShort { bytes: u64, needed: u64 } => "the caller's memory has {bytes} bytes, but the call needs {needed}",
    RowPitch { pitch: u64, row_bytes: u64 } => "the row pitch of {pitch} bytes is less than a row of {row_bytes}",
    EmptyPattern => "a pattern of no bytes cannot be repeated",
    TexelSize { bytes: u64, texel_bytes: u32 } => "the value has {bytes} bytes, but a texel has {texel_bytes}",
    BoxNotWholeBlocks { edge: u64 }
        => "a box on a BC texture has its edges at multiples of 4 or at the mip's edge, not at {edge}",
    BoxNotWholeStructures { edge: u64, stride: u32 }
        => "byte {edge} is inside a structure; a structured buffer moves whole structures of {stride} bytes",
    UpdateOfDepthOrMultisampled => "UpdateSubresource cannot write a depth-stencil or multisampled texture",
    PartialDepthOrMultisampledCopy
        => "a copy of a depth-stencil or multisampled texture takes a whole subresource to one of its size, with no box",
    CopyBetweenBufferAndTexture => "a copy cannot go between a buffer and a texture",
    CopyFormats { source_format: Format, destination_format: Format }
        => "{source_format} cannot be copied to {destination_format}",
    CopySampleCounts { source_samples: u32, destination_samples: u32 }
        => "a copy cannot go from {source_samples} samples to {destination_samples}",
    CopyStrides { source_stride: u32, destination_stride: u32 }
        => "a copy cannot go from structures of {source_stride} bytes to structures of {destination_stride}",
    CopyResourceSizes { source_size: [u64; 4], destination_size: [u64; 4] }
        => "CopyResource needs equal width, height, mips and slices, not {source_size:?} and {destination_size:?}",
    CopyResourceOntoItself => "CopyResource needs two different resources",

    // A cause's place in this list is permanent, so each subject goes on here.

    // Names, numbers and handles
    Described { reason: String } => "{reason}",
    NotDeferrable { call: &'static str } => "{call} gives an answer or waits, so it cannot be deferred",

    // Pools and buffers
    HeapFlagsOnPool { flags: HeapFlags } => "a Direct3D 11 pool takes no heap flags, but has {flags}",
    DisplayHeap => "ALLOW_DISPLAY is for committed resources, not for a heap",
    HeapHoldsNothing => "the heap denies buffers, targets and other textures alike",
    MixedHeapOnHeapTier1 { flags: HeapFlags }
        => "on heap tier 1 a heap needs one of the three ALLOW_ONLY flags, but it has {flags}",
    HeapDenies { flag: HeapFlags, what: &'static str } => "the heap has {flag}, so it cannot hold a {what}",

    // Textures
    MultisampledWithoutTarget { bind: BindFlags }
        => "on Direct3D 12 a multisampled texture is a render or depth target, but the bind flags are {bind}",

    // Untiled resources
    NotTiled => "the call needs a tiled resource, and this one is untiled",
    NotABuffer => "the call needs a buffer for its linear side, not a texture",
    DimensionFormat { dimension: Dimension, format: Format } => "a {dimension:?} cannot have the format {format}",
    Texture1DHeight { height: u32 } => "a Texture1D has a height of 1, not {height}",
    OddPairedEdge { edge: u64 } => "the format's texels come in pairs, so a width or a box's edge cannot be {edge}",
    UntiledSamples { samples: u32, format: Format } => "an untiled {format} texture cannot have {samples} samples",
    MultisampledKind { dimension: Dimension, usage: Usage }
        => "only a Texture2D of default usage can be multisampled, not a {dimension:?} of {usage:?} usage",
    ConstantBufferSize { bytes: u64 } => "a constant buffer's size is a multiple of 16 bytes, not {bytes}",
    NoInitialData => "an immutable resource needs initial data",
    TiledInitialData => "a tiled resource takes no initial data",
    MultisampledInitialData => "a multisampled texture takes no initial data",
    WriteOfImmutable => "an immutable resource cannot be written after its creation",
    NoSuchSubresource { subresource: u32, count: u32 } => "there is no subresource {subresource} in a resource of {count}",
    AreaOutside { subresource: u32 } => "the resource has no subresource {subresource}, or the box leaves it",
    NoOverwriteOfTexture => "WRITE_NO_OVERWRITE is for buffers, not textures",
    UsageAccess { usage: Usage, cpu_access: CpuAccess } => "a resource of {usage:?} usage cannot have the CPU access {cpu_access}",
    UsageBindFlags { usage: Usage, bind: BindFlags } => "a resource of {usage:?} usage cannot have the bind flags {bind}",
    DynamicTexture { mip_levels: u32, array_size: u32, samples: u32 }
        => "a dynamic texture has 1 mip, slice and sample, not {mip_levels}, {array_size} and {samples}",
    UpdateOfDynamic => "UpdateSubresource cannot write a dynamic resource; Map it",
    MissingCpuAccess { needs: CpuAccess, flags: CpuAccess } => "the Map needs the CPU access {needs}, but the resource has {flags}",
    MapMode { mode: MapMode, usage: Usage, api: Api } => "on {api:?}, this Map of a {usage:?} resource cannot use the mode {mode:?}",
    FootprintAlignment { offset: u64, row_pitch: u64 }
        => "a texture's rows in a buffer start at a multiple of 512 and have a pitch that is a multiple of 256, not {offset} and {row_pitch}",

    // Fences
    FenceValueDoesNotRise { value: u64, latest: u64 } => "values must rise, and {value} follows {latest}",
    FenceValueNeverSignalled { value: u64 } => "no signal has reached {value}, so the wait would never end",

    // Samplers, views and residency maps
    DepthOffset { offset: i32 } => "a sample's offset in depth is -8 to 7, not {offset}",
    PartOfVolume { first: u32, count: u32, total: u32 }
        => "the call takes all {total} depth slices of a volume, not {count} from number {first}",
    ProofDimension => "only a Texture2D has a residency to prove",
    GatherOfVolume => "a volume can be sampled and loaded, but not gathered",
    ViewFormatUse { format: Format, bind: BindFlags } => "a {bind} view cannot have the format {format}",
    ResidencyOffset { max_offset: u32, max: u32 }
        => "the greatest offset is at most {max} here, not {max_offset}: samples take 8, gathers 32 and cubes none",
    ProofTooLarge { max_steps: u64 }
        => "the proof would take more than {max_steps} reads of the map; use a smaller map, or a view of fewer slices",
    StructuredViewFormat { format: Format } => "a structured buffer's view has no format, but this one has {format}",

    // Reads, writes and copies
    TilePitch { pitch: u64, tile_pitch: u32 }
        => "whole tiles lie end to end with their own row pitch of {tile_pitch} bytes, not {pitch}",
    CopyDimensions { source_dimension: Dimension, destination_dimension: Dimension }
        => "the call cannot go from a {source_dimension:?} to a {destination_dimension:?}",
    CopySampleQualities { source_quality: u32, destination_quality: u32 }
        => "a copy cannot go from sample quality {source_quality} to {destination_quality}",
    ResolveSamples { source_samples: u32, destination_samples: u32 }
        => "a resolve goes from several samples to 1, not from {source_samples} to {destination_samples}",
    ResolveUsage { usage: Usage } => "a resolve writes a texture of default usage, not {usage:?}",
    ResolveFormat { format: Format } => "{format} cannot be resolved",
    ResolveSizes { source_size: [u64; 2], destination_size: [u64; 2] }
        => "a resolve needs subresources of one size, not {source_size:?} and {destination_size:?}",
    NoStencil => "only a format with stencil can have its depth or its stencil cleared alone",
}

impl TryFrom<u32> for Usage {
    type Error = InvalidArgument;

    fn try_from(value: u32) -> Result<Self, InvalidArgument> {
        [Self::Default, Self::Immutable, Self::Dynamic, Self::Staging]
            .into_iter()
            .find(|&usage| usage as u32 == value)
            .ok_or(InvalidArgument::UnknownValue { what: "usage", value })
    }
}

impl TryFrom<u32> for MapKind {
    type Error = InvalidArgument;

    fn try_from(value: u32) -> Result<Self, InvalidArgument> {
        [Self::Read, Self::Write, Self::ReadWrite, Self::WriteDiscard, Self::WriteNoOverwrite]
            .into_iter()
            .find(|&kind| kind as u32 == value)
            .ok_or(InvalidArgument::UnknownValue { what: "kind of Map", value })
    }
}

/// Returns the cause from the enclosing function unless the condition holds.
macro_rules! require {
    ($condition:expr, $($cause:tt)+) => {
        if !$condition {
            return Err($crate::InvalidArgument::$($cause)+.into());
        }
    };
}
pub(crate) use require;

impl InvalidArgument {
    /// A cause in words from outside.
    pub(crate) fn described(reason: &str) -> Self {
        Self::Described { reason: Self::escaped(reason) }
    }

    /// Words from outside, with any control characters escaped so that they cannot drive a terminal.
    pub(crate) fn escaped(words: &str) -> String {
        let escaped = |character: char| {
            if character.is_control() { character.escape_debug().collect() } else { String::from(character) }
        };
        words.chars().map(escaped).collect()
    }
}
