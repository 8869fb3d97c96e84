//! What the model remembers. No list of accesses, barriers or waits is ever pruned.

mod bytes;
mod contents;
mod ids;
mod levels;
mod objects;
mod timeline;

pub use bytes::{ByteSet, Bytes, KNOWN, UNDEFINED, UNKNOWN, Unpredictable};
pub use contents::{Contents, Layout, PastWrite};
pub use ids::{PoolTile, ResourceTile, Time};
use levels::Levels;
pub use objects::{Entry, GpuAccess, Memory, Pool, Resource};
use tilemu::{Api, Level, Rule, Tier};
use timeline::Timeline;
pub use timeline::{Barrier, Order, TileAccess, Wait};

use crate::{
    call::Options,
    geometry::{Desc, Tiling},
};

pub struct State {
    pub options: Options,
    pub pools: Vec<Pool>,
    pub resources: Vec<Resource>,
    pub timeline: Timeline,
    pub levels: Levels,
    pub is_removed: bool,
    /// The time of the next call.
    pub now: Time,
}

impl State {
    pub fn new(options: Options) -> Self {
        let (levels, timeline) = (Levels::new(options.api, options.streamer_preset), Timeline::default());
        Self {
            options,
            pools: Vec::new(),
            resources: Vec::new(),
            timeline,
            levels,
            is_removed: false,
            now: 1,
        }
    }

    pub fn is_tier_1(&self) -> bool {
        self.options.tier == Tier::One
    }

    /// A released resource no longer has levels of its own.
    pub fn level(&self, rule: Rule, resource: impl Into<Option<usize>>) -> Level {
        self.levels.at(
            self.now,
            rule,
            resource.into().filter(|&resource| !self.resources[resource].is_released),
        )
    }

    pub fn is_unfinished(&self, call: Time) -> bool {
        !self.timeline.has_finished(call, self.now)
    }

    pub fn desc(&self, resource: usize) -> Desc {
        self.tiling(resource).desc
    }

    pub fn tiling(&self, resource: usize) -> &Tiling {
        &self.resources[resource].tiling
    }

    pub fn layout(&self, ResourceTile { resource, index }: ResourceTile) -> Layout {
        Layout { desc: self.desc(resource), tail_position: self.tiling(resource).tail_position(index) }
    }

    pub fn entry(&self, tile: ResourceTile) -> &Entry {
        &self.resources[tile.resource].tiles[tile.index]
    }

    pub fn entry_mut(&mut self, tile: ResourceTile) -> &mut Entry {
        &mut self.resources[tile.resource].tiles[tile.index]
    }

    pub fn memory(&self, tile: PoolTile) -> &Memory {
        &self.pools[tile.pool].memory[tile.index]
    }

    pub fn memory_mut(&mut self, tile: PoolTile) -> &mut Memory {
        &mut self.pools[tile.pool].memory[tile.index]
    }

    pub fn is_in_released_heap(&self, tile: PoolTile) -> bool {
        self.options.api == Api::D3D12 && self.pools[tile.pool].is_released
    }

    /// The pool tile behind a tile, if the rules about contents, aliases and barriers are judged on it:
    /// it exists, and is not scratch.
    pub fn judged_pool_tile(&self, tile: ResourceTile) -> Option<PoolTile> {
        self.entry(tile).mapped_to.filter(|&to| !self.is_in_released_heap(to) && !self.memory(to).is_scratch)
    }

    pub fn tiles(&self, resource: usize) -> impl Iterator<Item = ResourceTile> + use<> {
        (0..self.resources[resource].tiles.len()).map(move |index| ResourceTile { resource, index })
    }

    pub fn has_partial_tail(&self, resource: usize) -> bool {
        let (tail, entries) = (self.tiling(resource).tail(), &self.resources[resource].tiles);
        let mapped = tail.iter().filter(|&&index| entries[index].mapped_to.is_some()).count();
        0 < mapped && mapped < tail.len()
    }

    pub fn mappings_of(&self, pool_tile: PoolTile) -> Vec<ResourceTile> {
        let tiles = (0..self.resources.len()).flat_map(|resource| self.tiles(resource));
        tiles.filter(|&tile| self.entry(tile).mapped_to == Some(pool_tile)).collect()
    }

    /// Whether a mapping call that names `pool` drops all of a resource's earlier mappings.
    pub fn switches_pool(&self, resource: usize, pool: Option<usize>) -> bool {
        self.options.api == Api::D3D11 && pool.is_some() && pool != self.resources[resource].pool
    }
}
