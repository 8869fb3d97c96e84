//! The rules that may remove the device. `tier1` says which tiers have them.

use super::context::RuleContext;
use crate::{
    report::{Detail, Finding, Moment, Rule, WhyNull},
    tier1,
    tile_pool::Page,
    tiled_resource::TiledResource,
    types::Tier,
};

pub(super) fn partial_mip_tail(context: &RuleContext<'_>) -> Option<Finding> {
    let (resource, mapped) = (context.resource, context.resource.mapped_tail_tiles);
    if context.access.touches.is_empty() || !tier1::is_partial_tail(mapped, resource.tiling().packed_tiles())
    {
        return None;
    }
    let hole = resource.tiling().tail_indices().find(|&tile| resource.page(tile).is_none())?;
    Some(context.finding(hole, Detail::PartialTail { mapped }).after(resource.tail_changed_by.as_ref()?))
}

/// The rule that any access to one tile of a resource breaks, given the page behind it. A packed mip
/// touches every tile of its tail.
#[inline]
pub(crate) fn tile_fault(tier: Tier, resource: &TiledResource, page: Option<&Page>) -> Option<Rule> {
    match page {
        None if tier1::null_reads_zero(tier) => None,
        None => Some(Rule::NullAccess),
        Some(page) if page.is_lost => Some(Rule::ReleasedHeapAccess),
        Some(page) if page.for_buffer != resource.is_buffer && !tier1::mixes_buffers_and_textures(tier) => {
            Some(Rule::BufferTextureSwitch)
        }
        Some(_) => None,
    }
}

fn breaks(context: &RuleContext<'_>, page: Option<&Page>, rule: Rule) -> bool {
    tile_fault(context.gpu.tier, context.resource, page) == Some(rule)
}

fn first_to_break<'a>(context: &RuleContext<'a>, rule: Rule) -> Option<(u32, Option<&'a Page>)> {
    let mut tiles = context.access.touches.iter().map(|touch| (touch.tile(), context.page(touch)));
    tiles.find(|&(_, page)| breaks(context, page, rule))
}

pub(super) fn null_access(context: &RuleContext<'_>) -> Option<Finding> {
    first_to_break(context, Rule::NullAccess).map(|(tile, _)| null_tile(context, tile, false))
}

pub(super) fn possible_null_access(context: &RuleContext<'_>) -> Option<Finding> {
    let is_null = |&&tile: &&u32| context.resource.page(tile).is_none();
    let &tile = context.access.possible.iter().find(is_null)?;
    breaks(context, None, Rule::NullAccess).then(|| null_tile(context, tile, true))
}

fn null_tile(context: &RuleContext<'_>, tile: u32, possibly: bool) -> Finding {
    let unmapping = context.resource.history.get(tile).and_then(|history| {
        let why = if history.by_pool_switch { WhyNull::PoolSwitch } else { WhyNull::Unmapped };
        Some((history.previous.clone().map_or(WhyNull::MappedAndUnmapped, why), history.changed_by.as_ref()?))
    });
    let was_mapped = context.resource.entry(tile).made_at() != Moment::default();
    let why = if was_mapped { WhyNull::Forgotten } else { WhyNull::NeverMapped };
    let (why, call) = unmapping.unwrap_or((why, &context.resource.created_by));
    context.finding(tile, Detail::Null { possibly, why }).after(call)
}

pub(super) fn released_heap_access(context: &RuleContext<'_>) -> Option<Finding> {
    let (tile, page) = first_to_break(context, Rule::ReleasedHeapAccess)?;
    let release = context.gpu.memory[page?.name.pool.id].released_by.as_ref()?;
    Some(context.finding(tile, Detail::ReleasedHeap).after(release))
}

pub(super) fn buffer_texture_switch(context: &RuleContext<'_>) -> Option<Finding> {
    let (tile, page) = first_to_break(context, Rule::BufferTextureSwitch)?;
    let (call, other_tile) = context.gpu.memory.pointed_by(page?)?;
    Some(
        context
            .finding(tile, Detail::OtherKind)
            .after(call)
            .with_other(call.resource.as_ref()?.tile(other_tile)),
    )
}

pub(super) fn null_write_read(context: &RuleContext<'_>) -> Option<Finding> {
    let mut null_reads =
        context.access.with_bytes().filter(|touch| !context.access.role.writes() && touch.page().is_none());
    null_reads.find_map(|touch| {
        let write = context.resource.null_writes.get(touch.tile())?.as_ref()?;
        let is_current = context.gpu.timeline.precedes(touch.entry.made_at(), write.moment);
        is_current.then(|| context.finding(touch.tile(), Detail::NullWritten).after(write))
    })
}
