//! UpdateTileMappings and CopyTileMappings.

use tilemu::{HeapFlags, RegionSize, Rule, TileCoord, TileRange, TileRegion};

use super::refusal::{Refusal, reject_if};
use crate::{
    effect::{Change, Effect, Remap},
    state::{PoolTile, ResourceTile, State},
};

fn tiles_of(state: &State, resource: usize, region: TileRegion) -> Result<Vec<ResourceTile>, Refusal> {
    let indices = state
        .tiling(resource)
        .tiles_of(region)
        .ok_or(Refusal::OutOfBounds(Rule::RegionOutOfBounds, resource))?;
    Ok(indices.into_iter().map(|index| ResourceTile { resource, index }).collect())
}

fn is_empty_box(region: &TileRegion) -> bool {
    matches!(region, TileRegion::At(_, RegionSize::Box(sides)) if sides.contains(&0))
}

fn heap_denies(state: &State, heap: usize, resource: usize) -> bool {
    let desc = state.desc(resource);
    state.pools[heap].heap_flags.contains(match (desc.is_buffer(), desc.is_target()) {
        (true, _) => HeapFlags::DENY_BUFFERS,
        (false, true) => HeapFlags::DENY_RT_DS_TEXTURES,
        (false, false) => HeapFlags::DENY_NON_RT_DS_TEXTURES,
    })
}

pub fn update(
    state: &State,
    resource: usize,
    regions: &[TileRegion],
    pool: Option<usize>,
    ranges: &[TileRange],
) -> Result<Effect, Refusal> {
    let pool_tile = |index: u32| match pool {
        Some(pool) if (index as usize) < state.pools[pool].size => {
            Ok(PoolTile { pool, index: index as usize })
        }
        _ => Err(Refusal::InvalidArgument),
    };
    // One entry a tile: `None` to skip it, or what it is to point at and how often that repeats.
    let mut targets = Vec::new();
    for &range in ranges {
        for nth in 0..range.count() {
            targets.push(match range {
                TileRange::Pool { first, .. } => Some((Some(pool_tile(first + nth)?), None)),
                TileRange::Repeat { tile, count } => Some((Some(pool_tile(tile)?), Some(count))),
                TileRange::Null { .. } => Some((None, None)),
                TileRange::Skip { .. } => None,
            });
        }
    }
    let tiling = state.tiling(resource);
    let is_of_pool_tiles = |range: &TileRange| {
        matches!(range, TileRange::Pool { .. } | TileRange::Repeat { .. }) && range.count() > 0
    };
    let names_pool_tiles = ranges.iter().any(is_of_pool_tiles);
    reject_if(names_pool_tiles && pool.is_some_and(|heap| heap_denies(state, heap, resource)))?;
    reject_if(!tiling.desc.is_tiled() || regions.is_empty() || ranges.is_empty())?;
    reject_if(regions.iter().any(|&region| tiling.is_box_on_packed_mip(region)))?;
    reject_if(regions.iter().map(|&region| tiling.tile_count(region)).sum::<usize>() != targets.len())?;
    let mut tiles = Vec::new();
    for &region in regions {
        tiles.extend(tiles_of(state, resource, region)?);
    }
    let change = |(tile, target): (_, Option<_>)| target.map(|(to, repeats)| Change { tile, to, repeats });
    let changes = tiles.into_iter().zip(targets).filter_map(change).collect();
    let remap =
        Remap { resource, pool, source: None, changes, has_empty_box: regions.iter().any(is_empty_box) };
    Ok(Effect { remap: Some(remap), ..Effect::default() })
}

pub fn copy(
    state: &State,
    destination: usize,
    start: TileCoord,
    source: usize,
    region: TileRegion,
) -> Result<Effect, Refusal> {
    let landing = TileRegion::At(start, state.tiling(source).start_and_size(region).1);
    reject_if(!state.desc(source).is_tiled() || !state.desc(destination).is_tiled())?;
    reject_if(state.tiling(source).is_box_on_packed_mip(region))?;
    reject_if(state.tiling(destination).is_box_on_packed_mip(landing))?;
    let (to, from) = (tiles_of(state, destination, landing)?, tiles_of(state, source, region)?);
    let mut targets = from.iter().filter_map(|&tile| state.entry(tile).mapped_to);
    reject_if(targets.any(|to| heap_denies(state, to.pool, destination)))?;
    let changes = to
        .into_iter()
        .zip(from)
        .map(|(to, from)| Change { tile: to, to: state.entry(from).mapped_to, repeats: None })
        .collect();
    let remap = Remap {
        resource: destination,
        pool: state.resources[source].pool,
        source: Some(source),
        changes,
        has_empty_box: is_empty_box(&region),
    };
    Ok(Effect { remap: Some(remap), ..Effect::default() })
}
