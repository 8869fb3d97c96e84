//! Accesses that nothing orders, and broken promises of NO_OVERWRITE.

use super::Scene;
use crate::{
    access::Touch,
    gpu::Gpu,
    report::{Detail, Finding},
    tile_pool::UsedPage,
    tiled_resource::TiledResource,
    timeline::Use,
};

/// What stands between an earlier access and this one, where no barrier or wait does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    BetweenResources,
    BetweenSubresources,
    BridgedByRecycling,
}

pub(super) fn missing_barrier(scene: &Scene<'_>) -> Option<Finding> {
    find_gap(scene, Gap::BetweenResources)
}

pub(super) fn missing_subresource_barrier(scene: &Scene<'_>) -> Option<Finding> {
    find_gap(scene, Gap::BetweenSubresources)
}

pub(super) fn unordered_recycle(scene: &Scene<'_>) -> Option<Finding> {
    find_gap(scene, Gap::BridgedByRecycling).filter(|_| scene.access.role.writes())
}

fn find_gap(scene: &Scene<'_>, wanted: Gap) -> Option<Finding> {
    let (access, mut previous) = (scene.access, None);
    scene.on_used_memory().find_map(|(touch, page)| {
        // Thousands of tiles on one dummy tile would otherwise each go through all its readers.
        let question = Some((touch.entry, touch.subresource));
        if std::mem::replace(&mut previous, question) == question
            || access.copied_onto_themselves.contains(&touch.page()?)
        {
            return None;
        }
        let is_wanted = |earlier: &&Use| gap(scene, touch, earlier) == Some(wanted);
        let write = page.accesses.writes().find(is_wanted);
        let earlier =
            write.or_else(|| access.role.writes().then(|| page.accesses.reads().find(is_wanted))?)?;
        Some(scene.clash(touch, earlier, Detail::Unordered { earlier_wrote: write.is_some() }))
    })
}

fn gap(scene: &Scene<'_>, touch: &Touch, earlier: &Use) -> Option<Gap> {
    let resource = scene.resource;
    let same_resource = earlier.resource() == resource.id();
    if same_resource && earlier.subresource == resource.tiling().barrier_subresource(touch.subresource)
        || scene.gpu.timeline.orders(earlier, &resource.barriers)
    {
        None
    } else if scene.access.role.writes() && touch.entry.waits_for(&earlier.call) {
        Some(Gap::BridgedByRecycling)
    } else if same_resource {
        Some(Gap::BetweenSubresources)
    } else {
        Some(Gap::BetweenResources)
    }
}

fn unfinished_uses<'a>(gpu: &'a Gpu, page: &'a UsedPage) -> impl Iterator<Item = &'a Use> {
    page.accesses
        .writes()
        .chain(page.accesses.reads())
        .filter(|earlier| !gpu.timeline.is_finished(&earlier.call))
}

/// A write's promise covers the pool tile, through whichever resource it is in use.
pub(super) fn no_overwrite_hazard(scene: &Scene<'_>) -> Option<Finding> {
    if !(scene.work.no_overwrite && scene.access.role.writes()) {
        return None;
    }
    scene.on_used_memory().find_map(|(touch, page)| {
        unfinished_uses(scene.gpu, page).next().map(|earlier| scene.clash(touch, earlier, Detail::InFlight))
    })
}

/// A mapping's promise covers the resource tile that it changes.
pub(crate) fn mapping_in_flight(gpu: &Gpu, resource: &TiledResource, tile: u32) -> Option<Finding> {
    let page = { resource.entry(tile).page }.map(|page| &gpu.memory[page]);
    let recorded = resource.last_access.get(tile).and_then(Option::as_ref);
    // The page also knows of most accesses from before the rule was switched on.
    let remembered = || {
        let mut uses = unfinished_uses(gpu, page?.used.as_deref()?);
        uses.find(|earlier| earlier.is_through(resource.id(), tile)).map(|earlier| &earlier.call)
    };
    let call = recorded.map_or_else(remembered, |call| (!gpu.timeline.is_finished(call)).then_some(call))?;
    let identity = resource.identity();
    let finding = Finding::new(identity, Detail::InFlight).after(call).with_other(identity.tile(tile));
    Some(Finding { tile: Some(tile), pool_tile: page.map(|page| page.name.clone()), ..finding })
}
