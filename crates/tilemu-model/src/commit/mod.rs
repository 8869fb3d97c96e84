//! Carries out a call that the rules have let through.

mod mappings;

use tilemu::{Api, Level, MapMode, Rule};

use crate::{
    call::Call,
    effect::{Access, Effect, Kind},
    geometry::{Desc, Tiling},
    state::{
        Barrier, ByteSet, Bytes, Contents, Entry, GpuAccess, Memory, Pool, PoolTile, Resource, State, Wait,
    },
};

/// `written` is the new contents of each pool tile that the call changes.
pub fn commit(state: &mut State, call: &Call, effect: &Effect, written: Vec<(PoolTile, Contents)>) {
    keep_books(state, call);
    if let Some(remap) = &effect.remap {
        mappings::change(state, remap, effect.no_overwrite);
    }
    for access in effect.accesses() {
        match effect.map {
            Some((mode, subresource)) => finish_map(state, access, mode, subresource),
            None => add_to_history(state, call, effect, access),
        }
    }
    if let Some(write) = &effect.write {
        store(state, write, written);
        note_null_writes(state, write, &effect.data);
    }
    mappings::free_stranded_memory(state);
}

/// The calls that neither map nor access anything.
fn keep_books(state: &mut State, call: &Call) {
    let (now, timeline) = (state.now, &mut state.timeline);
    match *call {
        Call::CreatePool { tiles } => state.pools.push(Pool::new(tiles)),
        Call::CreateHeap { tiles, flags } => state.pools.push(Pool { heap_flags: flags, ..Pool::new(tiles) }),
        Call::CreateResource(desc) => create_resource(state, desc),
        Call::ReleasePool(pool) => state.pools[pool].is_released = true,
        Call::ReleaseResource(resource) => {
            state.resources[resource].is_released = true;
            mappings::unmap_all(state, resource);
        }
        Call::Resize { pool, tiles } => {
            let pool = &mut state.pools[pool];
            pool.size = tiles;
            pool.memory.resize_with(tiles.max(pool.memory.len()), Memory::default);
        }
        Call::MarkScratch { pool, tile } => state.pools[pool].memory[tile].is_scratch = true,
        Call::MarkDummy { pool, tile } => state.pools[pool].memory[tile].is_dummy = true,
        Call::Barrier { before, after } => timeline.barriers.push(Barrier { before, after, time: now }),
        Call::Submit if state.options.api == Api::D3D12 => {
            timeline.barriers.push(Barrier { before: None, after: None, time: now })
        }
        Call::Signal => {
            timeline.fences.push(now);
            state.levels.note_fence_use(now);
        }
        Call::Wait { fence } => {
            timeline.waits.push(Wait { until: fence.map_or(now, |fence| timeline.fences[fence]), time: now });
            state.levels.note_fence_use(now);
        }
        Call::SetLevel { resource, rule, level } => state.levels.set(now, resource, rule, level),
        Call::BeginScope { rule, level } => state.levels.begin_scope(now, rule, level),
        Call::EndScope(scope) => state.levels.end_scope(now, scope),
        _ => {}
    }
}

fn create_resource(state: &mut State, desc: Desc) {
    let tiling = Tiling::new(desc, &state.options.profile, state.options.tier);
    let mut tiles = vec![Entry::default(); tiling.tiles.len()];
    if !desc.is_tiled() {
        let mut own = Pool { is_private: true, ..Pool::new(tiles.len()) };
        for (index, entry) in tiles.iter_mut().enumerate() {
            entry.mapped_to = Some(PoolTile { pool: state.pools.len(), index });
            own.memory[index].last_mapped_for_buffer = desc.is_buffer();
        }
        state.pools.push(own);
    }
    let (used_at, gpu_accesses) = Default::default();
    state.resources.push(Resource { tiling, tiles, pool: None, used_at, gpu_accesses, is_released: false });
}

fn add_to_history(state: &mut State, call: &Call, effect: &Effect, access: &Access) {
    let time = state.now;
    for tile in access.tiles_touched(state) {
        let record = effect.tile_access(state, access, tile);
        state.entry_mut(tile).accessed_at.push(time);
        state.resources[tile.resource].used_at.push(time);
        if let Some(pool_tile) = state.entry(tile).mapped_to {
            let memory = state.memory_mut(pool_tile);
            memory.is_recycled &= access.is_write() || !memory.is_dummy;
            memory.accesses.push(record);
            state.pools[pool_tile.pool].uses.push((time, call.resource().unwrap()));
        }
    }
    if !state.desc(access.resource).cpu_access().is_empty() {
        let (runs, is_write, is_by_texel) = (access.runs.clone(), access.is_write(), effect.is_by_texel);
        state.resources[access.resource].gpu_accesses.push(GpuAccess { time, runs, is_write, is_by_texel });
    }
}

/// There is one queue, so a Map that waits for some work waits for all that came before it.
fn finish_map(state: &mut State, access: &Access, mode: MapMode, subresource: usize) {
    let Resource { tiling, gpu_accesses, .. } = &mut state.resources[access.resource];
    let conflicts = |earlier: &&GpuAccess| {
        (earlier.is_write || access.is_write())
            && earlier.runs.iter().any(|run| tiling.tiles[run.tile].subresource as usize == subresource)
    };
    if mode == MapMode::Discard {
        gpu_accesses.clear();
    } else if let (MapMode::Wait, Some(last)) = (mode, gpu_accesses.iter().rfind(conflicts)) {
        state.timeline.waits.push(Wait { until: last.time + 1, time: state.now });
        state.levels.note_fence_use(state.now);
    }
}

fn store(state: &mut State, write: &Access, written: Vec<(PoolTile, Contents)>) {
    let readies = matches!(write.kind, Kind::Upload | Kind::GeneratedMips | Kind::Clear)
        || write.kind == Kind::Discard && state.options.api == Api::D3D12;
    for (pool_tile, contents) in written {
        let (now, memory) = (state.now, state.memory_mut(pool_tile));
        (memory.contents, memory.is_recycled) = (contents, false);
        memory.written_at.push(now);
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
            entry.null_writes.push(written.is_zero().map(|is_zero| !is_zero));
        }
    }
}
