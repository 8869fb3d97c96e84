//! Changes to page tables, and what they do to the pool tiles.

use crate::{
    effect::{Change, Remap},
    state::{ByteSet, Memory, PoolTile, State},
};

pub fn change(state: &mut State, remap: &Remap, no_overwrite: bool) {
    let (now, resource) = (state.now, remap.resource);
    let before: Vec<_> = state.tiles(resource).map(|tile| state.entry(tile).mapped_to).collect();
    if state.switches_pool(resource, remap.pool) {
        state.resources[resource].pool = remap.pool;
        unmap_all(state, resource);
    }
    // UpdateTileMappings goes tile by tile, and CopyTileMappings makes all its changes at once.
    let at_once = if remap.source.is_some() { remap.changes.len().max(1) } else { 1 };
    for changes in remap.changes.chunks(at_once) {
        let left: Vec<_> = changes.iter().filter_map(|change| point(state, change, no_overwrite)).collect();
        left.into_iter().for_each(|pool_tile| note_if_unmapped(state, pool_tile));
    }
    for (entry, before) in state.resources[resource].tiles.iter_mut().zip(before) {
        if entry.mapped_to != before {
            entry.ready_for_rendering = ByteSet::default();
        }
    }
    remap.source.into_iter().chain([resource]).for_each(|used| state.resources[used].used_at.push(now));
}

/// Gives the pool tile that the tile pointed at.
fn point(state: &mut State, &Change { tile, to, repeats }: &Change, no_overwrite: bool) -> Option<PoolTile> {
    let (now, is_buffer, old) =
        (state.now, state.desc(tile.resource).is_buffer(), state.entry(tile).mapped_to);
    if let Some(pool_tile) = to {
        state.pools[pool_tile.pool].uses.push((now, tile.resource));
        state.entry_mut(tile).null_writes.clear();
        let memory = state.memory_mut(pool_tile);
        memory.last_mapped_for_buffer = is_buffer;
        memory.newly_mapped_at.extend((to != old).then_some(now));
        if let Some(repeats) = repeats {
            memory.is_dummy |= repeats > 1 || memory.is_reused && to != old;
            memory.is_reused = true;
        }
    }
    // Repeating a mapping with NO_OVERWRITE does not undo the wait of the first.
    if to != old || !no_overwrite {
        let entry = state.entry_mut(tile);
        (entry.mapped_to, entry.mapped_at, entry.mapping_waits) = (to, now, !no_overwrite);
    }
    old
}

pub fn unmap_all(state: &mut State, resource: usize) {
    let tiles = state.resources[resource].tiles.iter_mut();
    let left: Vec<_> = tiles.filter_map(|entry| entry.mapped_to.take()).collect();
    left.into_iter().for_each(|pool_tile| note_if_unmapped(state, pool_tile));
}

/// A dummy lasts until nothing maps it.
fn note_if_unmapped(state: &mut State, pool_tile: PoolTile) {
    if state.mappings_of(pool_tile).is_empty() {
        let memory = state.memory_mut(pool_tile);
        (memory.is_dummy, memory.is_reused, memory.is_recycled) = (false, false, true);
    }
}

/// Memory past a pool's end lasts only while it is mapped.
pub fn free_stranded_memory(state: &mut State) {
    for pool in 0..state.pools.len() {
        for index in state.pools[pool].size..state.pools[pool].memory.len() {
            if state.mappings_of(PoolTile { pool, index }).is_empty() {
                state.pools[pool].memory[index] = Memory::default();
            }
        }
    }
}
