//! The rules about mapping calls and shrinks.

use crate::{
    effect::{Change, Effect},
    state::{Memory, PoolTile, ResourceTile, State, Time},
};

/// The box of CopyTileMappings is its source's.
pub fn empty_region(_: &State, effect: &Effect) -> Vec<usize> {
    effect
        .remap
        .iter()
        .filter(|remap| remap.has_empty_box)
        .map(|remap| remap.source.unwrap_or(remap.resource))
        .collect()
}

/// A shrink may strand mappings, and CopyTileMappings may copy stranded ones.
pub fn mapped_past_pool_end(state: &State, effect: &Effect) -> Vec<usize> {
    let stranded = effect.cut_off.iter().flat_map(|&pool_tile| state.mappings_of(pool_tile));
    let changes = effect.remap.iter().flat_map(|remap| &remap.changes);
    let is_past_end =
        |to: PoolTile| to.index >= state.pools[to.pool].size && !state.pools[to.pool].is_released;
    let copied = changes
        .filter(|&&Change { tile, to, .. }| to.is_some_and(is_past_end) && to != state.entry(tile).mapped_to);
    stranded.chain(copied.map(|change| change.tile)).map(|tile| tile.resource).collect()
}

pub fn no_overwrite_hazard(state: &State, effect: &Effect) -> Vec<usize> {
    unfinished_uses(state, effect).into_iter().map(|(tile, _)| tile.resource).collect()
}

/// The unfinished accesses through tiles that a NO_OVERWRITE mapping call names, or drops by naming another pool.
pub fn unfinished_uses(state: &State, effect: &Effect) -> Vec<(ResourceTile, Time)> {
    let Some(remap) = effect.remap.as_ref().filter(|_| effect.no_overwrite) else { return Vec::new() };
    let is_affected = |&tile: &ResourceTile| {
        remap.changes.iter().any(|change| change.tile == tile)
            || state.switches_pool(remap.resource, remap.pool) && state.entry(tile).mapped_to.is_some()
    };
    // Of the accesses from while the rule was off, only a pool tile's latest count.
    let is_known = |tile: ResourceTile, time| {
        let memory = state.judged_pool_tile(tile).map(|to| state.memory(to));
        let mut latest = memory.into_iter().flat_map(Memory::latest_accesses);
        state.levels.watched_uses(time, tile.resource)
            || latest.any(|access| (access.through, access.time) == (tile, time))
    };
    let uses = |tile| state.entry(tile).accessed_at.iter().map(move |&time| (tile, time));
    state
        .tiles(remap.resource)
        .filter(is_affected)
        .flat_map(uses)
        .filter(|&(tile, time)| state.is_unfinished(time) && is_known(tile, time))
        .collect()
}
