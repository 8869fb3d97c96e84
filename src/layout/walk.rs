//! The tiles of a region, in Direct3D's order. One walk serves every call that takes regions.

use std::ops::Range;

use super::tiling::{SubresourceTiling, Tiling};
use crate::types::{Mappings, RegionSize, TileCoord, TileRange, TileRegion};

impl TileRegion {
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

impl Mappings<'_> {
    /// Visits each run of consecutive resource tiles that lies in one region and one range, with the
    /// part of the range that it takes. The arguments are valid and in bounds.
    #[inline]
    pub fn for_each_run(&self, tiling: &Tiling, mut visit: impl FnMut(Range<u32>, TileRange)) {
        let mut ranges = self.ranges.iter();
        let (mut range, mut taken, mut left) = (TileRange::Skip { count: 0 }, 0, 0);
        for region in self.regions {
            let Some(walk) = region.walk(tiling) else { continue };
            // Most regions are one run, and need no iterator over rows and slices.
            let (mut run, mut rest) = match walk {
                Walk { first, width, rows: 1, slices: 1, .. } => (first..first + width, None),
                _ => (0..0, Some(walk.runs())),
            };
            loop {
                if run.is_empty() {
                    let Some(next) = rest.as_mut().and_then(Iterator::next) else { break };
                    run = next;
                } else if left == 0 {
                    let Some(&next) = ranges.next() else { return };
                    (range, taken, left) = (next, 0, if self.open_ended { u32::MAX } else { next.count() });
                } else {
                    let count = left.min(run.end - run.start);
                    let part = match range {
                        TileRange::Pool { first, .. } => TileRange::Pool { first: first + taken, count },
                        other => other,
                    };
                    visit(run.start..run.start + count, part);
                    (run.start, taken, left) = (run.start + count, taken + count, left - count);
                }
            }
        }
    }
}
