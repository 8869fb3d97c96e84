//! Regions of tiles, as a caller names them.

use super::{invalid_argument::InvalidArgument, units::TileCoord};

/// Some tiles of a resource. A [`TileCoord`] converts into a region of that one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TileRegion {
    /// Every tile, tails included.
    Whole,
    /// A start and a size, as Direct3D gives them.
    At(TileCoord, RegionSize),
}

/// A `D3D11_TILE_REGION_SIZE`, in tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RegionSize {
    /// This many tiles in the order x, y, mip, tail, slice.
    Run(u32),
    /// `[width, height, depth]` within one standard mip. Depth steps through array slices.
    Box([u32; 3]),
}

impl TileRegion {
    /// `count` tiles from `start`, running on into later rows, mips and slices.
    pub const fn run(start: TileCoord, count: u32) -> Self {
        Self::At(start, RegionSize::Run(count))
    }

    /// A rectangle of tiles in one standard mip, with `start` at its top left.
    pub const fn rect(start: TileCoord, width: u32, height: u32) -> Self {
        Self::At(start, RegionSize::Box([width, height, 1]))
    }
}

impl From<TileCoord> for TileRegion {
    fn from(tile: TileCoord) -> Self {
        Self::run(tile, 1)
    }
}

impl RegionSize {
    /// Converts Direct3D's fields. `extent` is `Some` when `bUseBox` is set.
    ///
    /// # Errors
    /// The box does not hold exactly `num_tiles` tiles.
    pub fn from_d3d(num_tiles: u32, extent: Option<[u32; 3]>) -> Result<Self, InvalidArgument> {
        match extent {
            None => Ok(Self::Run(num_tiles)),
            Some(extent) if Self::Box(extent).tile_count() == u64::from(num_tiles) => Ok(Self::Box(extent)),
            Some(extent) => Err(InvalidArgument::BoxTileCount { extent, num_tiles }),
        }
    }

    /// The number of tiles, saturating.
    #[inline]
    pub fn tile_count(self) -> u64 {
        match self {
            Self::Run(count) => count.into(),
            Self::Box(extent) => {
                extent.into_iter().fold(1, |tiles: u64, side| tiles.saturating_mul(side.into()))
            }
        }
    }
}
