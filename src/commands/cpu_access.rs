//! What a Map does beside moving bytes.

use std::ops::Range;

use super::{execution::Execution, readback::Readback};
use crate::{
    layout::{Piece, Tiling},
    report::Result,
    rules::{Access, Role, area_inside},
    state::Gpu,
    tile_pool::{Spoiled, UsedPage},
    types::{CpuAccess, MapKind, MapMode, OutOfMemory, ResourceId, Span},
    validation,
};

fn tiles_of(tiling: &Tiling, subresource: u32) -> Range<u32> {
    tiling
        .addressable_grid(subresource)
        .map_or(0..0, |grid| grid.first_tile..grid.first_tile + grid.width * grid.height)
}

/// The first half of WRITE_DISCARD: all of the subresource becomes undefined.
pub(super) fn fresh_memory(gpu: &Gpu, resource: ResourceId, subresource: u32) -> Result<Access, OutOfMemory> {
    let rects = Vec::from_iter(gpu[resource].tiling().whole_rect(subresource));
    Ok(Access { map_mode: Some(MapMode::Discard), ..Access::of_rects(gpu, resource, Role::Discard, &rects)? })
}

/// Whether a pool tile may hold anything that the CPU is after. Zeros beside a copy of nothing but undefined bytes
/// are taken for those that the resource began with.
fn has_data(page: &UsedPage) -> bool {
    let (Some(latest), contents) = (&page.writes.latest, &page.contents) else { return false };
    let brought_nothing = |it: &Spoiled| it.is_all_of_write && it.write.call.moment == latest.call.moment;
    let is_zero = |range: Range<u32>| contents.is_zero_in(Span::run(range.start, range.end - range.start));
    !(page.writes.spoiled.as_deref().is_some_and(brought_nothing) && contents.defined.ranges().all(is_zero))
}

/// Waits as a Map of this kind does, and gives the subresource's bytes. The CPU may well leave undefined ones alone, so
/// it is sure to read those from a tiled resource only if there is nothing else.
pub(super) fn begin_map(
    execution: &mut Execution<'_>,
    resource: ResourceId,
    subresource: u32,
    kind: MapKind,
) -> Result<Option<Readback>> {
    let identity = execution.gpu[resource].identity();
    validation::check_map(&identity.tiling, kind.access(), kind.mode(), execution.gpu.api)?;
    let rect = area_inside(identity, &subresource.into(), identity.tiling.whole_rect(subresource));
    let Some(rect) = execution.or_drop(rect)? else { return Ok(None) };

    let gpu = &*execution.gpu;
    let role = if kind.access().contains(CpuAccess::WRITE) { Role::Overwrite } else { Role::Read };
    let map_mode = Some(MapMode::Wait).filter(|&wait| kind.mode() == wait);
    let whole = Access { map_mode, ..Access::of_rects(gpu, resource, role, std::slice::from_ref(&rect))? };
    let read_back = whole.touches.iter().filter(|_| kind.access().contains(CpuAccess::READ));
    let suspects = read_back.filter_map(|touch| {
        Some((touch.subresource, Piece { span: touch.undefined_from_tiles(gpu)?, ..touch.piece }))
    });
    let mut suspects = Access { map_mode, ..Access::new(gpu, resource, Role::CopyOut, suspects)? };
    let mut pages = whole.touches.iter().filter_map(|touch| gpu.memory[touch.page()?].used.as_deref());
    if !suspects.touches.is_empty() && !pages.any(has_data) {
        suspects.role = Role::Read;
    }
    let readback = Readback::unjudged(gpu, resource, &rect);
    execution.perform(&[&suspects], &[])?;
    finish_map(execution.gpu, &whole, subresource);
    Ok(Some(readback))
}

/// Ends a Map that has been accepted. A wait for the GPU finishes all earlier work too, since there is one queue.
pub(super) fn finish_map(gpu: &mut Gpu, access: &Access, subresource: u32) {
    let Some(mode) = access.map_mode else { return };
    let tiles = match (mode, access.touches.first().zip(access.touches.last())) {
        (MapMode::NoWait, Some((first, last))) => first.tile()..last.tile() + 1,
        (MapMode::NoWait, None) => return,
        (MapMode::Wait | MapMode::Discard, _) => tiles_of(gpu[access.resource].tiling(), subresource),
    };
    if mode == MapMode::Wait {
        let uses = gpu[access.resource].gpu_uses.on_tiles(tiles.clone());
        let awaited: Vec<_> = uses
            .filter(|(used, _)| used.writes || access.role.writes())
            .map(|(_, call)| call.moment)
            .collect();
        for moment in awaited {
            gpu.timeline.finish(moment);
            gpu.note_fence_use();
        }
    }
    gpu.edit(access.resource, |resource, _, timeline| {
        resource.gpu_uses.forget(tiles, |call| mode == MapMode::Discard || timeline.is_finished(call));
    });
}
