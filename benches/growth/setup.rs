//! The pools and textures that the workloads start from.

use tilemu::*;

/// A pool is under 4 GiB until it is resized.
pub fn pool(device: &Device, tiles: u32) -> Result<TilePool> {
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(0))?;
    device.resize_tile_pool(&pool, u64::from(tiles) * TILE_BYTES).map(|()| pool)
}

pub fn colour(side: u32) -> TextureDesc {
    TextureDesc::new(Format::R8G8B8A8_UNORM, side, side)
}

pub fn grey(side: u32) -> TextureDesc {
    TextureDesc::new(Format::R8_UNORM, side, side)
}

/// A texture whose tiles are in order from pool tile `first`.
pub fn mapped(device: &Device, desc: TextureDesc, pool: &TilePool, first: u32) -> Result<Resource> {
    let texture = device.create_texture("texture", desc)?;
    device.map(&texture, TileRegion::Whole, pool, first).map(|()| texture)
}

/// A texture that is wholly on pool tile 0.
pub fn on_dummy(device: &Device, desc: TextureDesc, pool: &TilePool) -> Result<Resource> {
    let texture = device.create_texture("texture", desc)?;
    device.map_to_single(&texture, TileRegion::Whole, pool, 0).map(|()| texture)
}
