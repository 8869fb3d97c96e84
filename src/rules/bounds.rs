//! Regions and boxes that leave their resource, and tile copies that enter a mip tail.

use std::sync::Arc;

use super::context::Violation;
use crate::{
    layout::{Rect, Walk},
    report::{Detail, Finding, Identity, Rule},
    types::{Area, TileRegion},
};

fn outside(resource: &Arc<Identity>, detail: Detail) -> Violation {
    Violation::new(Rule::RegionOutOfBounds, Finding::new(resource, detail))
}

/// The tiles of a region, if it is in bounds.
#[inline]
pub(crate) fn tiles_inside(resource: &Arc<Identity>, region: TileRegion) -> Result<Walk, Violation> {
    region.walk(&resource.tiling).ok_or_else(|| {
        let (start, size) = region.resolve(&resource.tiling);
        outside(resource, Detail::RegionOutside(start, size))
    })
}

/// The elements of an area, given what `validation` made of it.
pub(crate) fn area_inside(
    resource: &Arc<Identity>,
    area: &Area,
    rect: Option<Rect>,
) -> Result<Rect, Violation> {
    rect.ok_or_else(|| outside(resource, Detail::AreaOutside(area.clone())))
}

/// The tiles of a tile copy, if none of them is packed.
pub(crate) fn standard_tiles_only(resource: &Arc<Identity>, walk: Walk) -> Result<Walk, Violation> {
    let tail = resource.tiling.tail_indices();
    match walk.runs().find_map(|run| (run.start.max(tail.start)..run.end.min(tail.end)).next()) {
        None => Ok(walk),
        tile => Err(Violation::new(
            Rule::PackedTileCopy,
            Finding { tile, ..Finding::new(resource, Detail::PackedTile) },
        )),
    }
}

/// A load names a sample that a multisampled texture lacks.
#[cfg(feature = "sampling")]
pub(crate) fn sample_index_outside(resource: &Arc<Identity>, index: u32) -> Violation {
    outside(resource, Detail::SampleOutside(index))
}
