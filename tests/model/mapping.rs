//! The model of the page tables.

use tilemu::{Api, Level, Rule, TileCoord, TileRange, TileRegion};

use crate::{
    shape::TILE,
    state::{Model, Page, PageId, Stop, reject_if},
};

impl Model {
    pub fn walk(&mut self, resource: usize, region: TileRegion) -> Result<Vec<usize>, Stop> {
        self.shape(resource).walk(region).ok_or_else(|| self.refuse(Rule::RegionOutOfBounds, resource))
    }

    pub fn map(
        &mut self,
        resource: usize,
        regions: &[TileRegion],
        pool: Option<usize>,
        ranges: &[TileRange],
    ) -> Result<(), Stop> {
        // One entry a tile: `None` to skip it, or what it is to point at.
        let mut targets = Vec::new();
        for &range in ranges {
            for nth in 0..range.count() {
                let page = |index: u32| match pool {
                    Some(pool) if (index as usize) < self.pools[pool].tiles => Ok((pool, index as usize)),
                    _ => Err(Stop::InvalidArgument),
                };
                targets.push(match range {
                    TileRange::Pool { first, .. } => Some(Some(page(first + nth)?)),
                    TileRange::Repeat { tile, .. } => Some(Some(page(tile)?)),
                    TileRange::Null { .. } => Some(None),
                    TileRange::Skip { .. } => None,
                });
            }
        }
        let shape = self.shape(resource);
        reject_if(regions.is_empty() || ranges.is_empty())?;
        reject_if(regions.iter().any(|&region| shape.is_box_on_packed_mip(region)))?;
        reject_if(regions.iter().map(|&region| shape.count(region)).sum::<usize>() != targets.len())?;
        let tiles = regions
            .iter()
            .map(|&region| self.walk(resource, region))
            .collect::<Result<Vec<_>, _>>()?
            .concat();
        let changes = tiles.into_iter().zip(targets).filter_map(|(tile, target)| Some((tile, target?)));
        self.repoint(resource, pool, changes.collect())
    }

    pub fn copy_mappings(
        &mut self,
        destination: usize,
        start: TileCoord,
        source: usize,
        region: TileRegion,
    ) -> Result<(), Stop> {
        let size = self.shape(source).start_and_size(region).1;
        let landing = TileRegion::At(start, size);
        reject_if(self.shape(source).is_box_on_packed_mip(region))?;
        reject_if(self.shape(destination).is_box_on_packed_mip(landing))?;
        let to = self.walk(destination, landing)?;
        let pages: Vec<_> =
            self.walk(source, region)?.iter().map(|&tile| self.tile((source, tile)).page).collect();
        self.repoint(destination, self.resources[source].pool, to.into_iter().zip(pages).collect())
    }

    fn repoint(
        &mut self,
        resource: usize,
        pool: Option<usize>,
        changes: Vec<(usize, Option<PageId>)>,
    ) -> Result<(), Stop> {
        if self.no_overwrite && self.level(Rule::NoOverwriteHazard, resource) != Level::Off {
            for tile in changes.iter().map(|&(tile, _)| &self.resources[resource].tiles[tile]) {
                if tile.used_at > self.finished && tile.used_unwatched {
                    return Err(Stop::Unpredictable);
                } else if tile.used_at > self.finished {
                    self.broken.insert((Rule::NoOverwriteHazard, resource));
                }
            }
        }
        self.verdict()?;

        let before = self.resources[resource].tiles.clone();
        if self.options.api == Api::D3D11 && pool.is_some() && pool != self.resources[resource].pool {
            self.resources[resource].pool = pool;
            self.resources[resource].tiles.iter_mut().for_each(|tile| tile.page = None);
        }
        for (index, page) in changes {
            if let Some(page) = page {
                self.page_mut(page).last_mapped_for_buffer = self.desc(resource).is_buffer();
            }
            let (old, tile) = (&before[index], &mut self.resources[resource].tiles[index]);
            if page != tile.page || !self.no_overwrite {
                (tile.page, tile.mapped_at, tile.mapping_waits) = (page, self.now, !self.no_overwrite);
            }
            tile.covered = if page == old.page { old.covered.clone() } else { vec![0; TILE] };
        }
        Ok(())
    }

    pub fn resize(&mut self, pool: usize, tiles: usize) -> Result<(), Stop> {
        reject_if(self.options.api == Api::D3D12)?;
        if tiles < self.pools[pool].tiles {
            for index in tiles..self.pools[pool].pages.len() {
                for (resource, _) in self.mappings_of((pool, index)) {
                    self.broken.insert((Rule::MappedPastPoolEnd, resource));
                }
            }
        }
        self.verdict()?;
        let pool = &mut self.pools[pool];
        pool.tiles = tiles;
        pool.pages.resize_with(tiles.max(pool.pages.len()), Page::new);
        Ok(())
    }

    /// Memory past a pool's end lasts only while it is mapped.
    pub fn forget_stranded_pages(&mut self) {
        for pool in 0..self.pools.len() {
            for index in self.pools[pool].tiles..self.pools[pool].pages.len() {
                if self.mappings_of((pool, index)).is_empty() {
                    self.pools[pool].pages[index] = Page::new();
                }
            }
        }
    }
}
