//! Rendering to a tile that has not been cleared since it was remapped, or written by another resource.

use std::collections::BTreeSet;

use super::{
    access::{Access, Role, Touch},
    context::RuleContext,
};
use crate::{
    report::{Detail, Finding, Moment},
    state::Timeline,
    tile_pool::{ByteSet, Page, PastAccess},
    tiled_resource::TiledResource,
    types::Api,
};

/// The write by another resource that has made a tile stale, if that came after its mapping changed.
fn foreign_write<'a>(
    timeline: &Timeline,
    resource: &TiledResource,
    tile: u32,
    page: &'a Page,
) -> Option<&'a PastAccess> {
    let write = page.used.as_ref()?.writes.latest_not_by(resource.id())?;
    timeline.precedes(mapping_change(resource, tile), write.call.moment).then_some(write)
}

fn mapping_change(resource: &TiledResource, tile: u32) -> Moment {
    let call = resource.history.get(tile).and_then(|history| history.changed_by.as_ref());
    call.map(|call| call.moment).unwrap_or_default()
}

/// What clears and copies have covered of a target's tile since it last became stale.
pub(crate) fn valid_coverage<'a>(
    timeline: &Timeline,
    resource: &'a TiledResource,
    tile: u32,
    page: &Page,
) -> Option<&'a ByteSet> {
    let stale_since = foreign_write(timeline, resource, tile, page)
        .map_or(mapping_change(resource, tile), |write| write.call.moment);
    let coverage = resource.coverage().get(tile)?;
    timeline.precedes(stale_since, coverage.as_of).then_some(&coverage.bytes)
}

pub(super) fn stale_render_target(context: &RuleContext<'_>) -> Option<Finding> {
    let &RuleContext { gpu, access, resource, .. } = context;
    let renders = |other: &&&Access| (other.resource, other.role) == (access.resource, Role::Render);
    let uses_target = match access.role {
        Role::Render => true,
        // A depth test that no pixel passes writes nothing, and has still used the stale state.
        Role::TargetRead => {
            context.call.all.iter().find(renders).is_none_or(|it| first_stale(context, it).is_none())
        }
        // On Direct3D 12 a target must be initialised before any use, not only before rendering.
        Role::ShaderWrite => {
            gpu.api == Api::D3D12 && resource.tiling().desc.is_target() && !resource.is_buffer
        }
        Role::Read | Role::CopyOut | Role::CopySource | Role::Overwrite | Role::Discard => false,
    };
    let (touch, page) = uses_target.then(|| first_stale(context, access))??;
    Some(match foreign_write(&gpu.timeline, resource, touch.tile(), page) {
        Some(write) => context.clash(touch, write, Detail::Stale),
        None => context
            .finding(touch.tile(), Detail::Stale)
            .after(resource.history.get(touch.tile())?.changed_by.as_ref()?),
    })
}

fn first_stale<'a>(context: &RuleContext<'a>, access: &'a Access) -> Option<(&'a Touch, &'a Page)> {
    let (resource, tiling, timeline) = (context.resource, context.resource.tiling(), &context.gpu.timeline);
    let is_covered = |tile, page, span| {
        valid_coverage(timeline, resource, tile, page).is_some_and(|bytes| bytes.contains(span))
    };

    // A render has one subresource. If it is packed, each tile must cover its share of that mip.
    let first = access.touches.first().filter(|_| resource.is_tiled)?;
    let stale_in_tail: Option<BTreeSet<u32>> = tiling.is_packed(first.tile()).then(|| {
        let mip = tiling.whole_rect(first.subresource).unwrap_or_default();
        let page_of = |tile| context.gpu.page_behind(resource, tile);
        let stale = tiling.pieces(&mip).filter(|piece| {
            page_of(piece.tile).is_some_and(|page| !is_covered(piece.tile, page, piece.span))
        });
        stale.map(|piece| piece.tile).collect()
    });
    let is_stale = |touch: &Touch, page| match &stale_in_tail {
        Some(stale) => stale.contains(&touch.tile()),
        None => !is_covered(touch.tile(), page, tiling.real_span(touch.tile())),
    };

    let used =
        access.touches.iter().filter(|touch| access.role == Role::TargetRead || !touch.span().is_empty());
    used.filter_map(|touch| Some((touch, context.page(touch)?)))
        .find(|&(touch, page)| page.is_tracked() && is_stale(touch, page))
}
