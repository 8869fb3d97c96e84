//! Reads of bytes that this tile cannot rely on: undefined, or written for another.

use super::{
    access::{Role, Touch},
    context::TileRead,
    layouts::shares_data,
};
use crate::{
    report::{Detail, Finding, WhyUndefined},
    tile_pool::Claim,
    types::Span,
};

/// A write through another resource tile that is `suspect`, and whose bytes are read.
fn claim_read<'a>(read: &TileRead<'a>, suspect: impl Fn(&Claim) -> bool) -> Option<&'a Claim> {
    let is_foreign = |claim: &Claim| !claim.write.is_through(read.resource.id(), read.touch.tile());
    read.used()?.writes.claims.find(|| read.span(), |claim| is_foreign(claim) && suspect(claim))
}

pub(super) fn rendered_alias(read: &TileRead<'_>) -> Option<Finding> {
    read.used().filter(|page| page.writes.claims.any_rendered())?;
    claim_read(read, |claim| claim.rendered).map(|claim| read.clash(&claim.write, Detail::Rendered))
}

pub(super) fn incompatible_alias(read: &TileRead<'_>) -> Option<Finding> {
    let page = read.used().filter(|page| !shares_data(page, read.resource.tiling(), read.touch.tile()))?;
    Some(read.clash(page.writes.latest.as_ref()?, Detail::Incompatible))
}

pub(super) fn stale_mapping_read(read: &TileRead<'_>) -> Option<Finding> {
    let came_after_us =
        |claim: &Claim| read.gpu.timeline.precedes(read.touch.entry.made_at(), claim.handover);
    let claim =
        Some(read).filter(|read| !read.page.is_dummy()).and_then(|read| claim_read(read, came_after_us))?;
    Some(read.clash(&claim.write, Detail::StaleMapping))
}

pub(super) fn recycled_tile_read(read: &TileRead<'_>) -> Option<Finding> {
    leftover(read).map(|claim| read.clash(&claim.write, Detail::Recycled))
}

/// A write for another place, from before this tile was mapped, whose bytes are read.
pub(super) fn leftover<'a>(read: &TileRead<'a>) -> Option<&'a Claim> {
    read.used().filter(|page| !page.contents.is_zero() && !read.page.is_dummy())?;
    let here = Some((read.resource.id(), read.touch.tile()));
    claim_read(read, |claim| {
        claim.copied_from != here
            && read.gpu.timeline.precedes(claim.write.call.moment, read.touch.entry.made_at())
    })
}

pub(super) fn undefined_contents(read: &TileRead<'_>) -> Option<Finding> {
    (read.role == Role::Read).then(|| first_undefined(read))?
}

pub(super) fn undefined_copy(read: &TileRead<'_>) -> Option<Finding> {
    (read.role == Role::CopyOut).then(|| first_undefined(read))?
}

fn first_undefined(read: &TileRead<'_>) -> Option<Finding> {
    let offset = match read.used() {
        Some(used) if used.contents.defined.is_all() => None,
        Some(used) => used.contents.defined.first_missing(read.span()),
        None => Some(read.span().start),
    }?;
    let &Touch { subresource, piece, .. } = read.touch;
    let (x, y) = read.resource.tiling().texel_at(subresource, piece.tile, offset);
    let detail = |why| Detail::Undefined { subresource, x, y, why };
    let writes = read.used().map(|used| &used.writes);
    let spoiled = writes.and_then(|writes| writes.spoiled.as_deref());
    if let Some(spoiled) = spoiled.filter(|spoiled| spoiled.bytes.intersects(Span::run(offset, 1))) {
        return Some(read.clash(&spoiled.write, detail(spoiled.why)));
    }
    Some(match writes.and_then(|writes| writes.latest.as_ref()) {
        Some(write) => read.clash(write, detail(WhyUndefined::NotCovered)),
        None => {
            read.finding(detail(WhyUndefined::NeverWritten)).after(read.gpu.memory.pointed_by(read.page)?.0)
        }
    })
}
