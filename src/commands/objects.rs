//! Creating, changing and releasing pools and resources.

use std::{borrow::Cow, sync::Arc};

use super::{
    execution::Execution,
    info::{CallInfo, Timing},
};
use crate::{
    layout::Tiling,
    report::{Call, Identity, PoolName, Result},
    rules::{heap_in_flight, resource_in_flight, stranded_by_shrink},
    state::Gpu,
    tile_pool::{Page, PageLife, Pool},
    types::{Api, InitialKind, Limit, PoolDesc, PoolId, ResourceDesc, ResourceId, TILE_BYTES, require},
    validation,
};

#[derive(Clone, Debug)]
pub(crate) enum ObjectCommand<'a> {
    CreatePool {
        label: Cow<'a, str>,
        desc: PoolDesc,
    },
    /// The tiling is worked out before the call, since a custom profile is the user's code.
    CreateResource {
        label: Cow<'a, str>,
        desc: ResourceDesc,
        is_tiled: bool,
        initial: InitialKind,
        tiling: Box<Result<Tiling>>,
    },
    /// `dropped` if its last handle went out of scope, so that the call's site is where it was created.
    ReleasePool {
        pool: PoolId,
        dropped: bool,
    },
    ReleaseResource {
        resource: ResourceId,
    },
    RenamePool {
        pool: PoolId,
        label: Cow<'a, str>,
    },
    RenameResource {
        resource: ResourceId,
        label: Cow<'a, str>,
    },
    ResizePool {
        pool: PoolId,
        bytes: u64,
    },
    MarkDummy {
        pool: PoolId,
        tile: u32,
    },
    MarkScratch {
        pool: PoolId,
        tile: u32,
    },
    /// A summary recording's note that a tile has come to be one colour, where a replay has stand-in bytes.
    #[cfg(feature = "trace")]
    MakeSolid {
        resource: ResourceId,
        tile: crate::types::TileCoord,
        colour: crate::types::Fill,
    },
}

pub(crate) enum Created {
    Pool(Arc<PoolName>),
    Resource(Arc<Identity>),
}

impl ObjectCommand<'_> {
    pub(super) fn info(&self) -> CallInfo {
        let (name, timing) = match self {
            Self::CreatePool { .. } => ("create_tile_pool", Timing::Immediate),
            Self::CreateResource { desc: ResourceDesc::Buffer(_), .. } => {
                ("create_buffer", Timing::Immediate)
            }
            Self::CreateResource { .. } => ("create_texture", Timing::Immediate),
            Self::ReleasePool { dropped: true, .. } => ("drop", Timing::Bookkeeping),
            Self::ReleasePool { .. } | Self::ReleaseResource { .. } => ("release", Timing::Bookkeeping),
            Self::RenamePool { .. } | Self::RenameResource { .. } => ("set_label", Timing::Immediate),
            Self::ResizePool { .. } => ("resize_tile_pool", Timing::Queued),
            Self::MarkDummy { .. } => ("mark_dummy", Timing::Queued),
            Self::MarkScratch { .. } => ("mark_scratch", Timing::Queued),
            #[cfg(feature = "trace")]
            Self::MakeSolid { .. } => ("solid", Timing::Bookkeeping),
        };
        CallInfo::new(name, timing)
    }

    pub(super) fn owned(&self) -> ObjectCommand<'static> {
        let own = |label: &str| Cow::Owned(label.into());
        match *self {
            Self::CreatePool { ref label, desc } => ObjectCommand::CreatePool { label: own(label), desc },
            Self::CreateResource { ref label, desc, is_tiled, initial, ref tiling } => {
                ObjectCommand::CreateResource {
                    label: own(label),
                    desc,
                    is_tiled,
                    initial,
                    tiling: tiling.clone(),
                }
            }
            Self::ReleasePool { pool, dropped } => ObjectCommand::ReleasePool { pool, dropped },
            Self::ReleaseResource { resource } => ObjectCommand::ReleaseResource { resource },
            Self::RenamePool { pool, ref label } => ObjectCommand::RenamePool { pool, label: own(label) },
            Self::RenameResource { resource, ref label } => {
                ObjectCommand::RenameResource { resource, label: own(label) }
            }
            Self::ResizePool { pool, bytes } => ObjectCommand::ResizePool { pool, bytes },
            Self::MarkDummy { pool, tile } => ObjectCommand::MarkDummy { pool, tile },
            Self::MarkScratch { pool, tile } => ObjectCommand::MarkScratch { pool, tile },
            #[cfg(feature = "trace")]
            Self::MakeSolid { resource, tile, colour } => ObjectCommand::MakeSolid { resource, tile, colour },
        }
    }

    pub(super) fn run(&self, execution: &mut Execution<'_>) -> Result<Option<Created>> {
        let (gpu, call) = (&mut *execution.gpu, execution.call);
        match *self {
            Self::CreatePool { ref label, desc } => return create_pool(gpu, call, label, desc).map(Some),
            Self::CreateResource { ref label, initial, ref tiling, .. } => {
                gpu.resources_created += 1;
                let (id, tiling) = (ResourceId(gpu.resources_created), Result::clone(tiling)?);
                validation::check_initial(&tiling, initial == InitialKind::Data)?;
                let (identity, is_zeroed) = (Identity::new(id, label, tiling), initial == InitialKind::Zeros);
                return Ok(Some(Created::Resource(gpu.create_resource(identity, is_zeroed, call)?)));
            }
            Self::ReleasePool { pool, .. } => {
                execution.log(heap_in_flight(execution.gpu, &execution.gpu.memory[pool], call));
                execution.gpu.memory.release(pool, call, execution.gpu.api == Api::D3D12);
            }
            Self::ReleaseResource { resource } => {
                execution.log(resource_in_flight(execution.gpu, &execution.gpu[resource], call));
                execution.gpu.release_resource(resource);
            }
            Self::RenamePool { pool, ref label } => {
                let name = metered_name(gpu, pool, label, 0)?;
                gpu.memory.rename(name);
            }
            Self::RenameResource { resource, ref label } => gpu.rename_resource(resource, label)?,
            Self::ResizePool { pool, bytes } => resize_pool(execution, pool, bytes)?,
            Self::MarkDummy { pool, tile } => mark_dummy(gpu, pool, tile)?,
            Self::MarkScratch { pool, tile } => mark_scratch(gpu, pool, tile)?,
            #[cfg(feature = "trace")]
            Self::MakeSolid { resource, tile, colour } => make_solid(gpu, resource, tile, colour),
        }
        Ok(None)
    }
}

/// A pool's name, if the budget has room for it and for `more`.
fn metered_name(gpu: &Gpu, id: PoolId, label: &str, more: u64) -> Result<Arc<PoolName>> {
    let name = PoolName::new(id, label);
    gpu.check_budget(name.bytes() + more)?;
    gpu.meter.charge(&name.charge, name.bytes());
    Ok(Arc::new(name))
}

fn create_pool(gpu: &mut Gpu, call: &Arc<Call>, label: &str, desc: PoolDesc) -> Result<Created> {
    gpu.pools_created = gpu.pools_created.saturating_add(1);
    validation::check_pool(&desc, gpu.api, gpu.heap_tier)?;
    Limit::PoolSize.check(desc.bytes, gpu.limits.pool_size)?;
    Limit::PoolCount.check(gpu.pools_created.into(), PoolId::MAX.into())?;
    let name = metered_name(gpu, PoolId(gpu.pools_created), label, Pool::BYTES + call.bytes())?;
    gpu.allocate(desc.bytes / TILE_BYTES * TILE_BYTES)?;
    gpu.memory.create_pool(name.clone(), desc, call);
    Ok(Created::Pool(name))
}

fn resize_pool(execution: &mut Execution<'_>, pool: PoolId, bytes: u64) -> Result<()> {
    validation::check_resize(&execution.gpu.memory[pool].desc, bytes, execution.gpu.api)?;
    Limit::PoolSize.check(bytes, execution.gpu.limits.pool_size)?;
    let tiles = (bytes / TILE_BYTES) as u32;
    if let Some(stranded) = stranded_by_shrink(execution.gpu, pool, tiles) {
        execution.raise(stranded)?;
    }
    let old = &execution.gpu.memory[pool];
    if tiles > old.tiles {
        // Tiles that mappings kept alive past the old end are used again first.
        let fresh = tiles - old.tiles - old.pages(old.tiles..tiles).count() as u32;
        execution.gpu.allocate(u64::from(fresh) * TILE_BYTES)?;
    }
    execution.gpu.memory.resize(pool, tiles);
    Ok(())
}

fn mark_dummy(gpu: &mut Gpu, pool: PoolId, index: u32) -> Result<()> {
    let pool_tiles = gpu.memory[pool].tiles;
    require!(index < pool_tiles, NoSuchPoolTile { index, pool_tiles });
    gpu.check_budget(if gpu.memory.find(pool, index).is_some() {
        0
    } else {
        gpu.memory[pool].most_growth(1)
    })?;
    let id = gpu.memory.page_at(pool, index);
    gpu.memory[id].life |= PageLife::DUMMY;
    Ok(())
}

fn mark_scratch(gpu: &mut Gpu, pool: PoolId, index: u32) -> Result<()> {
    let pool_tiles = gpu.memory[pool].tiles;
    require!(index < pool_tiles, NoSuchPoolTile { index, pool_tiles });
    gpu.check_budget(match gpu.memory.find(pool, index).map(|id| &gpu.memory[id]) {
        Some(page) => {
            // Garbage beside written bytes has to be stored.
            let defined = page.used.as_ref().map(|used| &used.contents.defined);
            let is_mixed = defined.is_some_and(|defined| !defined.is_empty() && !defined.is_all());
            (Page::USED_BYTES + u64::from(is_mixed) * TILE_BYTES).saturating_sub(page.used_bytes())
        }
        None => gpu.memory[pool].most_growth(1) + Page::USED_BYTES,
    })?;
    let id = gpu.memory.page_at(pool, index);
    let garbage = gpu.memory[id].garbage(gpu.seed);
    gpu.memory[id].is_scratch = true;
    gpu.memory.edit(id, |page| {
        page.contents.define_all(garbage);
        page.accesses = Default::default();
    });
    Ok(())
}

/// Under another profile than the recording's, the tile may be missing, unmapped or only partly written.
#[cfg(feature = "trace")]
fn make_solid(
    gpu: &mut Gpu,
    resource: ResourceId,
    tile: crate::types::TileCoord,
    colour: crate::types::Fill,
) {
    let page = gpu[resource].tiling().tile_index(tile).and_then(|tile| gpu[resource].page(tile));
    if let Some(page) = page
        && gpu.memory[page].used.as_ref().is_some_and(|used| used.contents.defined.is_all())
    {
        gpu.memory.edit(page, |used| used.contents = colour.into());
    }
}
