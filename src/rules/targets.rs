//! Rendering to a tile that has not been cleared since it changed hands.

use std::collections::BTreeSet;

use super::{
    RuleContext,
    access::{Role, Touch},
};
use crate::{
    report::{Detail, Finding},
    state::PastAccess,
    tile_pool::{ByteSet, Page},
    tiled_resource::TiledResource,
};

/// The write by another resource that has made a tile stale, if that came after its mapping changed.
fn foreign_write<'a>(resource: &TiledResource, tile: u32, page: &'a Page) -> Option<&'a PastAccess> {
    let write = page.used.as_ref()?.writes.latest_not_by(resource.id())?;
    (write.call.sequence > mapping_change(resource, tile)).then_some(write)
}

fn mapping_change(resource: &TiledResource, tile: u32) -> u64 {
    resource.history.get(tile).and_then(|history| history.changed_by.as_ref()).map_or(0, |call| call.sequence)
}

/// What clears and copies have covered of a target's tile since it last became stale.
pub(crate) fn valid_coverage<'a>(resource: &'a TiledResource, tile: u32, page: &Page) -> Option<&'a ByteSet> {
    let stale_since = foreign_write(resource, tile, page)
        .map_or(mapping_change(resource, tile), |write| write.call.sequence);
    resource
        .coverage
        .get(tile)
        .filter(|coverage| coverage.as_of > stale_since)
        .map(|coverage| &coverage.bytes)
}

pub(super) fn stale_render_target(context: &RuleContext<'_>) -> Option<Finding> {
    if context.access.role != Role::Render {
        return None;
    }
    let (resource, tiling) = (context.resource, context.resource.tiling());
    let is_covered =
        |tile, page, span| valid_coverage(resource, tile, page).is_some_and(|bytes| bytes.contains(span));

    // A render has one subresource. If it is packed, each tile must cover its share of that mip.
    let first = context.access.touches.first()?;
    let stale_in_tail: Option<BTreeSet<u32>> = tiling.is_packed(first.tile()).then(|| {
        let mip = tiling.whole_rect(first.subresource).unwrap_or_default();
        let page_of = |tile| { resource.entry(tile).page }.map(|page| &context.gpu.memory[page]);
        let stale = tiling.pieces(&mip).filter(|piece| {
            page_of(piece.tile).is_some_and(|page| !is_covered(piece.tile, page, piece.span))
        });
        stale.map(|piece| piece.tile).collect()
    });
    let is_stale = |touch: &Touch, page| match &stale_in_tail {
        Some(stale) => stale.contains(&touch.tile()),
        None => !is_covered(touch.tile(), page, tiling.real_span(touch.tile())),
    };

    let (touch, page) =
        context.on_real_memory().find(|&(touch, page)| !touch.span().is_empty() && is_stale(touch, page))?;
    Some(match foreign_write(resource, touch.tile(), page) {
        Some(write) => context.clash(touch, write, Detail::Stale),
        None => context
            .finding(touch.tile(), Detail::Stale)
            .after(resource.history.get(touch.tile())?.changed_by.as_ref()?),
    })
}
