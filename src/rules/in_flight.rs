//! What the CPU does to memory and objects that unfinished work uses.

use std::sync::Arc;

use super::context::{RuleContext, Violation};
use crate::{
    report::{Call, Detail, Finding, Rule},
    state::Gpu,
    tile_pool::{ByteSet, Pool},
    tiled_resource::{GpuUse, TiledResource},
    types::MapMode,
};

pub(super) fn staging_hazard(context: &RuleContext<'_>) -> Option<Finding> {
    let access = Some(context.access).filter(|access| access.map_mode == Some(MapMode::NoWait))?;
    access.with_bytes().find_map(|touch| {
        let bytes = ByteSet::from(touch.span());
        let races = |(used, call): &(GpuUse, &Arc<Call>)| {
            // Only a write of all of the tile is sure to meet texels whose place in it is not known.
            let meets = if used.is_exact {
                bytes.intersects(used.span)
            } else {
                bytes.contains(context.resource.tiling().real_span(touch.tile()))
            };
            (used.writes || access.role.writes()) && !context.gpu.timeline.is_finished(call) && meets
        };
        let (used, call) = context.resource.gpu_uses.on_tiles(touch.tile()..touch.tile() + 1).find(races)?;
        let first = used.span.ranges().find_map(|range| bytes.within(range).next())?.start;
        let (x, y) = context.resource.tiling().texel_at(touch.subresource, touch.tile(), first);
        let detail = Detail::Racing { subresource: touch.subresource, x, y, earlier_wrote: used.writes };
        Some(context.finding(touch.tile(), detail).after(call))
    })
}

fn unfinished<'a>(gpu: &Gpu, last_use: &'a Option<Arc<Call>>) -> Option<&'a Arc<Call>> {
    // A removed device has no work left.
    last_use.as_ref().filter(|call| gpu.removed_by.is_none() && !gpu.timeline.is_finished(call))
}

pub(crate) fn resource_in_flight(gpu: &Gpu, resource: &TiledResource, release: &Call) -> Option<Violation> {
    let call = unfinished(gpu, &resource.last_use)?;
    let finding = Finding::new(
        resource.identity(),
        Detail::ReleasedInUse { heap: None, is_at_creation: release.site == resource.created_by.site },
    );
    Some(Violation::new(Rule::ReleasedInFlight, finding.after(call)))
}

/// The report is through the resource of the heap's last use.
pub(crate) fn heap_in_flight(gpu: &Gpu, heap: &Pool, release: &Call) -> Option<Violation> {
    let call = unfinished(gpu, &heap.last_use)?;
    let finding = Finding::new(
        call.resource.as_ref()?,
        Detail::ReleasedInUse {
            heap: Some(heap.name.clone()),
            is_at_creation: release.site == heap.created_by.site,
        },
    );
    Some(Violation::new(Rule::ReleasedInFlight, finding.after(call)))
}
