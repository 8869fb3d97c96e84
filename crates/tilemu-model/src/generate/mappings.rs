//! Random tile regions and mapping calls.

use tilemu::{RegionSize, TileRange, TileRegion};

use super::dice::Dice;
use crate::{
    call::Call,
    geometry::{Tiling, coord},
    state::State,
};

impl Dice {
    pub(super) fn map(&mut self, state: &State, resource: usize, pool: usize) -> Call {
        let tiling = state.tiling(resource);
        let regions: Vec<_> =
            (0..self.pick(&[1, 1, 1, 2, 3]) - self.slip()).map(|_| self.region(tiling)).collect();
        let mut left = regions.iter().map(|&region| tiling.tile_count(region)).sum::<usize>() + self.slip();
        let (pool_tiles, mut ranges) = (state.pools[pool].size, Vec::new());
        while left > 0 || ranges.is_empty() {
            let count = self.below(left.min(3) + 1);
            let first = (self.below((pool_tiles + 1).saturating_sub(count)) + self.slip()) as u32;
            left -= count;
            let count = count as u32;
            ranges.push(match self.below(12) {
                0 => TileRange::Null { count },
                1 => TileRange::Skip { count },
                2..5 => TileRange::Repeat { tile: first, count },
                _ => TileRange::Pool { first, count },
            });
        }
        Call::Map { resource, regions, pool: (!self.one_in(12)).then_some(pool), ranges }
    }

    pub(super) fn region(&mut self, tiling: &Tiling) -> TileRegion {
        let index = if self.one_in(3) { 0 } else { self.below(tiling.tiles.len()) };
        let tile = tiling.tiles[index];
        let (x, y, subresource) = (tile.x as usize, tile.y as usize, tile.subresource as usize);
        let other_packed_mip = usize::from(tiling.is_packed_mip(subresource) && self.one_in(4));
        let mut start = coord(x + self.slip(), y + self.slip(), subresource + other_packed_mip + self.slip());
        start.z = self.slip() as u32;
        let mut up_to = |room: usize| (1 + self.below(room) + self.slip() - self.slip()) as u32;
        let (across, down) = tiling.desc.grid(subresource % tiling.desc.mips);
        let slices = tiling.desc.slices - subresource / tiling.desc.mips;
        let sides = [across.saturating_sub(x), down - y, slices].map(&mut up_to);
        let run = TileRegion::run(start, up_to(tiling.tiles.len() - index));
        self.pick(&[TileRegion::Whole, TileRegion::At(start, RegionSize::Box(sides)), run, run, start.into()])
    }
}
