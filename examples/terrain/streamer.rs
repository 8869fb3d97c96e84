//! A least-recently-used tile streamer, written as it would be on Direct3D 11.

use std::collections::HashMap;

use tilemu::{
    BufferDesc, Data, Device, Format, MapDesc, PoolDesc, ResidencyMap, Resource, Result, TextureDesc,
    TileCoord, TilePool, TileRegion,
};

use crate::{
    bug::Bug,
    ground::{self, SIZE, TILE},
};

pub const POOL_TILES: u32 = 192;
/// The zeroed pool tile behind whatever has been evicted.
pub const DUMMY: u32 = 0;
/// From this mip on, a mip fits in a tile and is always resident.
pub const FIRST_PINNED_MIP: u32 = 6;
/// The minimap shows all of this mip, whether it is resident or not.
pub const MINIMAP_MIP: u32 = 3;
/// The residency map has one cell for each tile of mip 0.
pub const CELLS: u32 = SIZE / TILE;
/// Tiles this far from the camera's are wanted, in every mip.
const RADIUS: u32 = 2;

pub struct Streamer<'a> {
    device: &'a Device,
    bug: Option<Bug>,
    pool: TilePool,
    pub terrain: Resource,
    free: Vec<u32>,
    resident: HashMap<TileCoord, Slot>,
    clock: u64,
    pub uploads: u32,
    pub evictions: u32,
}

#[derive(Clone, Copy)]
struct Slot {
    pool_tile: u32,
    last_wanted: u64,
}

impl<'a> Streamer<'a> {
    pub fn new(device: &'a Device, bug: Option<Bug>) -> Result<Self> {
        let pool = device.create_tile_pool("pool", PoolDesc::tiles(POOL_TILES))?;
        let desc = TextureDesc::new(Format::BC7_UNORM, SIZE, SIZE).full_mip_chain();
        let terrain = device.create_texture("terrain", desc)?;
        let (free, resident) = (Vec::new(), HashMap::new());
        let mut streamer =
            Self { device, bug, pool, terrain, free, resident, clock: 0, uploads: 0, evictions: 0 };
        streamer.make_dummy()?;
        streamer.free = (streamer.pin_small_mips()?..POOL_TILES).rev().collect();
        Ok(streamer)
    }

    fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    /// Zeroes the dummy tile through a buffer, and puts it behind the minimap.
    fn make_dummy(&self) -> Result<()> {
        let device = self.device;
        let zeroer = device.create_buffer("zeroer", BufferDesc::tiles(1))?;
        device.map(&zeroer, TileRegion::Whole, &self.pool, DUMMY)?;
        if !self.has(Bug::StaleBufferAlias) {
            device.update_tiles(&zeroer, TileRegion::Whole, Data::zeros())?;
        }
        let grid = self.terrain.tiling().mip_grid(MINIMAP_MIP).expect("a mip of whole tiles is never packed");
        let minimap = TileRegion::rect(TileCoord::at([0, 0], MINIMAP_MIP), grid.width, grid.height);
        device.map_to_single(&self.terrain, minimap, &self.pool, DUMMY)?;
        if self.has(Bug::StaleBufferAlias) {
            device.update_tiles(&zeroer, TileRegion::Whole, Data::zeros())?;
        }
        if !self.has(Bug::MissingBarrier) {
            device.barrier(Some(&zeroer), Some(&self.terrain))?;
        }
        Ok(())
    }

    /// Maps and fills the small mips, packed or not. Returns the first pool tile that is left.
    fn pin_small_mips(&self) -> Result<u32> {
        let tiling = self.terrain.tiling();
        let tail_tiles =
            if self.has(Bug::OneTileTail) { tiling.packed_tiles().min(1) } else { tiling.packed_tiles() };
        let tiles = tiling.standard_mips() - FIRST_PINNED_MIP + tail_tiles;
        let small_mips = TileRegion::run(TileCoord::at([0, 0], FIRST_PINNED_MIP), tiles);
        self.device.map(&self.terrain, small_mips, &self.pool, DUMMY + 1)?;
        for mip in FIRST_PINNED_MIP..tiling.mip_levels() {
            self.device.update_subresource(
                &self.terrain,
                mip,
                &ground::blocks(mip, 0..SIZE >> mip, 0..SIZE >> mip),
            )?;
        }
        Ok(DUMMY + 1 + tiles)
    }

    pub fn is_resident(&self, tile: TileCoord) -> bool {
        tile.subresource >= FIRST_PINNED_MIP || self.resident.contains_key(&tile)
    }

    /// Makes the tiles around a texel of mip 0 resident, coarse mips first.
    pub fn stream_around(&mut self, [x, y]: [u32; 2]) -> Result<()> {
        let mut missing = Vec::new();
        for mip in (0..FIRST_PINNED_MIP).rev() {
            for [x, y] in around([x, y].map(|texel| (texel >> mip) / TILE), RADIUS, CELLS >> mip) {
                let tile = TileCoord::at([x, y], mip);
                self.clock += 1;
                match self.resident.get_mut(&tile) {
                    Some(slot) => slot.last_wanted = self.clock,
                    None => missing.push((tile, self.clock)),
                }
            }
        }
        missing.into_iter().try_for_each(|(tile, last_wanted)| self.load(tile, last_wanted))
    }

    fn load(&mut self, tile: TileCoord, last_wanted: u64) -> Result<()> {
        let pool_tile = self.free.pop().map_or_else(|| self.evict(), Ok)?;
        self.device.map(&self.terrain, tile, &self.pool, pool_tile)?;
        self.resident.insert(tile, Slot { pool_tile, last_wanted });
        if self.has(Bug::ShownBeforeUpload) && tile.subresource == 0 {
            return Ok(());
        }
        self.upload(tile)
    }

    fn upload(&mut self, tile: TileCoord) -> Result<()> {
        let texels = |tile: u32| tile * TILE..(tile + 1) * TILE;
        self.uploads += 1;
        self.device.update_tiles(
            &self.terrain,
            tile,
            &ground::blocks(tile.subresource, texels(tile.x), texels(tile.y)),
        )
    }

    fn evict(&mut self) -> Result<u32> {
        let oldest = self.resident.iter().min_by_key(|(_, slot)| slot.last_wanted);
        let (&tile, &slot) = oldest.expect("the pool is full of resident tiles");
        self.resident.remove(&tile);
        self.evictions += 1;
        if self.has(Bug::EvictToNull) {
            self.device.unmap(&self.terrain, tile)?;
        } else {
            self.device.map(&self.terrain, tile, &self.pool, DUMMY)?;
        }
        if self.has(Bug::LateUpload) {
            self.upload(tile)?;
        }
        if self.has(Bug::DoubleAllocation) {
            self.free.push(slot.pool_tile);
        }
        Ok(slot.pool_tile)
    }

    /// For each cell, the finest mip that the shader may ask for. A filter reaches over the cell's
    /// edge, so the cell takes the coarsest of its neighbours.
    pub fn residency_map(&self) -> Result<ResidencyMap> {
        let finest = |[x, y]: [u32; 2]| {
            let is_missing = |&mip: &u32| !self.is_resident(TileCoord::at([x >> mip, y >> mip], mip));
            (0..FIRST_PINNED_MIP).rev().find(is_missing).map_or(0, |mip| mip as u8 + 1)
        };
        let cells = || (0..CELLS * CELLS).map(|cell| [cell % CELLS, cell / CELLS]);
        let own: Vec<_> = cells().map(finest).collect();
        let margin = if self.has(Bug::NoMargin) { 0 } else { 1 };
        let coarsest_near =
            |cell| around(cell, margin, CELLS).fold(0, |mip, [x, y]| own[(y * CELLS + x) as usize].max(mip));
        ResidencyMap::new(MapDesc::new(CELLS, CELLS), cells().map(coarsest_near))
    }
}

/// The squares of a grid that are within `radius` of one.
fn around([x, y]: [u32; 2], radius: u32, side: u32) -> impl Iterator<Item = [u32; 2]> {
    let near = move |at: u32| at.saturating_sub(radius)..(at + radius + 1).min(side);
    near(y).flat_map(move |y| near(x).map(move |x| [x, y]))
}
