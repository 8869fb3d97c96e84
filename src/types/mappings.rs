//! The arguments of UpdateTileMappings, in Rust's spelling and in Direct3D's.

use smallvec::SmallVec;

use super::{
    invalid_argument::{InvalidArgument, require},
    region::{RegionSize, TileRegion},
    units::TileCoord,
};

/// What the next `count` tiles of the regions are to point at. Offsets are in tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TileRange {
    /// Consecutive pool tiles.
    Pool {
        /// The first pool tile.
        first: u32,
        /// How many tiles.
        count: u32,
    },
    /// One pool tile for them all: `REUSE_SINGLE_TILE`.
    Repeat {
        /// The pool tile.
        tile: u32,
        /// How many tiles point at it.
        count: u32,
    },
    /// Nothing.
    Null {
        /// How many tiles.
        count: u32,
    },
    /// Whatever they point at now.
    Skip {
        /// How many tiles.
        count: u32,
    },
}

impl TileRange {
    /// How many tiles of the regions it covers.
    #[inline]
    pub fn count(self) -> u32 {
        let (Self::Pool { count, .. }
        | Self::Repeat { count, .. }
        | Self::Null { count }
        | Self::Skip { count }) = self;
        count
    }
}

/// Direct3D's own arguments to UpdateTileMappings, with `None` for a NULL pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MappingArrays<'a> {
    /// `NumTiledResourceRegions`.
    pub region_count: usize,
    /// Without them, the one region starts at the first tile.
    pub coordinates: Option<&'a [TileCoord]>,
    /// Without them each region is one tile, or the whole resource if there are no coordinates either.
    pub sizes: Option<&'a [RegionSize]>,
    /// `NumRanges`.
    pub range_count: usize,
    /// Each 0, [`Self::NULL`], [`Self::SKIP`] or [`Self::REUSE_SINGLE_TILE`]. Without them, all 0.
    pub range_flags: Option<&'a [u32]>,
    /// In tiles. They are ignored for NULL and SKIP ranges.
    pub offsets: Option<&'a [u32]>,
    /// Without them a single range covers every tile, and each of several covers one.
    pub counts: Option<&'a [u32]>,
}

/// One region and one range, and every pointer NULL.
impl Default for MappingArrays<'_> {
    fn default() -> Self {
        Self {
            region_count: 1,
            coordinates: None,
            sizes: None,
            range_count: 1,
            range_flags: None,
            offsets: None,
            counts: None,
        }
    }
}

type Converted = (SmallVec<[TileRegion; 4]>, SmallVec<[TileRange; 4]>);

impl MappingArrays<'_> {
    /// `D3D11_TILE_RANGE_NULL`.
    pub const NULL: u32 = 1;
    /// `D3D11_TILE_RANGE_SKIP`.
    pub const SKIP: u32 = 2;
    /// `D3D11_TILE_RANGE_REUSE_SINGLE_TILE`.
    pub const REUSE_SINGLE_TILE: u32 = 4;

    pub(crate) fn is_open_ended(&self) -> bool {
        self.counts.is_none() && self.range_count == 1
    }

    /// Fills in the defaults of the NULL pointers (specification 5.9.3.1 and 5.9.5.4).
    pub(crate) fn convert(&self) -> Result<Converted, InvalidArgument> {
        check_length("coordinates", self.coordinates, self.region_count)?;
        check_length("sizes", self.sizes, self.region_count)?;
        check_length("range flags", self.range_flags, self.range_count)?;
        check_length("offsets", self.offsets, self.range_count)?;
        check_length("counts", self.counts, self.range_count)?;
        let regions = self.region_count;
        require!(self.coordinates.is_some() || regions <= 1, RegionsWithoutCoordinates { regions });

        let region = |nth: usize| match (self.coordinates, self.sizes) {
            (None, None) => TileRegion::Whole,
            (starts, sizes) => TileRegion::At(
                starts.map_or(TileCoord::default(), |starts| starts[nth]),
                sizes.map_or(RegionSize::Run(1), |sizes| sizes[nth]),
            ),
        };
        Ok((
            (0..regions).map(region).collect(),
            (0..self.range_count).map(|nth| self.range(nth)).collect::<Result<_, _>>()?,
        ))
    }

    fn range(&self, range: usize) -> Result<TileRange, InvalidArgument> {
        let count = self.counts.map_or(1, |counts| counts[range]);
        let offset = || match self.offsets {
            Some(offsets) => Ok(offsets[range]),
            None if count == 0 => Ok(0),
            None => Err(InvalidArgument::RangeWithoutOffset { range }),
        };
        Ok(match self.range_flags.map_or(0, |flags| flags[range]) {
            0 => TileRange::Pool { first: offset()?, count },
            Self::REUSE_SINGLE_TILE => TileRange::Repeat { tile: offset()?, count },
            Self::NULL => TileRange::Null { count },
            Self::SKIP => TileRange::Skip { count },
            flags => return Err(InvalidArgument::RangeFlags { range, flags }),
        })
    }
}

fn check_length<T>(
    list: &'static str,
    entries: Option<&[T]>,
    expected: usize,
) -> Result<(), InvalidArgument> {
    let length = entries.map_or(expected, <[T]>::len);
    require!(length == expected, ListLength { list, length, expected });
    Ok(())
}

/// Regions, and the ranges that their tiles are dealt to in order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mappings<'a> {
    pub regions: &'a [TileRegion],
    pub ranges: &'a [TileRange],
    /// There is one range, and it covers every tile whatever its count says.
    pub open_ended: bool,
}

impl Mappings<'_> {
    /// Whether any range points anything at a pool tile.
    pub fn names_pool_tiles(&self) -> bool {
        let is_used = |range: &&TileRange| self.open_ended || range.count() > 0;
        self.ranges
            .iter()
            .filter(is_used)
            .any(|range| matches!(range, TileRange::Pool { .. } | TileRange::Repeat { .. }))
    }
}
