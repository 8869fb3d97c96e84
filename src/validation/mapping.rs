//! The mapping calls that the runtime rejects.

use crate::{
    layout::Tiling,
    types::{HeapFlags, InvalidArgument, Mappings, PoolDesc, ResourceDesc, TileRange, TileRegion, require},
};

/// A box has no meaning in a tail (specification 5.9.3.1).
#[inline]
pub(crate) fn check_region(region: TileRegion, tiling: &Tiling) -> Result<(), InvalidArgument> {
    let subresource = region.resolve(tiling).0.subresource;
    require!(!region.is_box_on_packed_mip(tiling), BoxOnPackedMip { subresource });
    Ok(())
}

/// Returns the number of tiles that the call names. `pool_tiles` is `None` for a NULL pool.
pub(crate) fn check_mappings(
    mappings: &Mappings<'_>,
    tiling: &Tiling,
    pool_tiles: Option<u32>,
) -> Result<u64, InvalidArgument> {
    require!(!mappings.regions.is_empty(), NoRegions);
    require!(!mappings.ranges.is_empty(), NoRanges);
    let mut region_tiles = 0u64;
    for &region in mappings.regions {
        check_region(region, tiling)?;
        region_tiles = region_tiles.saturating_add(region.tile_count(tiling));
    }

    let mut range_tiles = 0u64;
    for (range, &kind) in mappings.ranges.iter().enumerate() {
        let tiles = if mappings.open_ended { region_tiles } else { kind.count().into() };
        range_tiles = range_tiles.saturating_add(tiles);
        let (first, count) = match kind {
            TileRange::Pool { first, .. } if tiles > 0 => (first, tiles),
            TileRange::Repeat { tile, .. } if tiles > 0 => (tile, 1),
            _ => continue,
        };
        let Some(pool_tiles) = pool_tiles else { return Err(InvalidArgument::RangeWithoutPool { range }) };
        require!(
            count.saturating_add(first.into()) <= pool_tiles.into(),
            PoolOverrun { range, first, count, pool_tiles }
        );
    }
    require!(region_tiles == range_tiles, TileTotals { region_tiles, range_tiles });
    Ok(region_tiles)
}

pub(crate) fn check_heap_holds(heap: &PoolDesc, resource: &ResourceDesc) -> Result<(), InvalidArgument> {
    let (flag, what) = match (resource.is_buffer(), resource.is_target()) {
        (true, _) => (HeapFlags::DENY_BUFFERS, "buffer"),
        (false, true) => (HeapFlags::DENY_RT_DS_TEXTURES, "render or depth target"),
        (false, false) => (HeapFlags::DENY_NON_RT_DS_TEXTURES, "texture that is not a target"),
    };
    require!(!heap.heap_flags.contains(flag), HeapDenies { flag, what });
    Ok(())
}
