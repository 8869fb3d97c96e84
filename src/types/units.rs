//! The names of places: pools, resources, their tiles, and the shape of a tile.

use std::{cmp::Ordering, fmt};

/// The size of every tile, in bytes.
pub const TILE_BYTES: u64 = 1 << 16;
/// [`TILE_BYTES`], for offsets inside a tile.
pub(crate) const PAGE_BYTES: u32 = TILE_BYTES as u32;

/// The most address space that a device can be given. The largest texture just fits.
pub(crate) const MAX_ADDRESS_SPACE: u64 = 1 << 44;
/// The largest pool, so that a tile's index takes 24 bits of an address.
pub(crate) const MAX_POOL_BYTES: u64 = 1 << 40;

/// Names a pool within its device. Ids count up from 1 and are never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PoolId(pub(crate) u32);

impl PoolId {
    /// The largest id, so that it takes 24 bits of an address.
    pub(crate) const MAX: u32 = (1 << 24) - 1;

    /// The id as a number.
    pub fn get(self) -> u32 {
        self.0
    }
}

/// Names a resource within its device. Ids count up from 1 and are never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ResourceId(pub(crate) u64);

impl ResourceId {
    /// The id as a number.
    pub fn get(self) -> u64 {
        self.0
    }
}

/// One 64 KB tile of memory in a pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct PoolTile {
    /// The pool that holds it.
    pub pool: PoolId,
    /// Its offset in the pool, in tiles.
    pub index: u32,
}

/// A tile of a resource, as `D3D11_TILED_RESOURCE_COORDINATE` names it. The unit is tiles.
///
/// In a buffer, `x` alone counts. Every packed subresource names the same mip tail, and `x` is the
/// offset into it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TileCoord {
    /// The column.
    pub x: u32,
    /// The row.
    pub y: u32,
    /// Always 0 in a resource that can be tiled.
    pub z: u32,
    /// `mip + slice * mip_levels`.
    pub subresource: u32,
}

impl TileCoord {
    /// Tile (`x`, `y`) of a subresource. In a texture of one slice, the subresource is the mip.
    pub const fn new(x: u32, y: u32, subresource: u32) -> Self {
        Self { x, y, z: 0, subresource }
    }

    /// The same, with arguments that cannot be confused. [`Texel::at`](crate::Texel::at) takes them alike.
    pub const fn at([x, y]: [u32; 2], subresource: u32) -> Self {
        Self::new(x, y, subresource)
    }

    /// The `index`th tile of a buffer.
    pub const fn buffer(index: u32) -> Self {
        Self::new(index, 0, 0)
    }
}

/// By subresource, then row by row.
///
/// ```
/// use tilemu::TileCoord;
///
/// assert!(TileCoord::new(9, 0, 0) < TileCoord::new(0, 1, 0));
/// assert!(TileCoord::new(9, 9, 0) < TileCoord::new(0, 0, 1));
/// ```
impl Ord for TileCoord {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |tile: &Self| (tile.subresource, tile.z, tile.y, tile.x);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for TileCoord {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Direct3D's order: `[x, y, z, subresource]`.
impl From<[u32; 4]> for TileCoord {
    fn from([x, y, z, subresource]: [u32; 4]) -> Self {
        Self { x, y, z, subresource }
    }
}

/// The texels that one standard tile covers; for a buffer, its bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TileShape {
    /// Texels across.
    pub width: u32,
    /// Texels down.
    pub height: u32,
    /// Always 1 on Tiers 1 and 2.
    pub depth: u32,
}

impl fmt::Display for TileShape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
