//! Carries out a call that the rules have let through.

use tilemu::{Api, Level, Rule};

use crate::{
    call::Call,
    effect::{Access, Effect, Kind, Remap},
    geometry::Tiling,
    state::{
        Barrier, ByteSet, Bytes, Contents, Entry, Memory, NullWrite, Pool, PoolTile, Resource, State,
        UNDEFINED, Wait,
    },
};

/// `written` is the new contents of each pool tile that the call changes.
pub fn commit(state: &mut State, call: &Call, effect: &Effect, written: Vec<(PoolTile, Contents)>) {
    keep_books(state, call);
    if let Some(remap) = &effect.remap {
        change_mappings(state, remap, effect.no_overwrite);
    }
    for access in effect.accesses() {
        add_to_history(state, effect, access);
    }
    if let Some(write) = &effect.write {
        store(state, write, written);
        note_null_writes(state, write, &effect.data);
    }
    free_stranded_memory(state);
}

/// The calls that neither map nor access anything.
fn keep_books(state: &mut State, call: &Call) {
    let (now, timeline) = (state.now, &mut state.timeline);
    match *call {
        Call::CreatePool { tiles } => {
            state.pools.push(Pool {
                size: tiles,
                memory: vec![Memory::default(); tiles],
                is_released: false,
            });
        }
        Call::CreateResource(desc) => {
            let tiling = Tiling::new(desc, &state.options.profile, state.options.tier);
            let tiles = vec![Entry::default(); tiling.tiles.len()];
            state.resources.push(Resource { tiling, tiles, pool: None, is_released: false });
        }
        Call::ReleasePool(pool) => state.pools[pool].is_released = true,
        Call::ReleaseResource(resource) => {
            state.resources[resource].is_released = true;
            state.resources[resource].tiles.iter_mut().for_each(|entry| entry.mapped_to = None);
        }
        Call::Resize { pool, tiles } => {
            let pool = &mut state.pools[pool];
            pool.size = tiles;
            pool.memory.resize_with(tiles.max(pool.memory.len()), Memory::default);
        }
        Call::MarkScratch { pool, tile } => state.pools[pool].memory[tile].is_scratch = true,
        Call::Barrier { before, after } => timeline.barriers.push(Barrier { before, after, time: now }),
        Call::Submit if state.options.api == Api::D3D12 => {
            timeline.barriers.push(Barrier { before: None, after: None, time: now })
        }
        Call::Signal => timeline.fences.push(now),
        Call::Wait { fence } => {
            timeline.waits.push(Wait { until: fence.map_or(now, |fence| timeline.fences[fence]), time: now });
        }
        Call::SetLevel { resource, rule, level } => state.levels.set(now, resource, rule, level),
        Call::BeginScope { rule, level } => state.levels.begin_scope(now, rule, level),
        Call::EndScope(scope) => state.levels.end_scope(now, scope),
        _ => {}
    }
}

fn change_mappings(state: &mut State, remap: &Remap, no_overwrite: bool) {
    let (now, is_buffer) = (state.now, state.desc(remap.resource).is_buffer());
    let before: Vec<_> = state.tiles(remap.resource).map(|tile| state.entry(tile).mapped_to).collect();
    if state.switches_pool(remap.resource, remap.pool) {
        let resource = &mut state.resources[remap.resource];
        resource.pool = remap.pool;
        resource.tiles.iter_mut().for_each(|entry| entry.mapped_to = None);
    }
    for &(tile, to) in &remap.changes {
        if let Some(pool_tile) = to {
            state.memory_mut(pool_tile).last_mapped_for_buffer = is_buffer;
        }
        // Repeating a mapping with NO_OVERWRITE does not undo the wait of the first.
        let entry = state.entry_mut(tile);
        if to.is_some() {
            entry.null_writes.clear();
        }
        if to != entry.mapped_to || !no_overwrite {
            (entry.mapped_to, entry.mapped_at, entry.mapping_waits) = (to, now, !no_overwrite);
        }
    }
    for (entry, before) in state.resources[remap.resource].tiles.iter_mut().zip(before) {
        if entry.mapped_to != before {
            entry.ready_for_rendering = ByteSet::default();
        }
    }
}

fn add_to_history(state: &mut State, effect: &Effect, access: &Access) {
    for tile in access.tiles_touched(state) {
        let record = effect.tile_access(state, access, tile);
        state.entry_mut(tile).accessed_at.push(record.time);
        if let Some(pool_tile) = state.entry(tile).mapped_to {
            state.memory_mut(pool_tile).accesses.push(record);
        }
    }
}

fn store(state: &mut State, write: &Access, written: Vec<(PoolTile, Contents)>) {
    let readies = matches!(write.kind, Kind::Upload | Kind::GeneratedMips | Kind::Clear)
        || write.kind == Kind::Discard && state.options.api == Api::D3D12;
    for (pool_tile, contents) in written {
        state.memory_mut(pool_tile).contents = contents;
        for tile in state.mappings_of(pool_tile) {
            let ready = &mut state.entry_mut(tile).ready_for_rendering;
            if tile.resource != write.resource {
                *ready = ByteSet::default();
            } else if readies {
                write.bytes_in(tile).for_each(|bytes| ready.insert(bytes));
            }
        }
    }
}

fn note_null_writes(state: &mut State, write: &Access, data: &Bytes) {
    if state.is_tier_1() || state.level(Rule::NullWriteRead, write.resource) == Level::Off {
        return;
    }
    for &tile in &write.tiles {
        let entry = state.entry_mut(tile);
        if entry.mapped_to.is_none() {
            let mut written = Bytes::default();
            write.runs_in(tile).for_each(|run| written.extend(data, run.in_caller_memory()));
            let is_generated = write.kind == Kind::GeneratedMips;
            entry.null_writes.push(NullWrite {
                is_zero: written.is_zero(),
                is_generated,
                has_undefined_bytes: written.states.contains(&UNDEFINED),
            });
        }
    }
}

/// Memory past a pool's end lasts only while it is mapped.
fn free_stranded_memory(state: &mut State) {
    for pool in 0..state.pools.len() {
        for index in state.pools[pool].size..state.pools[pool].memory.len() {
            if state.mappings_of(PoolTile { pool, index }).is_empty() {
                state.pools[pool].memory[index] = Memory::default();
            }
        }
    }
}
