//! Changes to page tables.

use std::{borrow::Cow, collections::BTreeSet, ops::Range};

use super::{
    commit::note_heap_uses,
    execution::Execution,
    info::{CallInfo, Timing},
    mapping_growth::{check_mapping_growth, mapping_table_growth},
};
use crate::{
    report::{Result, Rule},
    rules::{copied_past_end, empty_box, mapping_in_flight, tiles_inside},
    state::Gpu,
    tile_pool::{HeldCalls, PageId, PoolMemory},
    tiled_resource::{Remap, TiledResource},
    types::{Api, CHUNK, Limit, Mappings, PoolId, ResourceId, TileCoord, TileRange, TileRegion},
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
    validation::check_tiled(tiling)?;
    let tiles =
        validation::check_mappings(mappings, tiling, pool.map(|pool| execution.gpu.memory[pool].tiles))?;
    let named_pool = pool.filter(|_| mappings.names_pool_tiles());
    let heap = named_pool.filter(|_| execution.gpu.api == Api::D3D12);
    if let Some(heap) = heap {
        validation::check_heap_holds(&execution.gpu.memory[heap].desc, &tiling.desc)?;
    }
    if let Some(&outside) = mappings.regions.iter().find(|region| region.walk(tiling).is_none()) {
        return execution.or_drop(tiles_inside(identity, outside)).map(drop);
    }
    if execution.gpu.may_be_on(Rule::EmptyRegion)
        && let Some(empty) = empty_box(identity, mappings.regions)
    {
        execution.raise(empty)?;
    }
    // Overlapping regions could otherwise keep one call busy for hours.
    Limit::TilesInOneCall.check(tiles, u64::from(tiling.total_tiles()).max(1 << 25))?;
    pool.map_or(Ok(()), |pool| check_mapping_growth(execution, id, pool, mappings, tiles))?;
    check_promise(execution, id, pool, |visit| {
        mappings.for_each_run(tiling, |run, range| {
            if !matches!(range, TileRange::Skip { .. }) {
                visit(run);
            }
        });
    })?;

    if named_pool.is_some() && tiles > 0 {
        execution.gpu.allocate(0)?;
    }
    if let Some(heap) = heap {
        execution.gpu.memory.note_use(heap, execution.call);
    }
    change_table(execution, id, pool, |resource, remap, memory| {
        mappings.for_each_run(tiling, |run, range| match (range, pool) {
            (TileRange::Pool { first, .. }, Some(pool)) => {
                for (tile, index) in run.zip(first..) {
                    resource.point(tile, Some(memory.page_at(pool, index)), remap, memory);
                }
            }
            (TileRange::Repeat { tile: index, count }, Some(pool)) => {
                let page = memory.page_at(pool, index);
                let count = if mappings.open_ended { tiles } else { count.into() };
                memory[page].reuse(count - u64::from(count == 1 && resource.page(run.start) == Some(page)));
                run.for_each(|tile| resource.point(tile, Some(page), remap, memory));
            }
            (TileRange::Null { .. }, _) => resource.unmap(run, remap, memory),
            (TileRange::Skip { .. }, _) | (_, None) => {}
        });
    });
    execution.gpu.note_pool_use();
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
    [destination, source].into_iter().try_for_each(|id| validation::check_tiled(gpu[id].tiling()))?;
    validation::check_region(landing, gpu[destination].tiling())?;
    validation::check_region(region, gpu[source].tiling())?;
    let walks = tiles_inside(gpu[destination].identity(), landing)
        .and_then(|to| Ok((to, tiles_inside(gpu[source].identity(), region)?)));
    let Some((to, from)) = execution.or_drop(walks)? else { return Ok(()) };

    empty_box(execution.gpu[source].identity(), &[region]).map_or(Ok(()), |empty| execution.raise(empty))?;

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
        gpu.check_budget(
            mapping_table_growth(to_resource, &chunks) + execution.call.bytes() + HeldCalls::SLOT_BYTES,
        )?;
    }
    let past_end = copied_past_end(gpu, to_resource, from_resource, to.tiles().zip(from.tiles()));
    check_promise(execution, destination, pool, |visit| to.runs().for_each(visit))?;
    past_end.map_or(Ok(()), |past_end| execution.raise(past_end))?;

    if !moves.is_empty() {
        execution.gpu.allocate(0)?;
    }
    if execution.gpu.api == Api::D3D12 {
        execution.gpu.edit(source, |source, memory, _| {
            source.last_use = Some(execution.call.clone());
            note_heap_uses(memory, execution.call, moves.iter().map(|&(_, page)| page));
        });
    }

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
    execution.gpu.note_pool_use();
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
    let is_d3d12 = gpu.api == Api::D3D12;
    execution.gpu.edit(id, |resource, memory, _| {
        resource.revision += 1;
        if is_d3d12 {
            resource.last_use = Some(remap.call.clone());
        }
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
