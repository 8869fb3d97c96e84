//! Pointing resource tiles at pool tiles.

use std::{borrow::Cow, mem::MaybeUninit};

use tilemu::{Device, MappingArrays, TileCoord};

use crate::{
    TilemuDevice, TilemuPool, TilemuResource, TilemuResult, TilemuSite,
    constants::*,
    d3d::*,
    instance::{Call, call},
    pointers::{bounded, optional_array, required},
    status::{Outcome, require},
};

impl Call<'_> {
    /// The device, with NO_OVERWRITE if `flags` has it. `others` are the further bits that the call takes.
    pub fn with_flags(&self, flags: u32, others: u32) -> Outcome<Cow<'_, Device>> {
        let known = TILEMU_NO_OVERWRITE | others;
        require!(flags & !known == 0, "`flags` is {flags:#x}, but only the bits {known:#x} have a meaning");
        let is_no_overwrite = flags & TILEMU_NO_OVERWRITE != 0;
        Ok(if is_no_overwrite { Cow::Owned(self.device.no_overwrite()) } else { Cow::Borrowed(&self.device) })
    }
}

/// The offsets, with 0 for those that Direct3D ignores.
unsafe fn used_offsets(offsets: &[MaybeUninit<u32>], arrays: &MappingArrays<'_>) -> Vec<u32> {
    let is_used = |range: usize| {
        matches!(arrays.range_flags.map_or(0, |flags| flags[range]), 0 | TILEMU_TILE_RANGE_REUSE_SINGLE_TILE)
            && arrays.counts.is_none_or(|counts| counts[range] != 0)
    };
    // SAFETY: the caller has set the offset of each range that takes pool tiles.
    let offset = |range| if is_used(range) { unsafe { offsets[range].assume_init() } } else { 0 };
    (0..offsets.len()).map(offset).collect()
}

/// UpdateTileMappings, of either API.
///
/// With NULL `starts` the one region starts at the first tile. With NULL `sizes` each region is one tile,
/// or the whole resource if `starts` is NULL too. With NULL `range_flags` all are 0. With NULL
/// `tile_counts` a single range covers every tile, and each of several covers one. `pool` and `offsets` may
/// be NULL if every range is NULL or SKIP; the offsets of such ranges are never read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_update_tile_mappings_at(
    device: TilemuDevice,
    resource: TilemuResource,
    region_count: u32,
    starts: *const TilemuCoordinate,
    sizes: *const TilemuRegionSize,
    pool: TilemuPool,
    range_count: u32,
    range_flags: *const u32,
    offsets: *const u32,
    tile_counts: *const u32,
    flags: u32,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let (resource, pool) = (call.get(resource)?, call.get_optional(pool)?);
        let region_count = bounded(region_count as usize, "region_count")?;
        let range_count = bounded(range_count as usize, "range_count")?;
        // SAFETY: each array is NULL or as long as its count says.
        let (starts, sizes, range_flags, offsets, counts) = unsafe {
            (
                optional_array(starts, region_count, "starts")?,
                optional_array(sizes, region_count, "sizes")?,
                optional_array(range_flags, range_count, "range_flags")?,
                optional_array(offsets.cast(), range_count, "offsets")?,
                optional_array(tile_counts, range_count, "tile_counts")?,
            )
        };
        let starts: Option<Vec<_>> = starts.map(|starts| starts.iter().map(TileCoord::from).collect());
        let sizes: Option<Vec<_>> =
            sizes.map(|sizes| sizes.iter().map(TilemuRegionSize::convert).collect()).transpose()?;
        let (coordinates, sizes) = (starts.as_deref(), sizes.as_deref());
        let arrays = MappingArrays {
            region_count,
            coordinates,
            sizes,
            range_count,
            range_flags,
            offsets: None,
            counts,
        };
        // SAFETY: Direct3D reads the same offsets.
        let offsets = offsets.map(|offsets| unsafe { used_offsets(offsets, &arrays) });
        let arrays = MappingArrays { offsets: offsets.as_deref(), ..arrays };
        Ok(call.with_flags(flags, 0)?.update_tile_mappings_d3d(&resource, pool.as_ref(), &arrays)?)
    })
}

/// CopyTileMappings, of either API.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_copy_tile_mappings_at(
    device: TilemuDevice,
    destination: TilemuResource,
    destination_start: Option<&TilemuCoordinate>,
    source: TilemuResource,
    start: Option<&TilemuCoordinate>,
    size: Option<&TilemuRegionSize>,
    flags: u32,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let (destination, source) = (call.get(destination)?, call.get(source)?);
        let (to, from) = (required(destination_start, "destination_start")?.into(), region(start, size)?);
        Ok(call.with_flags(flags, 0)?.copy_tile_mappings(&destination, to, &source, from)?)
    })
}
