//! Accesses that nothing orders, and broken promises of NO_OVERWRITE.

use std::{cell::Cell, collections::BTreeMap, ops::Range, sync::Arc};

use super::{
    access::{Access, Role, Touch},
    aliasing::leftover,
    context::{RuleContext, TileRead, Violation, finding_at},
};
use crate::{
    report::{Call, Detail, Finding, HiddenFault, Level, Rule},
    state::Gpu,
    tile_pool::{PastAccess, UsedPage},
    tiled_resource::TiledResource,
};

/// The ways in which two accesses can have no barrier or wait between them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    BetweenResources,
    BetweenSubresources,
    BridgedByRecycling,
}

pub(super) fn missing_barrier(context: &RuleContext<'_>) -> Option<Finding> {
    find_gap(context, Gap::BetweenResources).or_else(|| gap_inside_draw(context, Gap::BetweenResources))
}

pub(super) fn missing_subresource_barrier(context: &RuleContext<'_>) -> Option<Finding> {
    find_gap(context, Gap::BetweenSubresources).or_else(|| gap_inside_draw(context, Gap::BetweenSubresources))
}

pub(super) fn unordered_recycle(context: &RuleContext<'_>) -> Option<Finding> {
    find_gap(context, Gap::BridgedByRecycling)
}

fn find_gap(context: &RuleContext<'_>, wanted: Gap) -> Option<Finding> {
    if context.is_known_ordered.get() && wanted != Gap::BridgedByRecycling {
        return None;
    }
    let (access, mut previous, has_gap) = (context.access, None, Cell::new(false));
    let finding = context.on_used_pages().find_map(|(touch, page)| {
        // Thousands of tiles on one dummy tile would otherwise each go through all its readers.
        let question = Some((touch.entry, touch.subresource));
        if std::mem::replace(&mut previous, question) == question {
            return None;
        }
        let is_exempt = |earlier: &PastAccess| {
            touch.page().is_some_and(|page| access.copied_onto_themselves.contains(&page))
                && context.call.all.iter().any(|side| side.resource == earlier.resource())
        };
        let is_wanted = |earlier: &&PastAccess| {
            let gap = gap(context, touch, earlier);
            has_gap.set(has_gap.get() || gap.is_some_and(|gap| gap != Gap::BridgedByRecycling));
            gap == Some(wanted) && !is_exempt(earlier)
        };
        let write = page.accesses.writes().find(is_wanted);
        let earlier =
            write.or_else(|| access.role.writes().then(|| page.accesses.reads().find(is_wanted))?)?;
        let detail = Detail::Unordered {
            earlier_wrote: write.is_some(),
            hides: if access.role.writes() {
                is_allocated_twice(context, touch, earlier).then_some(HiddenFault::DoubleAllocation)
            } else {
                reads_leftovers(context, touch).then_some(HiddenFault::Leftover)
            },
        };
        Some(context.clash(touch, earlier, detail))
    });
    context.is_known_ordered.set(finding.is_none() && !has_gap.get());
    finding
}

/// Nothing orders a draw's own reads and writes. Two of its writes are for `duplicate-write` to judge.
fn gap_inside_draw(context: &RuleContext<'_>, wanted: Gap) -> Option<Finding> {
    let (write, gpu) = (context.access, context.gpu);
    if !matches!(write.role, Role::Render | Role::ShaderWrite) || !context.resource.is_tiled {
        return None;
    }
    let subresource = |touch: &Touch| context.resource.tiling().barrier_subresource(touch.subresource);
    let mut written = BTreeMap::<_, BTreeMap<_, _>>::new();
    for (touch, _) in context.on_tracked_pages().filter(|(_, page)| page.mappings > 1) {
        written.entry(touch.page()).or_default().entry(subresource(touch)).or_insert(touch.tile());
    }
    let is_wanted = |read: &&&Access| {
        !read.role.writes() && (read.resource == write.resource) == (wanted == Gap::BetweenSubresources)
    };
    context.call.all.iter().take_while(|_| !written.is_empty()).filter(is_wanted).find_map(|read| {
        read.touches.iter().find_map(|touch| {
            let is_apart = |&(&of_write, _): &(&u32, _)| {
                wanted == Gap::BetweenResources || of_write != subresource(touch)
            };
            let (_, &tile) = written.get(&touch.page())?.iter().find(is_apart)?;
            let through = gpu[read.resource].identity().tile(touch.tile());
            Some(context.finding(tile, Detail::ReadAndWritten).with_other(through))
        })
    })
}

/// Whether this write is what will make the earlier tile's next read a `stale-mapping-read`.
fn is_allocated_twice(context: &RuleContext<'_>, touch: &Touch, earlier: &PastAccess) -> bool {
    let still_maps = |owner: &TiledResource| owner.page(earlier.tile) == touch.page();
    context.levels[Rule::StaleMappingRead] != Level::Off
        && context.gpu.resource(earlier.resource()).is_some_and(still_maps)
        && context.gpu.timeline.precedes(earlier.call.moment, touch.entry.made_at())
        && context.page(touch).is_some_and(|page| !page.is_dummy())
}

/// Whether a barrier would only uncover `recycled-tile-read`, and so is the wrong advice.
fn reads_leftovers(context: &RuleContext<'_>, touch: &Touch) -> bool {
    let &RuleContext { gpu, resource, access: &Access { role, has_padding, .. }, .. } = context;
    let page = context.page(touch).filter(|_| context.levels[Rule::RecycledTileRead] != Level::Off);
    page.is_some_and(|page| leftover(&TileRead { gpu, resource, role, has_padding, touch, page }).is_some())
}

fn gap(context: &RuleContext<'_>, touch: &Touch, earlier: &PastAccess) -> Option<Gap> {
    let resource = context.resource;
    let same_resource = earlier.resource() == resource.id();
    if same_resource && earlier.subresource == resource.tiling().barrier_subresource(touch.subresource)
        || context.gpu.timeline.orders(earlier, &resource.barriers)
    {
        None
    } else if context.access.role.writes()
        && context.gpu.timeline.mapping_waits_for(touch.entry, &earlier.call)
    {
        Some(Gap::BridgedByRecycling)
    } else if same_resource {
        Some(Gap::BetweenSubresources)
    } else {
        Some(Gap::BetweenResources)
    }
}

fn unfinished_accesses<'a>(gpu: &'a Gpu, page: &'a UsedPage) -> impl Iterator<Item = &'a PastAccess> {
    page.accesses
        .writes()
        .chain(page.accesses.reads())
        .filter(|earlier| !gpu.timeline.is_finished(&earlier.call))
}

/// A write's promise covers the pool tile, through whichever resource it is in use.
pub(super) fn no_overwrite_hazard(context: &RuleContext<'_>) -> Option<Finding> {
    if !context.call.no_overwrite {
        return None;
    }
    context.on_used_pages().find_map(|(touch, page)| {
        unfinished_accesses(context.gpu, page)
            .next()
            .map(|earlier| context.clash(touch, earlier, Detail::InFlight))
    })
}

/// A mapping's promise covers the resource tiles that it changes: the runs that `for_each_run` visits, and
/// every mapped tile if it drops them by naming another pool.
pub(crate) fn mapping_in_flight(
    gpu: &Gpu,
    resource: &TiledResource,
    switches_pool: bool,
    for_each_run: impl FnOnce(&mut dyn FnMut(Range<u32>)),
) -> Option<Violation> {
    if gpu.level(resource, Rule::NoOverwriteHazard) == Level::Off {
        return None;
    }
    let mut finding = None;
    for_each_run(&mut |mut run| {
        finding = finding.take().or_else(|| run.find_map(|tile| tile_in_flight(gpu, resource, tile)));
    });
    if finding.is_none() && switches_pool {
        finding = resource.all_mapped().find_map(|(tile, _)| tile_in_flight(gpu, resource, tile));
    }
    Some(Violation::new(Rule::NoOverwriteHazard, finding?))
}

fn tile_in_flight(gpu: &Gpu, resource: &TiledResource, tile: u32) -> Option<Finding> {
    let recorded = resource.last_access.get(tile).and_then(Option::as_ref);
    let is_unfinished = |call: &&Arc<Call>| !gpu.timeline.is_finished(call);
    // The page also knows of most accesses from before the rule was switched on.
    let remembered = || {
        let (page, tiling) = (gpu.page_behind(resource, tile)?.used.as_deref()?, resource.tiling());
        let accesses =
            page.accesses.through(resource.id(), tiling.barrier_subresource(tiling.subresource_of(tile)));
        accesses.filter(|earlier| earlier.tile == tile).map(|earlier| &earlier.call).find(is_unfinished)
    };
    let call = recorded.filter(is_unfinished).or_else(remembered)?;
    Some(
        finding_at(gpu, resource, tile, Detail::InFlight)
            .after(call)
            .with_other(resource.identity().tile(tile)),
    )
}
