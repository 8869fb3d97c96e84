//! The tile calls.

use std::ffi::c_void;

use tilemu::{MappingArrays, RegionSize, TILE_BYTES, TileCoord, TileRegion};
use tilemu_d3d11_bindings::*;

use super::{
    arguments::{flags, resource},
    call::{Call, Queue},
    execution::Execution,
    source::{Source, SourceLayout},
};
use crate::{
    com::{self, Owner, array, required},
    emulator::Fallible,
    objects::{Resource, View, require},
};

/// The regions of UpdateTileMappings. Either array may be NULL.
pub(super) struct Regions<'a> {
    pub count: u32,
    pub coordinates: In<'a, D3D11_TILED_RESOURCE_COORDINATE>,
    pub sizes: In<'a, D3D11_TILE_REGION_SIZE>,
}

/// The ranges of UpdateTileMappings. Any array may be NULL.
pub(super) struct Ranges<'a> {
    pub count: u32,
    pub flags: In<'a, u32>,
    pub offsets: In<'a, u32>,
    pub counts: In<'a, u32>,
}

fn coordinate(given: &D3D11_TILED_RESOURCE_COORDINATE) -> TileCoord {
    let mut coordinate = TileCoord::new(given.X, given.Y, given.Subresource);
    coordinate.z = given.Z;
    coordinate
}

fn size(given: &D3D11_TILE_REGION_SIZE) -> Fallible<RegionSize> {
    let extent = given.bUseBox.as_bool().then_some([given.Width, given.Height.into(), given.Depth.into()]);
    Ok(RegionSize::from_d3d(given.NumTiles, extent)?)
}

fn start_and_size(
    start: In<D3D11_TILED_RESOURCE_COORDINATE>,
    extent: In<D3D11_TILE_REGION_SIZE>,
) -> Fallible<(TileCoord, RegionSize)> {
    let start = coordinate(required(start.get(), "the region's start coordinate")?);
    Ok((start, size(required(extent.get(), "the region's size")?)?))
}

/// A barrier's side: a resource, a view of one, or NULL for every resource.
fn barrier_side(
    owner: &Owner,
    side: Ref<ID3D11DeviceChild>,
    name: &str,
) -> Fallible<Option<tilemu::Resource>> {
    match side.as_ref() {
        None => Ok(None),
        Some(child) if com::find::<View>(child).is_some() => {
            Ok(Some(owner.find::<View>(Some(child), name)?.typed.resource().clone()))
        }
        Some(_) => resource(owner, side, name).map(Some),
    }
}

impl Call<'_> {
    pub fn update_tile_mappings(
        &mut self,
        tiled: Ref<ID3D11Resource>,
        regions: Regions<'_>,
        pool: Ref<ID3D11Buffer>,
        ranges: Ranges<'_>,
        given_flags: u32,
    ) -> Fallible {
        let tiled = resource(self.owner, tiled, "pTiledResource")?;
        let pool = self.owner.find_optional::<Resource>(pool.as_ref(), "pTilePool")?;
        let pool = pool.map(|pool| pool.pool("pTilePool").cloned()).transpose()?;
        let [no_overwrite] = flags(given_flags, [D3D11_TILE_MAPPING_NO_OVERWRITE.0], "Flags")?;
        // SAFETY: the program promises an entry for each region.
        let (starts, sizes) = unsafe {
            (
                array(regions.coordinates, regions.count, "pTiledResourceRegionStartCoordinates")?,
                array(regions.sizes, regions.count, "pTiledResourceRegionSizes")?,
            )
        };
        let starts: Option<Vec<_>> = starts.map(|starts| starts.iter().map(coordinate).collect());
        let sizes: Option<Vec<_>> = sizes.map(|sizes| sizes.iter().map(size).collect()).transpose()?;
        // SAFETY: the program promises an entry for each range.
        let copy =
            |given, name| unsafe { array(given, ranges.count, name) }.map(|it| it.map(<[u32]>::to_vec));
        let range_flags = copy(ranges.flags, "pRangeFlags")?;
        let offsets = copy(ranges.offsets, "pTilePoolStartOffsets")?;
        let counts = copy(ranges.counts, "pRangeTileCounts")?;
        let (region_count, range_count) = (regions.count as usize, ranges.count as usize);
        self.submit(move |execution: &mut Execution<'_>| {
            let arrays = MappingArrays {
                region_count,
                coordinates: starts.as_deref(),
                sizes: sizes.as_deref(),
                range_count,
                range_flags: range_flags.as_deref(),
                offsets: offsets.as_deref(),
                counts: counts.as_deref(),
            };
            Ok(execution.device_with(no_overwrite).update_tile_mappings_d3d(
                &tiled,
                pool.as_ref(),
                &arrays,
            )?)
        })
    }

    pub fn copy_tile_mappings(
        &mut self,
        destination: Ref<ID3D11Resource>,
        destination_start: In<D3D11_TILED_RESOURCE_COORDINATE>,
        source: Ref<ID3D11Resource>,
        source_start: In<D3D11_TILED_RESOURCE_COORDINATE>,
        extent: In<D3D11_TILE_REGION_SIZE>,
        given_flags: u32,
    ) -> Fallible {
        let destination = resource(self.owner, destination, "pDestTiledResource")?;
        let source = resource(self.owner, source, "pSourceTiledResource")?;
        let to = coordinate(required(destination_start.get(), "pDestRegionStartCoordinate")?);
        let (from, size) = start_and_size(source_start, extent)?;
        let [no_overwrite] = flags(given_flags, [D3D11_TILE_MAPPING_NO_OVERWRITE.0], "Flags")?;
        self.submit(move |execution: &mut Execution<'_>| {
            let device = execution.device_with(no_overwrite);
            Ok(device.copy_tile_mappings(&destination, to, &source, TileRegion::At(from, size))?)
        })
    }

    pub fn copy_tiles(
        &mut self,
        tiled: Ref<ID3D11Resource>,
        start: In<D3D11_TILED_RESOURCE_COORDINATE>,
        extent: In<D3D11_TILE_REGION_SIZE>,
        buffer: Ref<ID3D11Buffer>,
        offset: u64,
        given_flags: u32,
    ) -> Fallible {
        let (tiled, buffer) =
            (resource(self.owner, tiled, "pTiledResource")?, resource(self.owner, buffer, "pBuffer")?);
        let (start, size) = start_and_size(start, extent)?;
        let known = [
            D3D11_TILE_COPY_NO_OVERWRITE.0,
            D3D11_TILE_COPY_LINEAR_BUFFER_TO_SWIZZLED_TILED_RESOURCE.0,
            D3D11_TILE_COPY_SWIZZLED_TILED_RESOURCE_TO_LINEAR_BUFFER.0,
        ];
        let [no_overwrite, to_tiles, to_buffer] = flags(given_flags, known, "Flags")?;
        require!(!(to_tiles && to_buffer), "Flags names both directions");
        self.submit(move |execution: &mut Execution<'_>| {
            match to_tiles {
                true => execution.check_unmapped(&buffer, None)?,
                false => execution.begin_write(&buffer, None)?,
            }
            let (device, region) = (execution.device_with(no_overwrite), TileRegion::At(start, size));
            Ok(match to_tiles {
                true => device.copy_tiles_from_buffer(&tiled, region, &buffer, offset),
                false => device.copy_tiles_to_buffer(&buffer, offset, &tiled, region),
            }?)
        })
    }

    /// # Safety
    /// `data` is NULL, or has the bytes of the region's tiles.
    pub unsafe fn update_tiles(
        &mut self,
        tiled: Ref<ID3D11Resource>,
        start: In<D3D11_TILED_RESOURCE_COORDINATE>,
        extent: In<D3D11_TILE_REGION_SIZE>,
        data: *const c_void,
        given_flags: u32,
    ) -> Fallible {
        let tiled = resource(self.owner, tiled, "pDestTiledResource")?;
        let (start, size) = start_and_size(start, extent)?;
        let [no_overwrite] = flags(given_flags, [D3D11_TILE_COPY_NO_OVERWRITE.0], "Flags")?;
        // The data of a region that leaves the resource is not read: the library reports the region first.
        let first = tiled.tiling().tile_index(start).unwrap_or(u32::MAX);
        let fits = u64::from(first) + size.tile_count() <= tiled.tiling().total_tiles().into();
        let layout = SourceLayout::one_row(if fits { size.tile_count() * TILE_BYTES } else { 0 });
        // SAFETY: the caller's promise.
        let bytes = unsafe { com::bytes(data, layout.length(), "pSourceTileData") }?;
        self.submit_upload(Source { bytes, layout }, move |execution, source| {
            let device = execution.device_with(no_overwrite);
            Ok(device.update_tiles(&tiled, TileRegion::At(start, size), source.bytes)?)
        })
    }

    pub fn resize_tile_pool(&mut self, pool: Ref<ID3D11Buffer>, bytes: u64) -> Fallible {
        let pool = self.owner.find::<Resource>(pool.as_ref(), "pTilePool")?.pool("pTilePool")?.clone();
        // A bad size is only a warning, because the result tells the program. A list runs too late for that.
        require!(
            matches!(self.queue, Queue::Immediate(_)) || bytes.is_multiple_of(TILE_BYTES),
            "NewSizeInBytes is {bytes}, and must be a multiple of {TILE_BYTES}"
        );
        self.submit(move |execution: &mut Execution<'_>| {
            Ok(execution.device.resize_tile_pool(&pool, bytes)?)
        })
    }

    pub fn barrier(&mut self, before: Ref<ID3D11DeviceChild>, after: Ref<ID3D11DeviceChild>) -> Fallible {
        let before = barrier_side(self.owner, before, "pTiledResourceOrViewAccessBeforeBarrier")?;
        let after = barrier_side(self.owner, after, "pTiledResourceOrViewAccessAfterBarrier")?;
        self.submit(move |execution: &mut Execution<'_>| {
            Ok(execution.device.barrier(before.as_ref(), after.as_ref())?)
        })
    }
}
