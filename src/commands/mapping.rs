//! Changes to page tables.

use std::{borrow::Cow, collections::BTreeSet, ops::Range};

use super::{
    execution::Execution,
    info::{CallInfo, Timing},
};
use crate::{
    report::Result,
    rules::{copied_past_end, mapping_in_flight, tiles_inside},
    state::Gpu,
    tile_pool::{PageId, PoolMemory},
    tiled_resource::{Remap, TiledResource},
    types::{Api, CHUNK, Limit, Mappings, OutOfMemory, PoolId, ResourceId, TileCoord, TileRange, TileRegion},
    validation,
};

#[derive(Clone, Debug)]
pub(crate) enum MappingCommand<'a> {
    Update {
        resource: ResourceId,
        pool: Option<PoolId>,
        regions: Cow<'a, [TileRegion]>,
        ranges: Cow<'a, [TileRange]>,
        /// As in [`Mappings`].
        open_ended: bool,
    },
    Copy {
        destination: ResourceId,
        start: TileCoord,
        source: ResourceId,
        region: TileRegion,
    },
}

impl MappingCommand<'_> {
    pub(super) fn info(&self) -> CallInfo {
        let (name, resource) = match *self {
            Self::Update { resource, .. } => ("update_tile_mappings", resource),
            Self::Copy { destination, .. } => ("copy_tile_mappings", destination),
        };
        CallInfo::new(name, Timing::Queued).on(resource).with_no_overwrite()
    }

    pub(super) fn owned(&self) -> MappingCommand<'static> {
        match *self {
            Self::Update { resource, pool, ref regions, ref ranges, open_ended } => {
                let (regions, ranges) = (regions.to_vec().into(), ranges.to_vec().into());
                MappingCommand::Update { resource, pool, regions, ranges, open_ended }
            }
            Self::Copy { destination, start, source, region } => {
                MappingCommand::Copy { destination, start, source, region }
            }
        }
    }

    pub(super) fn run(&self, execution: &mut Execution<'_>) -> Result<()> {
        match *self {
            Self::Update { resource, pool, ref regions, ref ranges, open_ended } => {
                update(execution, resource, pool, &Mappings { regions, ranges, open_ended })
            }
            Self::Copy { destination, start, source, region } => {
                copy(execution, destination, start, source, region)
            }
        }
    }
}

fn update(
    execution: &mut Execution<'_>,
    id: ResourceId,
    pool: Option<PoolId>,
    mappings: &Mappings<'_>,
) -> Result<()> {
    let identity = execution.call.resource.as_ref().expect("a mapping call acts on a resource");
    let tiling = &identity.tiling;
    let tiles =
        validation::check_mappings(mappings, tiling, pool.map(|pool| execution.gpu.memory[pool].tiles))?;
    if let Some(heap) = pool.filter(|_| execution.gpu.api == Api::D3D12 && mappings.names_pool_tiles()) {
        validation::check_heap_holds(&execution.gpu.memory[heap].desc, &tiling.desc)?;
    }
    if let Some(outside) = mappings.regions.iter().find_map(|&region| tiles_inside(identity, region).err()) {
        return execution.raise(outside);
    }
    // Overlapping regions could otherwise keep one call busy for hours.
    Limit::TilesInOneCall.check(tiles, u64::from(tiling.total_tiles()).max(1 << 25))?;
    pool.map_or(Ok(()), |pool| check_budget(execution, id, pool, mappings, tiles))?;
    check_promise(execution, id, pool, |visit| {
        mappings.for_each_run(tiling, |run, range| {
            if !matches!(range, TileRange::Skip { .. }) {
                visit(run);
            }
        });
    })?;

    change_table(execution, id, pool, |resource, remap, memory| {
        mappings.for_each_run(tiling, |run, range| match (range, pool) {
            (TileRange::Pool { first, .. }, Some(pool)) => {
                for (tile, index) in run.zip(first..) {
                    resource.point(tile, Some(memory.page_at(pool, index)), remap, memory);
                }
            }
            (TileRange::Repeat { tile: index, .. }, Some(pool)) => {
                let page = memory.page_at(pool, index);
                run.for_each(|tile| resource.point(tile, Some(page), remap, memory));
            }
            (TileRange::Null { .. }, _) => resource.unmap(run, remap, memory),
            (TileRange::Skip { .. }, _) | (_, None) => {}
        });
    });
    Ok(())
}

fn copy(
    execution: &mut Execution<'_>,
    destination: ResourceId,
    start: TileCoord,
    source: ResourceId,
    region: TileRegion,
) -> Result<()> {
    let gpu = &*execution.gpu;
    let landing = TileRegion::At(start, region.resolve(gpu[source].tiling()).1);
    validation::check_region(landing, gpu[destination].tiling())?;
    validation::check_region(region, gpu[source].tiling())?;
    let walks = tiles_inside(gpu[destination].identity(), landing)
        .and_then(|to| Ok((to, tiles_inside(gpu[source].identity(), region)?)));
    let Some((to, from)) = execution.or_drop(walks)? else { return Ok(()) };

    // Both walks have the same shape, so their runs pair up.
    let (gpu, from_resource) = (&*execution.gpu, &execution.gpu[source]);
    let mut moves: Vec<(u32, PageId)> = Vec::new();
    for (to, from) in to.runs().zip(from.runs()) {
        moves.extend(
            from_resource.mapped(from.clone()).map(|(tile, page)| (tile - from.start + to.start, page)),
        );
    }
    let (pool, to_resource) = (from_resource.pool, &gpu[destination]);
    if gpu.api == Api::D3D12 {
        let mut heaps = moves.iter().map(|&(_, page)| &gpu.memory[gpu.memory[page].name.pool.id]);
        heaps.try_for_each(|heap| validation::check_heap_holds(&heap.desc, &to_resource.tiling().desc))?;
    }
    if !moves.is_empty() {
        let chunks =
            moves.iter().map(|&(tile, _)| tile / CHUNK).fold(BTreeSet::new(), |mut chunks, chunk| {
                chunks.insert(chunk);
                chunks
            });
        gpu.check_budget(table_growth(to_resource, &chunks) + execution.call.bytes())?;
    }
    if let Some(past_end) = copied_past_end(gpu, to_resource, from_resource, to.tiles().zip(from.tiles())) {
        execution.raise(past_end)?;
    }
    check_promise(execution, destination, pool, |visit| to.runs().for_each(visit))?;

    // An overlapping copy may unmap a page before it maps it again; hold each one meanwhile.
    moves.iter().for_each(|&(_, page)| execution.gpu.memory[page].mappings += 1);
    change_table(execution, destination, pool, |resource, remap, memory| {
        let mut moves = moves.iter().peekable();
        for mut run in to.runs() {
            while let Some(&(tile, page)) = moves.next_if(|(tile, _)| run.contains(tile)) {
                resource.unmap(run.start..tile, remap, memory);
                resource.point(tile, Some(page), remap, memory);
                run.start = tile + 1;
            }
            resource.unmap(run, remap, memory);
        }
    });
    moves.into_iter().for_each(|(_, page)| execution.gpu.memory.unpoint(page));
    Ok(())
}

/// Has any promise of NO_OVERWRITE judged, on the runs of tiles that `for_each_run` visits.
fn check_promise(
    execution: &mut Execution<'_>,
    id: ResourceId,
    pool: Option<PoolId>,
    for_each_run: impl FnOnce(&mut dyn FnMut(Range<u32>)),
) -> Result<()> {
    if !execution.no_overwrite {
        return Ok(());
    }
    let (gpu, resource) = (&*execution.gpu, &execution.gpu[id]);
    mapping_in_flight(gpu, resource, switches_pool(gpu, resource, pool), for_each_run)
        .map_or(Ok(()), |broken| execution.raise(broken))
}

/// On Direct3D 11, naming another pool first drops every mapping (specification 5.9.3.1).
fn switches_pool(gpu: &Gpu, resource: &TiledResource, pool: Option<PoolId>) -> bool {
    gpu.api == Api::D3D11 && pool.is_some() && resource.pool != pool
}

fn change_table(
    execution: &mut Execution<'_>,
    id: ResourceId,
    pool: Option<PoolId>,
    change: impl FnOnce(&mut TiledResource, Remap<'_>, &mut PoolMemory),
) {
    let (gpu, resource) = (&*execution.gpu, &execution.gpu[id]);
    let (switches, history_limit) =
        (switches_pool(gpu, resource, pool), resource.history.bytes().saturating_add(gpu.memory_left()));
    let remap = Remap {
        call: execution.call,
        no_overwrite: execution.no_overwrite,
        is_pool_switch: false,
        history_limit,
    };
    execution.gpu.edit(id, |resource, memory, _| {
        resource.revision += 1;
        if switches {
            resource.pool = pool;
            resource.unmap(
                0..resource.tiling().total_tiles(),
                Remap { is_pool_switch: true, ..remap },
                memory,
            );
        }
        change(resource, remap, memory);
    });
}

/// The memory that mapping tiles in these chunks of a page table would add to the resource.
fn table_growth(resource: &TiledResource, chunks: &BTreeSet<u32>) -> u64 {
    resource.mapping_growth(chunks.iter().map(|chunk| chunk * CHUNK))
}

fn check_budget(
    execution: &Execution<'_>,
    id: ResourceId,
    pool: PoolId,
    mappings: &Mappings<'_>,
    tiles: u64,
) -> Result<(), OutOfMemory> {
    let gpu = &*execution.gpu;
    let (resource, pool, call) = (&gpu[id], &gpu.memory[pool], execution.call.bytes());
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
    gpu.check_budget(table_growth(resource, &chunks) + pool.growth(pool_runs, gpu.memory.free_slots()) + call)
}
