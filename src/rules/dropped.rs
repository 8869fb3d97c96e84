//! Traces a fault back to a call that failed, and so left undone what the program counted on.

use crate::{
    layout::Tiling,
    report::{Detail, Finding, WhyUndefined},
    state::{DroppedCall, Gpu, Part, Purpose},
    tiled_resource::TiledResource,
};

/// Adds the latest failed call that would have prevented the finding, if there is one.
pub(super) fn blame_dropped_call(gpu: &Gpu, resource: &TiledResource, finding: Finding) -> Finding {
    let dropped = dropped_cause(gpu, resource, &finding).map(|dropped| (dropped.call.clone(), dropped.code));
    Finding { dropped, ..finding }
}

fn dropped_cause<'a>(gpu: &'a Gpu, resource: &TiledResource, finding: &Finding) -> Option<&'a DroppedCall> {
    let (tile, tiling, set_up_at) = (
        finding.tile?,
        resource.tiling(),
        finding.earlier.as_ref().map(|call| call.moment).unwrap_or_default(),
    );
    // What the call had to be for, and the moment after which it would have helped.
    let (purposes, since): (&[Purpose], _) = match finding.detail {
        Detail::Null { .. } | Detail::PartialTail { .. } | Detail::ReleasedHeap | Detail::OtherKind => {
            (&[Purpose::Map], set_up_at)
        }
        Detail::Undefined { why: WhyUndefined::NeverWritten | WhyUndefined::NotCovered, .. } => {
            (&[Purpose::Overwrite, Purpose::Draw], resource.entry(tile).made_at())
        }
        Detail::Undefined { .. } | Detail::Rendered | Detail::Incompatible | Detail::Recycled => {
            (&[Purpose::Overwrite, Purpose::Draw], set_up_at)
        }
        Detail::StaleMapping | Detail::DummyRead { .. } | Detail::DummyWritten { .. } => {
            (&[Purpose::Map], resource.entry(tile).made_at())
        }
        Detail::Stale => (&[Purpose::Overwrite], set_up_at),
        _ => return None,
    };
    gpu.dropped.newest_first().find(|DroppedCall { call, intent, .. }| {
        intent.resource == resource.id()
            && purposes.contains(&intent.purpose)
            && gpu.timeline.precedes(since, call.moment)
            && intent.parts.iter().any(|part| reaches(part, tiling, tile, &finding.detail))
    })
}

fn reaches(part: &Part, tiling: &Tiling, tile: u32, detail: &Detail) -> bool {
    let block = tiling.element.block;
    match (part, detail) {
        (Part::Tiles(walk), _) => walk.runs().any(|run| run.contains(&tile)),
        (Part::Rect(rect), &Detail::Undefined { subresource, x, y, .. }) => {
            rect.subresource == subresource
                && rect.columns.contains(&(x / u64::from(block)))
                && rect.rows.contains(&(y / block))
        }
        (Part::Rect(rect), Detail::Stale) if !tiling.is_packed(tile) => tiling
            .pieces(rect)
            .any(|piece| piece.tile == tile && piece.span.bytes() == tiling.real_span(tile).bytes()),
        (Part::Rect(rect), _) => tiling.pieces(rect).any(|piece| piece.tile == tile),
        (Part::Subresources { mips, slices }, _) => {
            let subresource = if let Detail::Undefined { subresource, .. } = *detail {
                subresource
            } else {
                tiling.subresource_of(tile)
            };
            mips.contains(&(subresource % tiling.mip_levels()))
                && slices.contains(&(subresource / tiling.mip_levels()))
        }
    }
}
