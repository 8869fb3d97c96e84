//! The rules about what the CPU does while the GPU has not finished.

use tilemu::{Api, MapMode};

use super::touch::{IsBroken, Touch, any_broken};
use crate::{
    effect::{Effect, Release},
    state::{ByteSet, GpuAccess, State, Unpredictable},
};

pub fn staging_hazard(&Touch { state, effect, access, tile, .. }: &Touch<'_>) -> IsBroken {
    let Some((MapMode::NoWait, subresource)) = effect.map else { return Ok(false) };
    let bytes = ByteSet::of(access.bytes_in(tile));
    // A sample or a load is sure to count only against a write of all of the tile around it.
    let is_whole = || {
        state
            .tiling(tile.resource)
            .real_bytes(tile.index, subresource)
            .into_iter()
            .all(|real| bytes.contains_all(real))
    };
    let races = state.resources[tile.resource].gpu_accesses.iter().filter(|earlier| {
        (earlier.is_write || access.is_write())
            && state.is_unfinished(earlier.time)
            && earlier.runs.iter().any(|run| run.tile == tile.index && bytes.contains_any(run.bytes.clone()))
    });
    let counts =
        |earlier: &GpuAccess| if !earlier.is_by_texel || is_whole() { Ok(true) } else { Err(Unpredictable) };
    any_broken(&Vec::from_iter(races.map(counts)))
}

/// A heap's report is through the resource of its last use.
pub fn released_in_flight(state: &State, effect: &Effect) -> Vec<usize> {
    let last_use = match effect.release.filter(|_| state.options.api == Api::D3D12 && !state.is_removed) {
        Some(Release::Pool(heap)) => state.pools[heap].uses.last().copied(),
        Some(Release::Resource(resource)) => {
            state.resources[resource].used_at.last().map(|&time| (time, resource))
        }
        None => None,
    };
    Vec::from_iter(last_use.filter(|&(time, _)| state.is_unfinished(time)).map(|(_, resource)| resource))
}
