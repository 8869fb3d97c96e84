//! The memory that a mapping call adds.

use std::{collections::BTreeSet, ops::Range};

use super::execution::Execution;
use crate::{
    tile_pool::HeldCalls,
    tiled_resource::TiledResource,
    types::{CHUNK, Mappings, OutOfMemory, PoolId, ResourceId, TileRange},
};

/// The memory that mapping tiles in these chunks of a page table would add to the resource.
pub(super) fn mapping_table_growth(resource: &TiledResource, chunks: &BTreeSet<u32>) -> u64 {
    resource.mapping_growth(chunks.iter().map(|chunk| chunk * CHUNK))
}

#[inline]
pub(super) fn check_mapping_growth(
    execution: &Execution<'_>,
    id: ResourceId,
    pool: PoolId,
    mappings: &Mappings<'_>,
    tiles: u64,
) -> Result<(), OutOfMemory> {
    let gpu = &*execution.gpu;
    let (resource, pool, call) =
        (&gpu[id], &gpu.memory[pool], execution.call.bytes() + HeldCalls::SLOT_BYTES);
    if gpu.check_budget(resource.most_mapping_growth(tiles) + pool.most_growth(tiles) + call).is_ok() {
        return Ok(());
    }

    // Near the limit, count exactly.
    let (mut chunks, mut pool_runs) = (BTreeSet::new(), Vec::<Range<u32>>::new());
    mappings.for_each_run(resource.tiling(), |run, range| {
        let pool_run = match range {
            TileRange::Pool { first, count } => first..first + count,
            TileRange::Repeat { tile, .. } => tile..tile + 1,
            TileRange::Null { .. } | TileRange::Skip { .. } => return,
        };
        match pool_runs.last_mut() {
            Some(last) if (last.start..=last.end).contains(&pool_run.start) => {
                last.end = last.end.max(pool_run.end)
            }
            _ => pool_runs.push(pool_run),
        }
        chunks.extend(run.start / CHUNK..run.end.div_ceil(CHUNK));
    });
    if chunks.is_empty() {
        return Ok(());
    }
    gpu.check_budget(
        mapping_table_growth(resource, &chunks) + pool.growth(pool_runs, gpu.memory.free_slots()) + call,
    )
}
