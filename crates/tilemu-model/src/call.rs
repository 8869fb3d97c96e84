//! A call as plain data. Resources, pools, fences and scopes are numbered in order of creation.

use std::{ops::Range, sync::LazyLock};

use fastrand::Rng;
use tilemu::{
    Api, BufferDesc, Data, Device, DeviceBuilder, HeapFlags, Level, Load, MapMode, PoolDesc, Preset, Profile,
    Rule, Sample, Sampler, Tier, TileCoord, TileRange, TileRegion,
};

use crate::geometry::{Desc, TILE};

/// How the device is built.
#[derive(Clone, Debug)]
pub struct Options {
    pub profile: Profile,
    pub tier: Tier,
    pub api: Api,
    pub device_removal: bool,
    pub streamer_preset: bool,
}

impl Options {
    pub fn builder(&self) -> DeviceBuilder {
        let builder = Device::builder().profile(self.profile.clone()).tier(self.tier).api(self.api);
        let builder = if self.streamer_preset { builder.preset(Preset::Streamer) } else { builder };
        builder.device_removal(self.device_removal)
    }
}

/// A subresource, or a box of it in texels.
#[derive(Clone, Debug)]
pub struct Area {
    pub subresource: usize,
    pub bounds: Option<(Range<usize>, Range<usize>)>,
}

impl Area {
    pub fn is_empty(&self) -> bool {
        self.bounds.as_ref().is_some_and(|(x, y)| x.is_empty() || y.is_empty())
    }

    pub fn is_all_of(&self, desc: Desc) -> bool {
        let (width, height) = desc.texels(self.subresource % desc.mips);
        self.bounds.as_ref().is_none_or(|bounds| *bounds == (0..width, 0..height))
    }

    /// The smallest area of whole blocks that holds it.
    pub fn widened_to(&self, block: usize) -> Self {
        let widen = |side: &Range<usize>| side.start / block * block..side.end.next_multiple_of(block);
        match &self.bounds {
            Some((x, y)) if !self.is_empty() => Self { bounds: Some((widen(x), widen(y))), ..*self },
            _ => self.clone(),
        }
    }
}

/// A shader resource view. That of a buffer has the format `R32_UINT`, and that of a texture its own.
#[derive(Clone, Debug)]
pub struct View {
    pub resource: usize,
    pub mips: Range<usize>,
    pub slices: Range<usize>,
}

/// The data that a call writes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Payload {
    Unspecified,
    /// A repeated pattern: passed as one, or spelled out in memory.
    Pattern {
        bytes: &'static [u8],
        in_memory: bool,
    },
    /// Noise, from this offset into [`NOISE`].
    Noise(usize),
}

#[derive(Clone, Debug)]
pub enum LinearPart {
    Tiles(TileRegion),
    Texels { area: Area, row_pitch: usize },
}

#[derive(Clone, Debug)]
pub enum Call {
    CreatePool {
        tiles: usize,
    },
    /// A pool with heap flags.
    CreateHeap {
        tiles: usize,
        flags: HeapFlags,
    },
    /// The memory of an untiled one takes the next pool's number.
    CreateResource(Desc),
    ReleasePool(usize),
    ReleaseResource(usize),
    Resize {
        pool: usize,
        tiles: usize,
    },
    MarkScratch {
        pool: usize,
        tile: usize,
    },
    MarkDummy {
        pool: usize,
        tile: usize,
    },
    Map {
        resource: usize,
        regions: Vec<TileRegion>,
        pool: Option<usize>,
        ranges: Vec<TileRange>,
    },
    CopyMappings {
        destination: usize,
        start: TileCoord,
        source: usize,
        region: TileRegion,
    },
    UpdateTiles {
        resource: usize,
        region: TileRegion,
        payload: Payload,
    },
    ReadTiles {
        resource: usize,
        region: TileRegion,
    },
    Update {
        resource: usize,
        area: Area,
        payload: Payload,
    },
    Read {
        resource: usize,
        area: Area,
    },
    /// A read that wants no bytes, and so may cut BC blocks.
    DrawRead {
        resource: usize,
        area: Area,
    },
    /// With no area, of every subresource.
    Discard {
        resource: usize,
        area: Option<Area>,
    },
    Clear {
        resource: usize,
        area: Area,
        texel: &'static [u8],
    },
    Render {
        resource: usize,
        area: Area,
        payload: Payload,
    },
    ShaderWrite {
        resource: usize,
        area: Area,
        payload: Payload,
    },
    ShaderRead {
        resource: usize,
        area: Area,
    },
    CopyRegion {
        destination: usize,
        subresource: usize,
        x: usize,
        y: usize,
        source: usize,
        area: Area,
    },
    CopyResource {
        destination: usize,
        source: usize,
    },
    /// Between a part of a resource and rows that start at `offset` in a buffer.
    LinearCopy {
        resource: usize,
        part: LinearPart,
        buffer: usize,
        offset: usize,
        to_buffer: bool,
    },
    CpuWrite {
        resource: usize,
        area: Area,
        payload: Payload,
        mode: MapMode,
    },
    CpuRead {
        resource: usize,
        area: Area,
        mode: MapMode,
    },
    /// SampleLevel and gathers, with one filter for minification and magnification.
    Sample {
        view: View,
        sampler: Sampler,
        samples: Vec<Sample>,
    },
    Load {
        view: View,
        loads: Vec<Load>,
    },
    GenerateMips(View),
    Barrier {
        before: Option<usize>,
        after: Option<usize>,
    },
    Submit,
    Signal,
    /// With no fence, until the GPU is idle.
    Wait {
        fence: Option<usize>,
    },
    SetLevel {
        resource: Option<usize>,
        rule: Rule,
        level: Level,
    },
    BeginScope {
        rule: Rule,
        level: Level,
    },
    EndScope(usize),
    /// The call, with the NO_OVERWRITE flag.
    NoOverwrite(Box<Call>),
}

/// More bytes than any call writes.
pub static NOISE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut noise = vec![0; 20 * TILE];
    Rng::with_seed(1).fill(&mut noise);
    noise
});

/// Unspecified data is the device's choice, but it is the same in every tile of every device.
pub static UNSPECIFIED_TILE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let device = Device::new();
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(1)).unwrap();
    let buffer = device.create_buffer("buffer", BufferDesc::tiles(1)).unwrap();
    device.map(&buffer, TileRegion::Whole, &pool, 0).unwrap();
    device.update_tiles(&buffer, TileRegion::Whole, Data::unspecified()).unwrap();
    let tile = device.read(&buffer, 0).unwrap();
    assert_ne!(tile[16..], tile[..TILE - 16], "unspecified data is not one colour");
    tile
});

impl Payload {
    /// The first `length` bytes of the caller's memory, for any payload that has one.
    pub fn spelled_out(self, length: usize) -> Vec<u8> {
        match self {
            Self::Unspecified => Vec::new(),
            Self::Pattern { bytes, .. } => bytes.repeat(length.div_ceil(bytes.len()))[..length].to_vec(),
            Self::Noise(offset) => NOISE[offset..][..length].to_vec(),
        }
    }
}

impl Call {
    pub fn may_change_mappings(&self) -> bool {
        matches!(
            self.without_flag(),
            Self::Map { .. }
                | Self::CopyMappings { .. }
                | Self::Resize { .. }
                | Self::ReleasePool(_)
                | Self::ReleaseResource(_)
        )
    }

    /// The resource that an access or a mapping call acts on, which for a copy is its destination.
    pub fn resource(&self) -> Option<usize> {
        use Call::*;
        match *self.without_flag() {
            LinearCopy { buffer: resource, to_buffer: true, .. }
            | LinearCopy { resource, .. }
            | Map { resource, .. }
            | UpdateTiles { resource, .. }
            | ReadTiles { resource, .. }
            | Update { resource, .. }
            | Read { resource, .. }
            | DrawRead { resource, .. }
            | Discard { resource, .. }
            | Clear { resource, .. }
            | Render { resource, .. }
            | ShaderWrite { resource, .. }
            | ShaderRead { resource, .. }
            | CpuWrite { resource, .. }
            | CpuRead { resource, .. } => Some(resource),
            CopyMappings { destination, .. }
            | CopyRegion { destination, .. }
            | CopyResource { destination, .. } => Some(destination),
            Sample { ref view, .. } | Load { ref view, .. } | GenerateMips(ref view) => Some(view.resource),
            _ => None,
        }
    }

    /// The call without its NO_OVERWRITE flag.
    pub fn without_flag(&self) -> &Self {
        match self {
            Self::NoOverwrite(call) => call.without_flag(),
            call => call,
        }
    }
}
