//! A call as plain data. Resources, pools, fences and scopes are numbered in order of creation.

use std::{ops::Range, sync::LazyLock};

use tilemu::{
    Api, BufferDesc, Data, Device, Level, PoolDesc, Profile, Rule, Tier, TileCoord, TileRange, TileRegion,
};

use crate::shape::{Desc, TILE};

#[derive(Clone, Debug)]
pub struct Options {
    pub profile: Profile,
    pub tier: Tier,
    pub api: Api,
    pub device_removal: bool,
}

/// A subresource, or a box of it in texels.
#[derive(Clone, Debug)]
pub struct Place {
    pub subresource: usize,
    pub bounds: Option<(Range<usize>, Range<usize>)>,
}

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
pub enum Call {
    CreatePool {
        tiles: usize,
    },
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
        place: Place,
        payload: Payload,
    },
    Read {
        resource: usize,
        place: Place,
    },
    Clear {
        resource: usize,
        place: Place,
        texel: &'static [u8],
    },
    Render {
        resource: usize,
        place: Place,
        payload: Payload,
    },
    ShaderWrite {
        resource: usize,
        place: Place,
        payload: Payload,
    },
    ShaderRead {
        resource: usize,
        place: Place,
    },
    CopyRegion {
        destination: usize,
        subresource: usize,
        x: usize,
        y: usize,
        source: usize,
        place: Place,
    },
    CopyResource {
        destination: usize,
        source: usize,
    },
    Barrier {
        before: Option<usize>,
        after: Option<usize>,
    },
    Submit,
    Signal,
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

pub static NOISE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    (0..20 * TILE as u32).map(|n| ((n ^ n >> 7).wrapping_mul(0x9e37_79b1) >> 24) as u8).collect()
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
