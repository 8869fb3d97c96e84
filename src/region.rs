//! Regions of tiles, and the one walk that serves every call which takes them.

use std::ops::Range;

use crate::{InvalidArgument, SubresourceTiling, TileCoord, Tiling};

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

    /// Spells `Whole` out for one resource.
    #[inline]
    pub(crate) fn resolve(self, tiling: &Tiling) -> (TileCoord, RegionSize) {
        match self {
            Self::Whole => (TileCoord::default(), RegionSize::Run(tiling.total_tiles())),
            Self::At(start, size) => (start, size),
        }
    }

    #[inline]
    pub(crate) fn tile_count(self, tiling: &Tiling) -> u64 {
        self.resolve(tiling).1.tile_count()
    }

    /// Whether this is a box that starts in the tail, where tiles have no rows or columns.
    #[inline]
    pub(crate) fn is_box_on_packed_mip(self, tiling: &Tiling) -> bool {
        matches!(self, Self::At(start, size @ RegionSize::Box(_))
            if size.tile_count() > 0
                && tiling.subresource_tiling(start.subresource) == Some(SubresourceTiling::Packed))
    }

    /// What a tile copy takes it to mean. Only its start says where a box in the tail is, and that is
    /// enough to blame it.
    pub(crate) fn as_copied(self, tiling: &Tiling) -> Self {
        if self.is_box_on_packed_mip(tiling) { self.resolve(tiling).0.into() } else { self }
    }

    /// The region's tiles in Direct3D's order, or `None` if it leaves the resource.
    /// A region of no tiles is nowhere, and so never out of bounds.
    #[inline(always)]
    pub(crate) fn walk(self, tiling: &Tiling) -> Option<Walk> {
        let (start, size) = self.resolve(tiling);
        if size.tile_count() == 0 {
            return Some(Walk::run(0, 0));
        }
        let first = tiling.tile_index(start)?;
        match size {
            RegionSize::Run(count) => {
                (count <= tiling.total_tiles() - first).then_some(Walk::run(first, count))
            }
            RegionSize::Box([width, rows, slices]) => {
                let grid = tiling.addressable_grid(start.subresource)?;
                let fits = width <= grid.width - start.x
                    && rows <= grid.height - start.y
                    && slices <= tiling.slices - start.subresource / tiling.mip_levels();
                let (row_step, slice_step) = (grid.width, tiling.tiles_per_slice);
                fits.then_some(Walk { first, width, rows, slices, row_step, slice_step })
            }
        }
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

/// The flat tile indices of a region that is known to lie inside its resource.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Walk {
    first: u32,
    width: u32,
    rows: u32,
    slices: u32,
    row_step: u32,
    slice_step: u32,
}

impl Walk {
    #[inline]
    fn run(first: u32, width: u32) -> Self {
        Self { first, width, rows: 1, slices: 1, row_step: 0, slice_step: 0 }
    }

    pub fn tile_count(self) -> u64 {
        u64::from(self.width) * u64::from(self.rows) * u64::from(self.slices)
    }

    /// Runs of consecutive tiles.
    #[inline]
    pub fn runs(self) -> impl Iterator<Item = Range<u32>> + Clone {
        (0..self.rows * self.slices).map(move |nth| {
            let (slice, row) = if nth < self.rows { (0, nth) } else { (nth / self.rows, nth % self.rows) };
            let start = self.first + slice * self.slice_step + row * self.row_step;
            start..start + self.width
        })
    }

    #[inline]
    pub fn tiles(self) -> impl Iterator<Item = u32> + Clone {
        self.runs().flatten()
    }
}
