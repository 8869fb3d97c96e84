//! What a Map does beside moving bytes.

use std::ops::Range;

use super::{execution::Execution, readback::Readback};
use crate::{
    layout::{Piece, Tiling},
    report::Result,
    rules::{Access, Role, Touch, area_inside},
    state::Gpu,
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

/// The first bytes of a touch that a copy brought undefined out of a tiled resource.
fn undefined_from_tiles(gpu: &Gpu, touch: &Touch) -> Option<(u32, Piece)> {
    let (spoiled, page) = (touch.spoiled_from_tiles(gpu)?, gpu.memory[touch.page()?].used.as_deref()?);
    let gap = spoiled.bytes.ranges().find_map(|range| page.contents.defined.gaps(range).next())?;
    Some((touch.subresource, Piece { span: Span::run(gap.start, gap.end - gap.start), ..touch.piece }))
}

/// Whether nothing else has come to the subresource with the undefined bytes of this touch, or since.
fn came_alone(gpu: &Gpu, touch: &Touch, whole: &Access) -> bool {
    let Some(copy) = touch.spoiled_from_tiles(gpu).map(|spoiled| spoiled.write.call.moment) else {
        return false;
    };
    let pages = whole.touches.iter().filter_map(|touch| gpu.memory[touch.page()?].used.as_deref());
    pages.map(|page| &page.writes).all(|writes| {
        let Some(latest) = writes.latest.as_ref().map(|write| write.call.moment) else { return true };
        let spoiled = writes.spoiled.as_deref().filter(|spoiled| spoiled.write.call.moment == latest);
        gpu.timeline.precedes(latest, copy) || spoiled.is_some_and(|spoiled| spoiled.is_all_of_write)
    })
}

/// Waits as a Map of this kind does, and gives the subresource's bytes. The CPU may well leave undefined ones alone, so
/// it is sure to read them only if a copy from a tiled resource brought nothing else.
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
    let suspects = read_back.filter_map(|touch| undefined_from_tiles(gpu, touch));
    let mut suspects = Access { map_mode, ..Access::new(gpu, resource, Role::CopyOut, suspects)? };
    if suspects.touches.first().is_some_and(|first| came_alone(gpu, first, &whole)) {
        suspects.role = Role::Read;
    }
    let readback = Readback::unjudged(gpu, resource, &rect);
    execution.perform(&[&suspects], &[])?;
    if finish_map(execution.gpu, &whole, subresource) {
        execution.gpu.note_fence_use();
    }
    Ok(Some(readback))
}

/// Ends a Map that has been accepted. A wait for the GPU finishes all earlier work too, since there is one queue.
/// True if there was work to wait for.
pub(super) fn finish_map(gpu: &mut Gpu, access: &Access, subresource: u32) -> bool {
    let Some(mode) = access.map_mode else { return false };
    let tiles = match (mode, access.touches.first().zip(access.touches.last())) {
        (MapMode::NoWait, Some((first, last))) => first.tile()..last.tile() + 1,
        (MapMode::NoWait, None) => return false,
        (MapMode::Wait | MapMode::Discard, _) => tiles_of(gpu[access.resource].tiling(), subresource),
    };
    let uses = gpu[access.resource].gpu_uses.on_tiles(tiles.clone()).take_while(|_| mode == MapMode::Wait);
    let awaited: Vec<_> =
        uses.filter(|(used, _)| used.writes || access.role.writes()).map(|(_, call)| call.moment).collect();
    awaited.iter().for_each(|&moment| gpu.timeline.finish(moment));
    gpu.edit(access.resource, |resource, _, timeline| {
        resource.gpu_uses.forget(tiles, |call| mode == MapMode::Discard || timeline.is_finished(call));
    });
    !awaited.is_empty()
}
