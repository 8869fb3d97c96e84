//! Questions that Direct3D cannot answer. They are not calls: they change nothing, are not recorded,
//! and still work on a removed device.

use super::{
    context::Device,
    handles::{Resource, TilePool},
};
use crate::{
    report::{ResourceTile, Result},
    types::{InvalidArgument, PoolTile, TileCoord, require},
};

/// Where each tile of a resource pointed at one moment. Tiles are named by
/// [index](crate::Tiling::tile_index).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Residency {
    mapped: Vec<(u32, PoolTile)>,
    total_tiles: u32,
}

impl Residency {
    /// The tiles of the resource.
    pub fn total_tiles(&self) -> u32 {
        self.total_tiles
    }

    /// The mapped tiles, in ascending order, each with its pool tile.
    pub fn mapped(&self) -> &[(u32, PoolTile)] {
        &self.mapped
    }

    /// Every tile in order, with `None` for NULL.
    pub fn tiles(&self) -> impl Iterator<Item = Option<PoolTile>> + '_ {
        let mut mapped = self.mapped.iter().peekable();
        (0..self.total_tiles)
            .map(move |tile| mapped.next_if(|(index, _)| *index == tile).map(|&(_, pool_tile)| pool_tile))
    }
}

/// How a pool's tiles are used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PoolUse {
    /// Its size.
    pub tiles: u32,
    /// Those that at least one resource tile points at, including any past its end.
    pub mapped: u32,
    /// Those that several do.
    pub shared: u32,
    /// Those past its end that mappings keep alive.
    pub past_end: u32,
    /// Those that hold any defined byte.
    pub written: u32,
}

impl Device {
    /// The pool tile that a tile points at, or `None` for NULL.
    ///
    /// # Errors
    /// The resource has no such tile.
    pub fn mapping(&self, resource: &Resource, tile: TileCoord) -> Result<Option<PoolTile>> {
        self.check_tiled(resource)?;
        let index = resource.tiling().tile_index(tile).ok_or(InvalidArgument::NoSuchTile { tile })?;
        Ok(self.state().gpu.pool_tile(resource.id(), index).map(|pool_tile| pool_tile.id()))
    }

    /// Every resource tile that points at a pool tile. It searches the page tables.
    ///
    /// # Errors
    /// The pool has no such tile, and no mapping keeps one alive past its end.
    pub fn mappings_of(&self, pool: &TilePool, index: u32) -> Result<Vec<ResourceTile>> {
        self.check_pool(pool)?;
        let gpu = &self.state().gpu;
        let Some(page) = gpu.memory.find(pool.id(), index) else {
            let pool_tiles = gpu.memory[pool.id()].tiles;
            require!(index < pool_tiles, NoSuchPoolTile { index, pool_tiles });
            return Ok(Vec::new());
        };
        let all = gpu.resources().flat_map(|resource| {
            resource
                .all_mapped()
                .filter(|&(_, mapped)| mapped == page)
                .map(|(tile, _)| resource.identity().tile(tile))
        });
        Ok(all.take(gpu.memory[page].mappings as usize).collect())
    }

    /// A snapshot of a resource's page table. It costs only the tiles that are mapped.
    ///
    /// # Errors
    /// The resource is another device's.
    pub fn residency(&self, resource: &Resource) -> Result<Residency> {
        self.check_tiled(resource)?;
        let gpu = &self.state().gpu;
        let mapped =
            gpu[resource.id()].all_mapped().map(|(tile, page)| (tile, gpu.memory[page].name.id())).collect();
        Ok(Residency { mapped, total_tiles: resource.tiling().total_tiles() })
    }

    /// Counts how a pool's tiles are used.
    ///
    /// # Errors
    /// The pool is another device's.
    pub fn pool_use(&self, pool: &TilePool) -> Result<PoolUse> {
        self.check_pool(pool)?;
        let memory = &self.state().gpu.memory;
        let mut counts = PoolUse { tiles: memory[pool.id()].tiles, ..PoolUse::default() };
        for page in memory[pool.id()].pages(0..u32::MAX).map(|page| &memory[page]) {
            counts.mapped += u32::from(page.mappings > 0);
            counts.shared += u32::from(page.mappings > 1);
            counts.past_end += u32::from(page.name.index >= counts.tiles);
            counts.written +=
                u32::from(page.used.as_ref().is_some_and(|used| !used.contents.defined.is_empty()));
        }
        Ok(counts)
    }
}
