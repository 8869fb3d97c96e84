//! UpdateTileMappings and CopyTileMappings.

use tilemu::{Rule, TileCoord, TileRange, TileRegion};

use super::refusal::{Refusal, reject_if};
use crate::{
    effect::{Effect, Remap},
    state::{PoolTile, ResourceTile, State},
};

fn tiles_of(state: &State, resource: usize, region: TileRegion) -> Result<Vec<ResourceTile>, Refusal> {
    let indices = state
        .tiling(resource)
        .tiles_of(region)
        .ok_or(Refusal::OutOfBounds(Rule::RegionOutOfBounds, resource))?;
    Ok(indices.into_iter().map(|index| ResourceTile { resource, index }).collect())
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
    // One entry a tile: `None` to skip it, or what it is to point at.
    let mut targets = Vec::new();
    for &range in ranges {
        for nth in 0..range.count() {
            targets.push(match range {
                TileRange::Pool { first, .. } => Some(Some(pool_tile(first + nth)?)),
                TileRange::Repeat { tile, .. } => Some(Some(pool_tile(tile)?)),
                TileRange::Null { .. } => Some(None),
                TileRange::Skip { .. } => None,
            });
        }
    }
    let tiling = state.tiling(resource);
    reject_if(regions.is_empty() || ranges.is_empty())?;
    reject_if(regions.iter().any(|&region| tiling.is_box_on_packed_mip(region)))?;
    reject_if(regions.iter().map(|&region| tiling.tile_count(region)).sum::<usize>() != targets.len())?;
    let mut tiles = Vec::new();
    for &region in regions {
        tiles.extend(tiles_of(state, resource, region)?);
    }
    let changes = tiles.into_iter().zip(targets).filter_map(|(tile, target)| Some((tile, target?))).collect();
    Ok(Effect { remap: Some(Remap { resource, pool, changes }), ..Effect::default() })
}

pub fn copy(
    state: &State,
    destination: usize,
    start: TileCoord,
    source: usize,
    region: TileRegion,
) -> Result<Effect, Refusal> {
    let landing = TileRegion::At(start, state.tiling(source).start_and_size(region).1);
    reject_if(state.tiling(source).is_box_on_packed_mip(region))?;
    reject_if(state.tiling(destination).is_box_on_packed_mip(landing))?;
    let (to, from) = (tiles_of(state, destination, landing)?, tiles_of(state, source, region)?);
    let changes = to.into_iter().zip(from).map(|(to, from)| (to, state.entry(from).mapped_to)).collect();
    let remap = Remap { resource: destination, pool: state.resources[source].pool, changes };
    Ok(Effect { remap: Some(remap), ..Effect::default() })
}
