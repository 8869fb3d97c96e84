//! What a Map does beside moving bytes.

use std::ops::Range;

use crate::{
    layout::Tiling,
    rules::{Access, Role},
    state::Gpu,
    types::{MapMode, OutOfMemory, ResourceId},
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

/// Ends a Map that has been accepted. A wait for the GPU finishes all earlier work too, since there is one queue.
pub(super) fn finish_map(gpu: &mut Gpu, access: &Access, subresource: u32) {
    let Some(mode) = access.map_mode else { return };
    let tiles = match (mode, access.touches.first().zip(access.touches.last())) {
        (MapMode::NoWait, Some((first, last))) => first.tile()..last.tile() + 1,
        (MapMode::NoWait, None) => return,
        (MapMode::Wait | MapMode::Discard, _) => tiles_of(gpu[access.resource].tiling(), subresource),
    };
    if mode == MapMode::Wait {
        let awaited = gpu[access.resource]
            .gpu_uses
            .on_tiles(tiles.clone())
            .filter(|(used, _)| used.writes || access.role.writes());
        awaited
            .map(|(_, call)| call.moment)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|moment| gpu.timeline.finish(moment));
    }
    gpu.edit(access.resource, |resource, _, timeline| {
        resource.gpu_uses.forget(tiles, |call| mode == MapMode::Discard || timeline.is_finished(call));
    });
}
