//! Reads of bytes that this tile cannot rely on: undefined, or written for another.

use super::{
    RuleContext,
    access::{Role, Touch},
    layouts::shares_data,
};
use crate::{
    report::{Detail, Finding, WhyUndefined},
    tile_pool::{ByteSet, Claim, Page, UsedPage},
    tiled_resource::TiledResource,
};

/// The touches of a read that take bytes from a page which has been accessed before.
fn reads<'a>(context: &RuleContext<'a>) -> impl Iterator<Item = (&'a Touch, &'a UsedPage)> {
    let is_read = !context.access.role.writes();
    context.on_used_memory().take_while(move |_| is_read).filter(|(touch, _)| !touch.span().is_empty())
}

fn claims_of_others<'a>(
    page: &'a UsedPage,
    resource: &TiledResource,
    tile: u32,
) -> impl Iterator<Item = &'a Claim> {
    page.writes.claims.iter().filter(move |claim| !claim.write.is_through(resource.id(), tile))
}

fn is_read(context: &RuleContext<'_>, touch: &Touch, claim: &Claim) -> bool {
    claim.bytes.intersects(context.access.real_span(context.resource.tiling(), touch))
}

pub(super) fn rendered_alias(context: &RuleContext<'_>) -> Option<Finding> {
    reads(context).find_map(|(touch, page)| {
        let mut claims = claims_of_others(page, context.resource, touch.tile());
        let claim = claims.find(|claim| claim.rendered && is_read(context, touch, claim))?;
        Some(context.clash(touch, &claim.write, Detail::Rendered))
    })
}

pub(super) fn incompatible_alias(context: &RuleContext<'_>) -> Option<Finding> {
    let (touch, page) =
        reads(context).find(|(touch, page)| !shares_data(page, context.resource.tiling(), touch.tile()))?;
    Some(context.clash(touch, page.writes.latest.as_ref()?, Detail::Incompatible))
}

/// The bytes that the two rules above forbid to a tile. With those rules lowered they read as garbage.
pub(crate) fn unreadable_bytes(page: &UsedPage, resource: &TiledResource, tile: u32) -> ByteSet {
    if !shares_data(page, resource.tiling(), tile) {
        return ByteSet::all();
    }
    let mut bytes = ByteSet::default();
    claims_of_others(page, resource, tile)
        .filter(|claim| claim.rendered)
        .for_each(|claim| bytes.insert(claim.bytes.ranges()));
    bytes
}

/// A bit for each rule here that may hold against a read of these bytes but not of the whole tile.
/// A batch of samples passes on only the first tap that sets each bit.
#[cfg(feature = "sampling")]
pub(crate) fn faults_in_bytes(
    page: &Page,
    resource: &TiledResource,
    tile: u32,
    span: crate::types::Span,
    recycling: bool,
) -> u8 {
    let Some(page) = page.used.as_deref() else { return 1 };
    let claims = claims_of_others(page, resource, tile).filter(|claim| claim.rendered || recycling);
    claims.filter(|claim| claim.bytes.intersects(span)).fold(
        u8::from(!page.contents.defined.contains(span)),
        |bits, claim| {
            bits | u8::from(claim.rendered) << 1
                | u8::from(resource.entry(tile).was_made_after(&claim.write.call)) << 2
        },
    )
}

pub(super) fn recycled_tile_read(context: &RuleContext<'_>) -> Option<Finding> {
    reads(context).filter(|(_, page)| !page.contents.is_zero()).find_map(|(touch, page)| {
        let mut claims = claims_of_others(page, context.resource, touch.tile());
        let claim = claims
            .find(|claim| touch.entry.was_made_after(&claim.write.call) && is_read(context, touch, claim))?;
        Some(context.clash(touch, &claim.write, Detail::Recycled))
    })
}

pub(super) fn undefined_contents(context: &RuleContext<'_>) -> Option<Finding> {
    (context.access.role == Role::Read).then(|| first_undefined(context))?
}

pub(super) fn undefined_copy(context: &RuleContext<'_>) -> Option<Finding> {
    (context.access.role == Role::CopyOut).then(|| first_undefined(context))?
}

fn first_undefined(context: &RuleContext<'_>) -> Option<Finding> {
    context.on_real_memory().filter(|(touch, _)| !touch.span().is_empty()).find_map(|(touch, page)| {
        let span = || context.access.real_span(context.resource.tiling(), touch);
        let offset = match &page.used {
            Some(used) if used.contents.defined.is_all() => None,
            Some(used) => used.contents.defined.first_missing(span()),
            None => Some(span().start),
        }?;
        explain_undefined(context, touch, page, offset)
    })
}

fn explain_undefined(context: &RuleContext<'_>, touch: &Touch, page: &Page, offset: u32) -> Option<Finding> {
    let (x, y) = context.resource.tiling().texel_at(touch.subresource, touch.tile(), offset);
    let detail = |why| Detail::Undefined { subresource: touch.subresource, x, y, why };
    let writes = page.used.as_ref().map(|used| &used.writes);
    let spoiled = writes.and_then(|writes| writes.spoiled.as_deref());
    if let Some(spoiled) = spoiled.filter(|spoiled| spoiled.bytes.within(offset..offset + 1).next().is_some())
    {
        return Some(context.clash(touch, &spoiled.write, detail(spoiled.why)));
    }
    Some(match writes.and_then(|writes| writes.latest.as_ref()) {
        Some(write) => context.clash(touch, write, detail(WhyUndefined::NotCovered)),
        None => context
            .finding(touch.tile(), detail(WhyUndefined::NeverWritten))
            .after(context.gpu.memory.pointed_by(page)?.0),
    })
}
