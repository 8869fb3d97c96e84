//! Calls that make a later sample, load or GenerateMips break a rule.

use tilemu::{BindFlags, TileRange, TileRegion};

use super::dice::Dice;
use crate::{
    call::{Area, Call, Payload},
    geometry::{Desc, TILE},
    state::State,
};

impl Dice {
    pub(super) fn trap(&mut self, state: &State, resource: usize, pool: usize) -> Call {
        let (tiling, tile) = (state.tiling(resource), self.below(state.pools[pool].size) as u32);
        let total = tiling.tiles.len();
        let map = |first: usize, range: TileRange| {
            let regions = vec![TileRegion::run(tiling.tiles[first], range.count())];
            Call::Map { resource, regions, pool: Some(pool), ranges: vec![range] }
        };
        let area = Area { subresource: self.below(2) * self.below(tiling.desc.subresources()), bounds: None };
        let payload = Payload::Noise(self.below(3));
        match self.below(30) {
            0 => Call::ReleasePool(pool),
            1..3 => Call::CreateResource(Desc::buffer(TILE, BindFlags::SHADER_RESOURCE)),
            3 => map(self.below(total), TileRange::Null { count: 1 }),
            // A trilinear sample of the mip before may touch this one.
            4..6 => map(total - 1, TileRange::Null { count: 1 }),
            // The smallest mips share a pool tile.
            6..10 if total > 2 => map(total - 2, TileRange::Repeat { tile, count: 2 }),
            6..15 => map(self.below(total), TileRange::Pool { first: tile, count: 1 }),
            15..18 => Call::Clear { resource, area, texel: &[1, 2, 3, 4] },
            18..22 => Call::Render { resource, area, payload },
            22..27 => Call::Update { resource, area, payload },
            _ => Call::Barrier { before: None, after: None },
        }
    }
}
