//! Changes to page tables and pools.

use std::{collections::BTreeSet, ops::Range};

use super::Engine;
use crate::{
    layout::Tiling,
    report::{Detail, Finding, Level, Result, Rule},
    rules,
    tile_pool::{Page, PageId, PoolMemory},
    tiled_resource::{Remap, TiledResource},
    types::{
        Api, CHUNK, Limit, Mappings, PoolId, ResourceId, TILE_BYTES, TileCoord, TileRange, TileRegion,
        require,
    },
    validation,
};

/// Overlapping regions could otherwise keep one call busy for hours.
fn check_tile_count(tiles: u64, tiling: &Tiling) -> Result<()> {
    Ok(Limit::TilesInOneCall.check(tiles, u64::from(tiling.total_tiles()).max(1 << 25))?)
}

/// The memory that mapping some tiles would add.
#[derive(Default)]
struct Growth {
    chunks: BTreeSet<u32>,
    pages: u64,
}

impl Growth {
    fn add_tiles(&mut self, tiles: Range<u32>) {
        self.chunks.extend(tiles.start / CHUNK..tiles.end.div_ceil(CHUNK));
    }

    fn bytes(&self, resource: &TiledResource) -> u64 {
        resource.mapping_growth(self.chunks.iter().map(|chunk| chunk * CHUNK)) + self.pages * Page::BYTES
    }
}

impl Engine<'_> {
    pub fn update_mappings(
        &mut self,
        id: ResourceId,
        pool: Option<PoolId>,
        mappings: &Mappings<'_>,
    ) -> Result<()> {
        let identity = self.gpu[id].identity().clone();
        let tiling = &identity.tiling;
        let tiles =
            validation::check_mappings(mappings, tiling, pool.map(|pool| self.gpu.memory[pool].tiles))?;
        if let Some(&outside) = mappings.regions.iter().find(|region| region.walk(tiling).is_none()) {
            return self.walk(id, outside).map(drop);
        }
        check_tile_count(tiles, tiling)?;
        self.check_mapping_memory(id, pool, mappings, tiles)?;
        self.check_promise(id, |visit| {
            mappings.for_each_run(tiling, |run, range| {
                if !matches!(range, TileRange::Skip { .. }) {
                    visit(run);
                }
            });
        })?;

        self.remap(id, pool, |resource, remap, memory| {
            mappings.for_each_run(tiling, |run, range| match (range, pool) {
                (TileRange::Pool { first, .. }, Some(pool)) => {
                    for (tile, index) in run.zip(first..) {
                        resource.point(tile, Some(memory.page_at(pool, index)), remap, memory);
                    }
                }
                (TileRange::Repeat { tile: index, .. }, Some(pool)) => {
                    let page = memory.page_at(pool, index);
                    run.for_each(|tile| resource.point(tile, Some(page), remap, memory));
                }
                (TileRange::Null { .. }, _) => resource.unmap(run, remap, memory),
                _ => {}
            });
        });
        Ok(())
    }

    fn check_mapping_memory(
        &self,
        id: ResourceId,
        pool: Option<PoolId>,
        mappings: &Mappings<'_>,
        tiles: u64,
    ) -> Result<()> {
        let at_worst = self.gpu[id].most_mapping_growth(tiles) + tiles * Page::BYTES;
        let Some(pool) = pool.filter(|_| self.gpu.check_budget(at_worst).is_err()) else { return Ok(()) };
        let (resource, pool) = (&self.gpu[id], &self.gpu.memory[pool]);
        let (mut growth, mut pool_runs) = (Growth::default(), Vec::new());
        mappings.for_each_run(resource.tiling(), |run, range| {
            pool_runs.push(match range {
                TileRange::Pool { first, count } => first..first + count,
                TileRange::Repeat { tile, .. } => tile..tile + 1,
                _ => return,
            });
            growth.add_tiles(run);
        });
        pool_runs.sort_unstable_by_key(|run| run.start);
        let mut counted_to = 0;
        for run in pool_runs {
            let fresh = run.start.max(counted_to)..run.end.max(counted_to);
            counted_to = fresh.end;
            growth.pages += (fresh.len() - pool.pages(fresh).count()) as u64;
        }
        Ok(self.gpu.check_budget(growth.bytes(resource))?)
    }

    pub fn copy_mappings(
        &mut self,
        destination: ResourceId,
        start: TileCoord,
        source: ResourceId,
        region: TileRegion,
    ) -> Result<()> {
        let landing = TileRegion::At(start, region.resolve(self.gpu[source].tiling()).1);
        validation::check_region(landing, self.gpu[destination].tiling())?;
        validation::check_region(region, self.gpu[source].tiling())?;
        let Some(to) = self.walk(destination, landing)? else { return Ok(()) };
        let Some(from) = self.walk(source, region)? else { return Ok(()) };

        // Both walks have the same shape, so their runs pair up.
        let (from_resource, mut growth) = (&self.gpu[source], Growth::default());
        let mut moves: Vec<(u32, PageId)> = Vec::new();
        for (to, from) in to.runs().zip(from.runs()) {
            moves.extend(
                from_resource.mapped(from.clone()).map(|(tile, page)| (tile - from.start + to.start, page)),
            );
        }
        moves.iter().for_each(|&(tile, _)| growth.add_tiles(tile..tile + 1));
        let pool = from_resource.pool;
        self.gpu.check_budget(growth.bytes(&self.gpu[destination]))?;
        self.check_promise(destination, |visit| to.runs().for_each(visit))?;

        // An overlapping copy may unmap a page before it maps it again; hold each one meanwhile.
        moves.iter().for_each(|&(_, page)| self.gpu.memory[page].mappings += 1);
        self.remap(destination, pool, |resource, remap, memory| {
            let mut moves = moves.iter().peekable();
            for mut run in to.runs() {
                while let Some(&(tile, page)) = moves.next_if(|(tile, _)| run.contains(tile)) {
                    resource.unmap(run.start..tile, remap, memory);
                    resource.point(tile, Some(page), remap, memory);
                    run.start = tile + 1;
                }
                resource.unmap(run, remap, memory);
            }
        });
        moves.into_iter().for_each(|(_, page)| self.gpu.memory.unpoint(page));
        Ok(())
    }

    /// Judges a promise of NO_OVERWRITE on the runs of tiles that `for_each_run` visits.
    fn check_promise(
        &mut self,
        id: ResourceId,
        for_each_run: impl FnOnce(&mut dyn FnMut(Range<u32>)),
    ) -> Result<()> {
        let resource = &self.gpu[id];
        if !self.no_overwrite || self.gpu.levels(resource)[Rule::NoOverwriteHazard] == Level::Off {
            return Ok(());
        }
        let mut finding = None;
        for_each_run(&mut |mut run| {
            finding = finding
                .take()
                .or_else(|| run.find_map(|tile| rules::mapping_in_flight(self.gpu, resource, tile)));
        });
        finding.map_or(Ok(()), |finding| self.raise(Rule::NoOverwriteHazard, finding))
    }

    /// On Direct3D 11, naming another pool first drops every mapping (specification 5.9.3.1).
    fn remap(
        &mut self,
        id: ResourceId,
        pool: Option<PoolId>,
        change: impl FnOnce(&mut TiledResource, Remap<'_>, &mut PoolMemory),
    ) {
        let remap = Remap { call: &self.call, no_overwrite: self.no_overwrite, is_pool_switch: false };
        let pool = pool.filter(|_| self.gpu.api == Api::D3D11);
        self.gpu.edit(id, |resource, memory, _| {
            if pool.is_some() && std::mem::replace(&mut resource.pool, pool) != pool {
                resource.unmap(
                    0..resource.tiling().total_tiles(),
                    Remap { is_pool_switch: true, ..remap },
                    memory,
                );
            }
            change(resource, remap, memory);
        });
    }

    pub fn resize_pool(&mut self, pool: PoolId, bytes: u64) -> Result<()> {
        Limit::PoolSize.check(bytes, self.gpu.limits.pool_size)?;
        let tiles = (bytes / TILE_BYTES) as u32;
        if tiles < self.gpu.memory[pool].tiles
            && let Some(finding) = self.stranded_by_shrink(pool, tiles)
        {
            self.raise(Rule::MappedPastPoolEnd, finding)?;
        }
        self.gpu.memory.resize(pool, tiles);
        Ok(())
    }

    /// A mapping that a shrink would leave past the end, from the resource that minds most.
    fn stranded_by_shrink(&self, pool: PoolId, pool_tiles: u32) -> Option<Finding> {
        let memory = &self.gpu.memory;
        let tiles =
            memory[pool].pages(pool_tiles..u32::MAX).filter(|&page| memory[page].mappings > 0).count() as u32;
        let mut users: Vec<_> =
            self.gpu.resources().filter(|resource| tiles > 0 && resource.pool == Some(pool)).collect();
        users.sort_by_key(|resource| std::cmp::Reverse(self.gpu.levels(resource)[Rule::MappedPastPoolEnd]));
        users.into_iter().find_map(|resource| {
            let (tile, page) =
                resource.all_mapped().find(|&(_, page)| memory[page].name.index >= pool_tiles)?;
            let finding = Finding::new(resource.identity(), Detail::Stranded { tiles, pool_tiles });
            let finding = finding.after(memory.pointed_by(&memory[page])?.0);
            Some(Finding { tile: Some(tile), pool_tile: Some(memory[page].name.clone()), ..finding })
        })
    }

    pub fn mark_scratch(&mut self, pool: PoolId, index: u32) -> Result<()> {
        let pool_tiles = self.gpu.memory[pool].tiles;
        require!(index < pool_tiles, NoSuchPoolTile { index, pool_tiles });
        self.gpu.check_budget(match self.gpu.memory.find(pool, index).map(|id| &self.gpu.memory[id]) {
            Some(page) => {
                // Garbage beside written bytes has to be stored.
                let defined = page.used.as_ref().map(|used| &used.contents.defined);
                let is_mixed = defined.is_some_and(|defined| !defined.is_empty() && !defined.is_all());
                (Page::USED_BYTES + u64::from(is_mixed) * TILE_BYTES).saturating_sub(page.used_bytes())
            }
            None => Page::BYTES + Page::USED_BYTES,
        })?;
        let id = self.gpu.memory.page_at(pool, index);
        let garbage = self.gpu.memory[id].garbage(self.gpu.seed);
        self.gpu.memory[id].is_scratch = true;
        self.gpu.memory.edit(id, |page| {
            page.contents.define_all(garbage);
            page.accesses = Default::default();
        });
        Ok(())
    }
}
