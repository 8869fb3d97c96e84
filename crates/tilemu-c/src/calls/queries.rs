//! Questions. They change nothing, and still work on a removed device.

use tilemu::{PoolTile, Resource, SubresourceTiling};

use crate::{
    TilemuDevice, TilemuPool, TilemuResource, TilemuResult, TilemuSite,
    constants::*,
    d3d::*,
    instance::{Call, call},
    pointers::{Out, array_mut, required, store_all, store_if_wanted},
    status::{Outcome, require},
};

/// One tile of memory.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TilemuPoolTile {
    /// Its pool or heap, as `tilemu_get_pool_id` gives it; 0 for no tile.
    pub pool_id: u32,
    /// Its offset there, in tiles.
    pub index: u32,
}

impl From<Option<PoolTile>> for TilemuPoolTile {
    fn from(tile: Option<PoolTile>) -> Self {
        tile.map_or(Self::default(), |tile| Self { pool_id: tile.pool.get(), index: tile.index })
    }
}

impl From<SubresourceTiling> for TilemuSubresourceTiling {
    fn from(tiling: SubresourceTiling) -> Self {
        match tiling {
            SubresourceTiling::Standard(grid) => Self {
                WidthInTiles: grid.width,
                HeightInTiles: grid.height as u16,
                DepthInTiles: 1,
                StartTileIndexInOverallResource: grid.first_tile,
            },
            SubresourceTiling::Packed => {
                Self { StartTileIndexInOverallResource: TILEMU_PACKED_TILE, ..Self::default() }
            }
        }
    }
}

impl Call<'_> {
    fn tiled(&self, handle: TilemuResource) -> Outcome<Resource> {
        let resource = self.get(handle)?;
        require!(resource.tiling().desc().is_tiled(), "{:?} is not tiled", resource.label());
        Ok(resource)
    }
}

/// GetResourceTiling, of either API. Any result may be NULL.
///
/// `*tiling_count` is the number of `tilings` wanted, from `first_subresource` on, and becomes the number
/// written; the rest are left alone. With a NULL count, `tilings` is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_get_resource_tiling_at(
    device: TilemuDevice,
    resource: TilemuResource,
    total_tiles: Out<'_, u32>,
    packed_mips: Out<'_, TilemuPackedMipDesc>,
    tile_shape: Out<'_, TilemuTileShape>,
    tiling_count: Option<&mut u32>,
    first_subresource: u32,
    tilings: *mut TilemuSubresourceTiling,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let resource = call.tiled(resource)?;
        let tiling = resource.tiling();
        if let Some(count) = tiling_count {
            let written = tiling.subresource_count().saturating_sub(first_subresource).min(*count);
            // SAFETY: the array has at least `*count` entries.
            let tilings = unsafe { array_mut(tilings, written as usize, "tilings") }?;
            let found =
                (first_subresource..u32::MAX).map_while(|subresource| tiling.subresource_tiling(subresource));
            store_all(tilings, found.map(TilemuSubresourceTiling::from));
            *count = written;
        }
        let tail = TilemuPackedMipDesc {
            NumStandardMips: tiling.standard_mips() as u8,
            NumPackedMips: tiling.packed_mips() as u8,
            NumTilesForPackedMips: tiling.packed_tiles(),
            StartTileIndexInOverallResource: tiling.first_packed_tile(),
        };
        store_if_wanted(total_tiles, tiling.total_tiles());
        store_if_wanted(packed_mips, tail);
        store_if_wanted(tile_shape, tiling.tile_shape().into());
        Ok(())
    })
}

/// The tiles across and down one mip of a slice. Both are 0 if the mip is packed.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_get_mip_grid_at(
    device: TilemuDevice,
    resource: TilemuResource,
    mip: u32,
    width: Out<'_, u32>,
    height: Out<'_, u32>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let (resource, width, height) =
            (call.tiled(resource)?, required(width, "width")?, required(height, "height")?);
        let (grid, mips) = (resource.tiling().mip_grid(mip), resource.tiling().mip_levels());
        require!(mip < mips, "there is no mip {mip} in a chain of {mips}");
        width.write(grid.map_or(0, |grid| grid.width));
        height.write(grid.map_or(0, |grid| grid.height));
        Ok(())
    })
}

/// Where a tile points, which Direct3D cannot tell. A NULL tile gives pool id 0.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_get_mapping_at(
    device: TilemuDevice,
    resource: TilemuResource,
    tile: Option<&TilemuCoordinate>,
    pool_tile: Out<'_, TilemuPoolTile>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let mapping = call.device.mapping(&call.get(resource)?, required(tile, "tile")?.into())?;
        required(pool_tile, "pool_tile")?.write(mapping.into());
        Ok(())
    })
}

/// The number by which mappings, reports and addresses name a pool or a heap. It is never 0 or reused.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_get_pool_id_at(
    device: TilemuDevice,
    pool: TilemuPool,
    id: Out<'_, u32>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        required(id, "id")?.write(call.get(pool)?.id().get());
        Ok(())
    })
}
