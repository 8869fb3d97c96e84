//! What a streamer does, right and wrong: dummies, recycled tiles, upload rings and early releases.

use tilemu::{Api, MapMode, RegionSize, TileRange, TileRegion, Usage};

use super::{
    catalogue::{UNTILED_BUFFERS, UNTILED_TEXTURES},
    dice::Dice,
};
use crate::{
    call::{Area, Call, LinearPart},
    geometry::{Desc, TILE},
    state::State,
};

impl Dice {
    /// A ring, another buffer and a texture.
    pub(super) fn untiled_resources(&mut self) -> [Desc; 3] {
        [self.pick(&UNTILED_BUFFERS[..2]), self.pick(&UNTILED_BUFFERS), self.pick(&UNTILED_TEXTURES)]
    }

    /// Nearly always one of the resources that `suits`.
    fn one_that(&mut self, state: &State, resources: &[usize], suits: impl Fn(Desc) -> bool) -> usize {
        let fit: Vec<_> = resources.iter().copied().filter(|&resource| suits(state.desc(resource))).collect();
        if fit.is_empty() || self.one_in(40) { self.pick(resources) } else { self.pick(&fit) }
    }

    pub(super) fn streaming_call(&mut self, state: &State, resources: &[usize], pool: usize) -> Call {
        let resource = self.one_that(state, resources, |desc| desc.is_tiled());
        let (tiling, pool_tile) = (state.tiling(resource), self.below(state.pools[pool].size.min(4)) as u32);
        let tile = tiling.tiles[self.below(tiling.tiles.len().min(3))];
        let map = |region: TileRegion, range| Call::Map {
            resource,
            regions: vec![region],
            pool: Some(pool),
            ranges: vec![range],
        };
        match self.below(100) {
            0..10 => map(tile.into(), TileRange::Pool { first: pool_tile, count: 1 }),
            10..13 => map(tile.into(), TileRange::Repeat { tile: pool_tile, count: 1 }),
            13 => map(TileRegion::Whole, TileRange::Repeat { tile: 0, count: tiling.tiles.len() as u32 }),
            14 | 16 => map(TileRegion::At(tile, RegionSize::Box([1, 1, 0])), TileRange::Skip { count: 0 }),
            15 => Call::MarkDummy { pool, tile: pool_tile as usize + 8 * self.slip() },
            17..32 => Call::UpdateTiles { resource, region: tile.into(), payload: self.payload() },
            32..46 => Call::ReadTiles { resource, region: tile.into() },
            46..68 => self.linear_copy(state, resources),
            68..90 => self.cpu_access(state, resources),
            90..92 => Call::Wait { fence: None },
            92..96 => Call::Barrier { before: None, after: None },
            96 => Call::CreateResource(self.pick(&UNTILED_BUFFERS)),
            97 => Call::ReleaseResource(self.pick(resources)),
            _ => self.copy(state, resource, resources),
        }
    }

    fn linear_copy(&mut self, state: &State, resources: &[usize]) -> Call {
        let is_by_texel = self.one_in(if state.options.api == Api::D3D12 { 2 } else { 30 });
        let resource = self
            .one_that(state, resources, |desc| if is_by_texel { !desc.is_buffer() } else { desc.is_tiled() });
        let (desc, tiling) = (state.desc(resource), state.tiling(resource));
        let part = if is_by_texel {
            let area = self.area(&desc);
            let (texels, _) = desc.texels(area.subresource % desc.mips);
            let columns = area.bounds.as_ref().map_or(texels, |(x, _)| x.len()).div_ceil(desc.block());
            let row_pitch = (columns * desc.element_bytes()).next_multiple_of(256) + self.pick(&[0, 0, 256]);
            LinearPart::Texels { area, row_pitch: row_pitch.saturating_sub(256 * self.slip()) + self.slip() }
        } else if self.one_in(3) {
            LinearPart::Tiles(self.region(tiling))
        } else {
            LinearPart::Tiles(self.pick(&tiling.tiles).into())
        };
        let buffer = self.one_that(state, resources, |desc| desc.is_buffer());
        let offset = self.pick(&[0, 0, 0, 512, TILE]) + 4 * self.slip();
        Call::LinearCopy { resource, part, buffer, offset, to_buffer: self.one_in(3) }
    }

    fn cpu_access(&mut self, state: &State, resources: &[usize]) -> Call {
        let resource = self.one_that(state, resources, |desc| !desc.cpu_access().is_empty());
        let desc = state.desc(resource);
        let mode = match (state.options.api, desc.usage()) {
            _ if self.one_in(20) => self.pick(&[MapMode::Wait, MapMode::Discard, MapMode::NoWait]),
            (Api::D3D12, _) => MapMode::NoWait,
            (_, Usage::Staging) => MapMode::Wait,
            _ => self.pick(&[MapMode::Discard, MapMode::NoWait, MapMode::NoWait]),
        };
        let area = if desc.is_buffer() && self.one_in(2) {
            Area { subresource: 0, bounds: Some((0..TILE, 0..1)) }
        } else {
            self.area(&desc)
        };
        if self.one_in(if desc.usage() == Usage::Staging { 2 } else { 30 }) {
            Call::CpuRead { resource, area, mode }
        } else {
            Call::CpuWrite { resource, area, payload: self.payload(), mode }
        }
    }
}
