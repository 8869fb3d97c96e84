//! Reads of bytes that this tile cannot rely on: undefined, or written for another.

use super::{Scene, shares_data};
use crate::{
    access::{Role, Touch},
    contents::ByteSet,
    page_history::Claim,
    report::{Detail, Finding, WhyUndefined},
    tile_pool::{Page, UsedPage},
    tiled_resource::TiledResource,
};

/// The touches of a read that take bytes from a page which has been accessed before.
fn reads<'a>(scene: &Scene<'a>) -> impl Iterator<Item = (&'a Touch, &'a UsedPage)> {
    let is_read = !scene.access.role.writes();
    scene.on_used_memory().take_while(move |_| is_read).filter(|(touch, _)| !touch.span().is_empty())
}

fn claims_of_others<'a>(
    page: &'a UsedPage,
    resource: &TiledResource,
    tile: u32,
) -> impl Iterator<Item = &'a Claim> {
    page.authors.claims.iter().filter(move |claim| !claim.write.is_through(resource.id(), tile))
}

fn is_read(scene: &Scene<'_>, touch: &Touch, claim: &Claim) -> bool {
    claim.bytes.intersects(scene.access.real_span(scene.resource.tiling(), touch))
}

pub(super) fn rendered_alias(scene: &Scene<'_>) -> Option<Finding> {
    reads(scene).find_map(|(touch, page)| {
        let mut claims = claims_of_others(page, scene.resource, touch.tile());
        let claim = claims.find(|claim| claim.rendered && is_read(scene, touch, claim))?;
        Some(scene.clash(touch, &claim.write, Detail::Rendered))
    })
}

pub(super) fn incompatible_alias(scene: &Scene<'_>) -> Option<Finding> {
    let (touch, page) =
        reads(scene).find(|(touch, page)| !shares_data(page, scene.resource.tiling(), touch.tile()))?;
    Some(scene.clash(touch, page.authors.latest.as_ref()?, Detail::Incompatible))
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
    span: crate::pieces::Span,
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

pub(super) fn recycled_tile_read(scene: &Scene<'_>) -> Option<Finding> {
    reads(scene).filter(|(_, page)| !page.contents.is_zero()).find_map(|(touch, page)| {
        let mut claims = claims_of_others(page, scene.resource, touch.tile());
        let claim = claims
            .find(|claim| touch.entry.was_made_after(&claim.write.call) && is_read(scene, touch, claim))?;
        Some(scene.clash(touch, &claim.write, Detail::Recycled))
    })
}

pub(super) fn undefined_contents(scene: &Scene<'_>) -> Option<Finding> {
    (scene.access.role == Role::Read).then(|| first_undefined(scene))?
}

pub(super) fn undefined_copy(scene: &Scene<'_>) -> Option<Finding> {
    (scene.access.role == Role::CopyOut).then(|| first_undefined(scene))?
}

fn first_undefined(scene: &Scene<'_>) -> Option<Finding> {
    scene.on_real_memory().filter(|(touch, _)| !touch.span().is_empty()).find_map(|(touch, page)| {
        let span = || scene.access.real_span(scene.resource.tiling(), touch);
        let offset = match &page.used {
            Some(used) if used.contents.defined.is_all() => None,
            Some(used) => used.contents.defined.first_missing(span()),
            None => Some(span().start),
        }?;
        explain_undefined(scene, touch, page, offset)
    })
}

fn explain_undefined(scene: &Scene<'_>, touch: &Touch, page: &Page, offset: u32) -> Option<Finding> {
    let (x, y) = scene.resource.tiling().texel_at(touch.subresource, touch.tile(), offset);
    let detail = |why| Detail::Undefined { subresource: touch.subresource, x, y, why };
    let authors = page.used.as_ref().map(|used| &used.authors);
    let spoiled = authors.and_then(|authors| authors.spoiled.as_deref());
    if let Some(spoiled) = spoiled.filter(|spoiled| spoiled.bytes.within(offset..offset + 1).next().is_some())
    {
        return Some(scene.clash(touch, &spoiled.write, detail(spoiled.why)));
    }
    Some(match authors.and_then(|authors| authors.latest.as_ref()) {
        Some(write) => scene.clash(touch, write, detail(WhyUndefined::NotCovered)),
        None => scene
            .finding(touch.tile(), detail(WhyUndefined::NeverWritten))
            .after(scene.gpu.memory.pointed_by(page)?.0),
    })
}
