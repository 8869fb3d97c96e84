//! The rules that may remove the device. `tier1` decides them; this file tells their history.

use super::Scene;
use crate::{
    Rule,
    report::{Detail, Finding, WhyNull},
    tier1,
    tile_pool::Page,
};

pub(super) fn partial_mip_tail(scene: &Scene<'_>) -> Option<Finding> {
    let (resource, mapped) = (scene.resource, scene.resource.mapped_tail_tiles);
    if !tier1::is_partial_tail(mapped, resource.tiling().packed_tiles()) {
        return None;
    }
    let hole = resource.tiling().tail_indices().find(|&tile| { resource.entry(tile).page }.is_none())?;
    Some(scene.finding(hole, Detail::PartialTail { mapped }).after(resource.tail_changed_by.as_ref()?))
}

fn breaks(scene: &Scene<'_>, page: Option<&Page>, rule: Rule) -> bool {
    tier1::tile_fault(
        scene.gpu.tier,
        scene.resource.tiling().desc.is_buffer(),
        page.map(|page| page.backing()),
    ) == Some(rule)
}

fn first_to_break<'a>(scene: &Scene<'a>, rule: Rule) -> Option<(u32, Option<&'a Page>)> {
    let mut tiles = scene.access.touches.iter().map(|touch| (touch.tile(), scene.page(touch)));
    tiles.find(|&(_, page)| breaks(scene, page, rule))
}

pub(super) fn null_access(scene: &Scene<'_>) -> Option<Finding> {
    first_to_break(scene, Rule::NullAccess).map(|(tile, _)| null_tile(scene, tile, false))
}

pub(super) fn possible_null_access(scene: &Scene<'_>) -> Option<Finding> {
    let is_null = |&&tile: &&u32| { scene.resource.entry(tile).page }.is_none();
    let &tile = scene.access.possible.iter().find(is_null)?;
    breaks(scene, None, Rule::NullAccess).then(|| null_tile(scene, tile, true))
}

fn null_tile(scene: &Scene<'_>, tile: u32, possibly: bool) -> Finding {
    let unmapping = scene.resource.history.get(tile).and_then(|history| {
        let why = if history.by_pool_switch { WhyNull::PoolSwitch } else { WhyNull::Unmapped };
        Some((history.previous.clone().map_or(WhyNull::MappedAndUnmapped, why), history.changed_by.as_ref()?))
    });
    let (why, call) = unmapping.unwrap_or((WhyNull::NeverMapped, &scene.resource.created_by));
    scene.finding(tile, Detail::Null { possibly, why }).after(call)
}

pub(super) fn released_heap_access(scene: &Scene<'_>) -> Option<Finding> {
    let (tile, page) = first_to_break(scene, Rule::ReleasedHeapAccess)?;
    let release = scene.gpu.memory[page?.name.pool.id].released_by.as_ref()?;
    Some(scene.finding(tile, Detail::ReleasedHeap).after(release))
}

pub(super) fn buffer_texture_switch(scene: &Scene<'_>) -> Option<Finding> {
    let (tile, page) = first_to_break(scene, Rule::BufferTextureSwitch)?;
    let (call, other_tile) = scene.gpu.memory.pointed_by(page?)?;
    Some(
        scene
            .finding(tile, Detail::OtherKind)
            .after(call)
            .with_other(call.resource.as_ref()?.tile(other_tile)),
    )
}
