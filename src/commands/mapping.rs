//! Changes to page tables.

use std::{borrow::Cow, collections::BTreeSet, ops::Range};

use super::{
    execution::Execution,
    info::{CallInfo, Timing},
};
use crate::{
    report::Result,
    rules::{mapping_in_flight, tiles_inside},
    state::Gpu,
    tile_pool::{Page, PageId, PoolMemory},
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
    let identity = execution.gpu[id].identity().clone();
    let tiling = &identity.tiling;
    let tiles =
        validation::check_mappings(mappings, tiling, pool.map(|pool| execution.gpu.memory[pool].tiles))?;
    if let Some(outside) = mappings.regions.iter().find_map(|&region| tiles_inside(&identity, region).err()) {
        return execution.raise(outside);
    }
    // Overlapping regions could otherwise keep one call busy for hours.
    Limit::TilesInOneCall.check(tiles, u64::from(tiling.total_tiles()).max(1 << 25))?;
    check_budget(execution.gpu, id, pool, mappings, tiles)?;
    check_promise(execution, id, |visit| {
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
    let (from_resource, mut growth) = (&execution.gpu[source], Growth::default());
    let mut moves: Vec<(u32, PageId)> = Vec::new();
    for (to, from) in to.runs().zip(from.runs()) {
        moves.extend(
            from_resource.mapped(from.clone()).map(|(tile, page)| (tile - from.start + to.start, page)),
        );
    }
    moves.iter().for_each(|&(tile, _)| growth.add_tiles(tile..tile + 1));
    let pool = from_resource.pool;
    execution.gpu.check_budget(growth.bytes(&execution.gpu[destination]))?;
    check_promise(execution, destination, |visit| to.runs().for_each(visit))?;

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
    for_each_run: impl FnOnce(&mut dyn FnMut(Range<u32>)),
) -> Result<()> {
    if !execution.no_overwrite {
        return Ok(());
    }
    mapping_in_flight(execution.gpu, &execution.gpu[id], for_each_run)
        .map_or(Ok(()), |broken| execution.raise(broken))
}

/// On Direct3D 11, naming another pool first drops every mapping (specification 5.9.3.1).
fn change_table(
    execution: &mut Execution<'_>,
    id: ResourceId,
    pool: Option<PoolId>,
    change: impl FnOnce(&mut TiledResource, Remap<'_>, &mut PoolMemory),
) {
    let remap = Remap { call: execution.call, no_overwrite: execution.no_overwrite, is_pool_switch: false };
    let pool = pool.filter(|_| execution.gpu.api == Api::D3D11);
    execution.gpu.edit(id, |resource, memory, _| {
        resource.revision += 1;
        if pool.is_some() && std::mem::replace(&mut resource.pool, pool) != pool {
            resource.unmap(
                0..resource.tiling().total_tiles(),
                Remap { is_pool_switch: true, ..remap },
                memory,
            );
        }
        change(resource, remap, memory);
    });
}

/// The memory that mapping some tiles would add.
#[derive(Default)]
struct Growth {
    /// The chunks of the page table that they lie in.
    chunks: BTreeSet<u32>,
    /// The pool tiles that have no page yet.
    pages: u64,
}

impl Growth {
    fn add_tiles(&mut self, tiles: Range<u32>) {
        self.chunks.extend(tiles.start / CHUNK..tiles.end.div_ceil(CHUNK));
    }

    fn bytes(&self, resource: &TiledResource) -> u64 {
        resource.mapping_growth(self.chunks.iter().map(|chunk| chunk * CHUNK)) + self.pages * Page::BYTES
    }
}

fn check_budget(
    gpu: &Gpu,
    id: ResourceId,
    pool: Option<PoolId>,
    mappings: &Mappings<'_>,
    tiles: u64,
) -> Result<(), OutOfMemory> {
    let at_worst = gpu[id].most_mapping_growth(tiles) + tiles * Page::BYTES;
    let Some(pool) = pool.filter(|_| gpu.check_budget(at_worst).is_err()) else { return Ok(()) };

    // Near the limit, count exactly.
    let (resource, pool) = (&gpu[id], &gpu.memory[pool]);
    let (mut growth, mut pool_runs) = (Growth::default(), Vec::new());
    mappings.for_each_run(resource.tiling(), |run, range| {
        pool_runs.push(match range {
            TileRange::Pool { first, count } => first..first + count,
            TileRange::Repeat { tile, .. } => tile..tile + 1,
            TileRange::Null { .. } | TileRange::Skip { .. } => return,
        });
        growth.add_tiles(run);
    });
    pool_runs.sort_unstable_by_key(|run| run.start);
    let mut counted_to = 0;
    for run in pool_runs {
        let fresh = run.start.max(counted_to)..run.end.max(counted_to);
        counted_to = fresh.end;
        growth.pages += (fresh.len() - pool.pages(fresh).count()) as u64;
    }
    gpu.check_budget(growth.bytes(resource))
}
